/** Which way to face. */
import { alignment, type Direction, DIRECTIONS, distance, type Hex } from '../../../hex/index.ts';
import type { MoveAction } from '../actions.ts';
import { faces, shapeOf } from '../facing.ts';
import { type Destination, facingsAt, moveTo } from '../movement/reach.ts';
import type { Figure, Scene } from '../state.ts';
import { nearestFoes } from './appraisal.ts';
import { bestOf } from './best.ts';

export const FOES_WATCHED = 4;

/** Keeps as many close enemies as it can in front, and its back to the fewest. */
function bestFacing(figure: Figure, hex: Hex, facings: readonly Direction[], foes: readonly Figure[]): Direction {
  const cover = (facing: Direction): number => {
    const pose = { sheet: figure.sheet, hex, facing };
    const { forward } = shapeOf(pose);
    let sum = 0;
    for (const foe of foes) {
      const range = Math.max(1, distance(hex, foe.hex));
      sum += alignment(forward, foe.hex - hex) / (range * range * range) + (range <= 2 && faces(pose, foe) ? 10 : 0);
    }
    return sum;
  };
  return bestOf(facings, cover) ?? figure.facing;
}

export function moveFacingFoes(
  view: Scene,
  figure: Figure,
  destination: Destination,
  foes = nearestFoes(view, { ...figure, hex: destination.hex }, FOES_WATCHED),
): MoveAction {
  return moveTo(
    view,
    figure,
    destination,
    bestFacing(figure, destination.hex, facingsAt(view, figure, destination), foes),
  );
}

/** Stands still or takes one step. A large figure might not fit another way round, so it keeps its facing. */
export function stepFacingFoes(view: Scene, figure: Figure, hex: Hex): MoveAction {
  const facings = figure.sheet.size === 1 ? DIRECTIONS : [figure.facing];
  const facing = bestFacing(figure, hex, facings, nearestFoes(view, figure, FOES_WATCHED));
  return { type: 'move', figure: figure.id, path: hex === figure.hex ? [] : [hex], facing };
}
