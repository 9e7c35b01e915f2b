/** Which way to face. */
import { alignment, type Direction, DIRECTIONS, distance, type Hex } from '../../../hex/index.ts';
import type { MoveAction } from '../actions.ts';
import { faces, gapBetween, shapeOf } from '../facing.ts';
import { foesOf } from '../figure.ts';
import { Ground } from '../movement/ground.ts';
import { type Destination, facingsAt, moveTo, reach, usualGait } from '../movement/reach.ts';
import type { Figure, Scene } from '../state.ts';
import { nearestFoes } from './appraisal.ts';
import { bestOf } from './best.ts';
import type { Errand } from './doctrine.ts';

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

/** A large figure with enemies only at its sides or tail swings round to meet one, if it can. */
export const comeAbout: Errand = (view, figure) => {
  if (figure.sheet.size === 1) return undefined;
  const beside = foesOf(view, figure).filter((foe) => gapBetween(figure, foe) === 1);
  if (beside.length === 0 || beside.some((foe) => faces(figure, foe))) return undefined;
  const ground = new Ground(view, figure, usualGait(figure));
  const turns = reach(view, figure).flatMap((destination) => {
    const { hex } = destination;
    const meetsOne = (facing: Direction): boolean => beside.some((foe) => faces({ ...figure, hex, facing }, foe));
    return DIRECTIONS.filter((facing) => meetsOne(facing) && ground.canEnd(hex, facing)).map((facing) => ({
      destination,
      facing,
    }));
  });
  const least = bestOf(turns, ({ destination: { cost, hex }, facing }) => -ground.costOf(cost, hex, facing));
  return least && moveTo(view, figure, least.destination, least.facing);
};
