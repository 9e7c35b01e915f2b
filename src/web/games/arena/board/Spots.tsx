import type { ReactNode } from 'react';
import type { Figure } from '../../../../games/arena/state.ts';
import { coordinatesOf, type Hex } from '../../../../hex/index.ts';
import type { Point } from '../../../widgets/PanZoom.tsx';
import type { Asking, Spot } from '../kit.ts';
import { nearestToward, useArrowKeys } from './arrow-keys.ts';
import { COUNTER_RADIUS } from './Counter.tsx';
import { placeOf } from './places.ts';
import { bodyOf } from '../../../../games/arena/index.ts';
import { useProjection } from './projection.ts';

interface SpotsProps {
  readonly spots: readonly Spot[];
  readonly figures: readonly Figure[];
  /** Where the arrow keys start from while nothing is chosen. */
  readonly origin: Hex | undefined;
  onPoint(pointer: Asking['pointer']): void;
}

function circle({ x, y }: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export function isCurrent({ confirm, latest }: Spot): boolean {
  return latest ?? confirm !== undefined;
}

/** The parts of the board that answer the question, by click, tap or arrow key. */
export function Spots({ spots, figures, origin, onPoint }: SpotsProps): ReactNode {
  const projection = useProjection();
  const placed = spots.map((spot) => {
    const figure = figures.find(({ id }) => id === spot.figure);
    const place = figure ? placeOf(projection, figures, figure) : { ...projection.center(spot.hex), scale: 1 };
    const hexes = figure ? bodyOf(figure) : [spot.hex];
    const shape =
      place.scale < 1 ? circle(place, COUNTER_RADIUS * place.scale) : hexes.map(projection.outline).join('');
    return { ...place, spot, shape };
  });

  useArrowKeys((way) => {
    const from = placed.find(({ spot }) => isCurrent(spot)) ?? projection.center(origin ?? 0);
    const choices = placed.filter(({ spot }) => !spot.aside && !isCurrent(spot));
    const next = nearestToward(from, way, choices);
    onPoint(undefined);
    next?.spot.choose();
    return next !== undefined;
  });

  return (
    <g onPointerLeave={() => onPoint(undefined)}>
      {placed.map(({ spot, shape }) => (
        <path
          key={`${spot.hex} ${spot.figure}`}
          className="spot"
          d={shape}
          role="button"
          aria-label={spot.label}
          aria-pressed={spot.confirm !== undefined}
          data-hex={coordinatesOf(spot.hex).join()}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint(spot)}
          onClick={spot.confirm ?? spot.choose}
        />
      ))}
    </g>
  );
}
