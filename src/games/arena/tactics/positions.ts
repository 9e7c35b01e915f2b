/** What makes one place better than another. */
import { type Attack, attackOn } from '../attack.ts';
import { gapBetween, isEngaged } from '../facing.ts';
import { halfMove, movementAllowance, weaponOf } from '../figure.ts';
import { canMove } from '../movement/route.ts';
import { blowAt } from '../options/attack.ts';
import { missileWeaponOf } from '../options/shoot.ts';
import { riskOf } from '../preview.ts';
import type { ArenaView, Figure, Scene } from '../state.ts';
import { handWeaponOf, harmOf, isBusy, squaredUp, steadyHarm } from './appraisal.ts';
import { blowWorth } from './blows.ts';
import type { Position, PositionScorer } from './doctrine.ts';
import { attackToCome, taking } from './guarding.ts';

/** Harm taken counts for less than harm done, or nobody would close. */
const CAUTION = 0.5;
const WORTH_OF_A_STEP = 0.2;

/** The worth of striking at all. It grows, so that even the most cautious meet in the end. */
function eagerness({ turn }: ArenaView): number {
  return 0.5 + 0.3 * Math.max(0, turn - 4);
}

function hasYetToMove(view: Scene, foe: Figure): boolean {
  return canMove(foe) && view.order.indexOf(foe.side) > view.sidesMoved;
}

/** A foe with its move to come will turn to meet the figure, unless another keeps it busy. */
function onceItHasTurned(view: Scene, foe: Figure, figure: Figure): Figure {
  const turns = foe.posture === 'standing' && hasYetToMove(view, foe) && !isBusy(view, figure, foe);
  return turns ? squaredUp(foe, figure) : foe;
}

export const offense: PositionScorer = (view, { figure, destination, foes }) => {
  if (!destination.canAttack) return 0;
  let best = 0;
  for (const foe of foes) {
    if (gapBetween(figure, foe) > 2) continue;
    const blow = blowAt(view, figure, onceItHasTurned(view, foe, figure));
    if (blow) best = Math.max(best, blowWorth(view, blow) + eagerness(view));
  }
  return best;
};

function attackExpected(view: Scene, foe: Figure, { figure, destination }: Position): Attack | undefined {
  const gap = gapBetween(figure, foe);
  if (missileWeaponOf(foe)) {
    return attackToCome(view, foe, destination.canAttack && gap > 1 ? taking('dodge', figure) : figure);
  }
  if (!hasYetToMove(view, foe)) return gap <= 2 ? attackToCome(view, foe, figure) : undefined;
  const weapon = weaponOf(foe);
  if (!weapon || foe.posture !== 'standing') return undefined;
  // A charge is a fair exchange, unless the figure has run too far to strike back.
  const caught = !destination.canAttack && gap <= halfMove(view, foe, false) + 1 && !isEngaged(view, foe);
  return gap === 1 || caught ? attackOn(figure, foe, 'strike', weapon) : undefined;
}

export const danger: PositionScorer = (view, position) => {
  let harm = 0;
  for (const foe of position.foes) {
    const attack = attackExpected(view, foe, position);
    if (attack) harm += harmOf(view, attack) * (isBusy(view, position.figure, foe) ? 0.5 : 1);
  }
  return -CAUTION * harm;
};

/** Each step nearer is worth more under fire. Of equal places, the one nearest to hand is best. */
export const progress: PositionScorer = (view, { figure, destination, foes: [foe], stepsToGo }) => {
  const underFire = foe && stepsToGo > 1 && missileWeaponOf(foe);
  const haste = underFire
    ? (CAUTION * steadyHarm(view, foe, figure)) / Math.max(1, movementAllowance(view, figure))
    : 0;
  return -(WORTH_OF_A_STEP + haste) * Math.max(0, stepsToGo - 1) - destination.cost / 100;
};

/** A pole weapon waits for a foe that is about to charge it. */
export const setPole: PositionScorer = (view, { figure, destination, foes: [foe] }) => {
  const pole = weaponOf(figure);
  if (pole?.kind !== 'pole' || destination.cost > 0 || !foe || !hasYetToMove(view, foe)) return 0;
  const gap = gapBetween(figure, foe);
  const charges = gap > 2 && gap <= halfMove(view, foe, false) + 1 && !isEngaged(view, foe);
  if (!charges || !handWeaponOf(foe) || weaponOf(foe)?.kind === 'pole') return 0;
  const charging = { ...squaredUp(foe, figure), turn: { ...foe.turn, charged: [figure.id] } };
  const exchange = harmOf(view, attackOn(charging, figure, 'strike', pole)) - CAUTION * steadyHarm(view, foe, figure);
  return exchange + WORTH_OF_A_STEP * gap + 1;
};

const COST_OF_A_FALL = 10;

export const footing: PositionScorer = (view, { figure, destination }) =>
  -COST_OF_A_FALL * riskOf(view, figure, destination);
