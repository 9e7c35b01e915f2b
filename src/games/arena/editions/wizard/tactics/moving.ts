/** Getting about among fire, walls and hidden enemies. */
import type { Random } from '../../../../../core/dice/dice.ts';
import { distance, Grid, type Hex, spreadFrom } from '../../../../../hex/index.ts';
import type { MoveAction } from '../../../actions.ts';
import { isClear } from '../../../combat/flight.ts';
import { gapBetween, isEngaged, isFloor } from '../../../facing.ts';
import { figureOf, foesOf, isFighting } from '../../../figure.ts';
import { NOWHERE, patchAt, patchUnder } from '../../../magic/terrain.ts';
import { type Destination, moveTo, reach } from '../../../movement/reach.ts';
import { canMove } from '../../../movement/route.ts';
import type { ArenaView, Question, Scene } from '../../../state.ts';
import { nearestFoe } from '../../../tactics/appraisal.ts';
import { bestOf } from '../../../tactics/best.ts';
import type { Errand, PositionScorer } from '../../../tactics/doctrine.ts';
import { footing } from '../../../tactics/positions.ts';
import { moveFacingFoes, stepFacingFoes } from '../../../tactics/turning.ts';
import { avertedMove, shunnedBy } from '../avert.ts';
import { isStaff } from '../../../data/staffs.ts';
import { isWizard } from '../../../magic/effects.ts';

export const obeyAvert: Errand = (view, figure) => {
  const shunned = shunnedBy(view, figure);
  return shunned === undefined ? undefined : avertedMove(view, figure, shunned);
};

/** A wizard that starts with a weapon or shield in hand stops to put it away. */
export const freeHands: Errand = (view, figure) =>
  isWizard(figure) && figure.st > 4 && !figure.ready.every(isStaff)
    ? stepFacingFoes(view, figure, figure.hex)
    : undefined;

function hazardsOnTheWay(view: Scene, { gait, ...destination }: Destination): number {
  let cost = 0;
  for (let at: Pick<Destination, 'hex' | 'previous'> = destination; at.previous && !gait.fly; at = at.previous) {
    cost += (patchAt(view, at.hex, 'fire') ? 2 : 0) + (patchAt(view, at.hex, 'slippery') ? 0.7 : 0);
  }
  return cost;
}

export const avoidHazards: PositionScorer = (view, { figure, destination }) =>
  view.terrain.length === 0 ? 0 : -hazardsOnTheWay(view, destination) - (patchUnder(view, figure, 'fire') ? 4 : 0);

/** Crossing a body risks a fall. A figure with nobody to fight minds that less each turn, or it would wait for ever. */
export const braveBodies: PositionScorer = (view, position) => {
  const impatience = Math.min(0.95, (view.turn - 5) / 4);
  if (impatience <= 0 || position.destination.stumbles === 0) return 0;
  const mover = figureOf(view, position.figure.id);
  return position.foes.some((foe) => gapBetween(mover, foe) <= 1) ? 0 : -impatience * footing(view, position);
};

function stepsRoundWalls(view: Scene, goal: Hex): (hex: Hex) => number {
  const steps = spreadFrom(new Grid(view.map.hexes.filter((hex) => isFloor(view, hex))), [goal]);
  return (hex) => steps.get(hex) ?? 1000 + distance(hex, goal);
}

/** The usual way of closing knows only the map's own walls. */
export const walkRoundWalls: Errand = (view, figure) => {
  const foe = view.terrain.some(({ kind }) => kind === 'wall') && nearestFoe(view, figure);
  if (!foe || figure.posture !== 'standing' || isEngaged(view, figure) || isClear(view, figure.hex, foe.hex))
    return undefined;
  const steps = stepsRoundWalls(view, foe.hex);
  const best = bestOf(
    reach(view, figure),
    (destination) => -steps(destination.hex) - hazardsOnTheWay(view, destination),
  );
  return best && moveFacingFoes(view, figure, best);
};

/** With no enemy in sight, figures make for where one was last seen, and then search the shadows and the field. */
export function hunt(view: ArenaView, { type, side }: Question, random: Random): MoveAction | undefined {
  const figure = type === 'move' && view.figures.find((each) => each.side === side && canMove(each));
  if (!figure || figure.posture !== 'standing' || (figure.sheet.spells?.includes('mage-sight') && figure.st > 6))
    return undefined;
  const foes = foesOf(view, figure).filter(isFighting);
  if (foes.some(({ hex }) => hex !== NOWHERE)) return undefined;
  const lastSeen = foes[0]?.lastSeen;
  const shadows = view.terrain.filter(({ kind }) => kind === 'shadow').map(({ hex }) => hex);
  const elsewhere = random.pick(shadows.length > 0 && random.chance(0.8) ? shadows : view.map.hexes);
  const steps = stepsRoundWalls(view, lastSeen !== undefined && random.chance(0.6) ? lastSeen : elsewhere);
  const best = bestOf(
    reach(view, figure),
    (destination) => -steps(destination.hex) - hazardsOnTheWay(view, destination),
  );
  return best && moveTo(view, figure, best);
}
