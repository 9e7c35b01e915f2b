import type { Figure } from '../../../../games/arena/state.ts';

import type { Point } from '../../../widgets/PanZoom.tsx';
import { polar, type Projection } from './projection.ts';

export interface Place extends Point {
  readonly scale: number;
}

/** Where a figure's counter sits. Those that share a hex shrink and make room for each other. */
export function placeOf(projection: Projection, figures: readonly Figure[], figure: Figure): Place {
  const center = projection.center(figure.hex);
  const pile = figures.filter(
    ({ hex, status, sheet }) => hex === figure.hex && status === 'fighting' && sheet.size === 1,
  );
  const index = pile.findIndex(({ id }) => id === figure.id);
  if (index < 0 || pile.length === 1) return { ...center, scale: 1 };
  return { ...polar(160 + (360 * index) / pile.length, 15, center), scale: pile.length === 2 ? 0.72 : 0.6 };
}
