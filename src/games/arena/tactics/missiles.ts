/** Shooting and throwing. */
import { sumBy } from '../../../core/lists.ts';
import { neighbors } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { type Attack, attackOn } from '../attack.ts';
import { chanceToMiss } from '../combat/blow.ts';
import { brawlersWith } from '../combat/brawl.ts';
import { isClear, lineOfFlight } from '../combat/flight.ts';
import { chanceToHit } from '../combat/rolls.ts';
import { gapBetween, isEngaged, isFloor, nearestHex } from '../facing.ts';
import { isFighting, movementAllowance } from '../figure.ts';
import { isWeapon, without } from '../gear.ts';
import { isWizard } from '../magic/effects.ts';
import { type Destination, reach } from '../movement/reach.ts';
import { afterMove } from '../movement/route.ts';
import { missileWeaponOf } from '../options/shoot.ts';
import type { Figure, Scene } from '../state.ts';
import { FEEBLE, handWeaponOf, harmOf, isFriend, nearestFoe, nearestFoes, steadyHarm } from './appraisal.ts';
import { bestOf } from './best.ts';
import { attackMadeBy, harmOfAHit, LOYALTY, riskTo } from './blows.ts';
import type { ActionScorer, Errand } from './doctrine.ts';
import { moveFacingFoes, stepFacingFoes } from './turning.ts';
import { stepsTo } from './walking.ts';

function harmOnArrival(view: Scene, shot: Attack): number {
  if (shot.target.brawl === null) return harmOf(view, shot);
  const pile = brawlersWith(view, shot.target);
  const worth = (other: Figure): number =>
    harmOfAHit(view, shot, other) * (isFriend(shot.attacker, other) ? -LOYALTY : 1);
  return (chanceToHit(view, shot) * sumBy(pile, worth)) / pile.length;
}

/** A missile's harm, less the risk to friends on either side of the target. */
export function shotWorth(view: Scene, shot: Attack): number {
  const { attacker, target } = shot;
  const alone = view.figures.every((other) => other.id === attacker.id || other === target || !isFighting(other));
  if (alone) return harmOf(view, shot);
  const { before, beyond } = lineOfFlight(view, shot);
  let worth = 0;
  let flying = 1;
  for (const { figure } of before) {
    if (isFriend(attacker, figure)) worth -= flying * riskTo(view, shot, figure);
    flying *= chanceToMiss(view, { ...shot, target: figure });
  }
  worth += flying * harmOnArrival(view, shot);
  const friend = beyond.find(({ figure }) => isFriend(attacker, figure))?.figure;
  return friend ? worth - flying * (1 - chanceToHit(view, shot)) * riskTo(view, shot, friend) : worth;
}

/** The best shot that a figure has from where it stands, if it turns to aim. */
export function bestShot(view: Scene, figure: Figure, foes = nearestFoes(view, figure, 3)): number {
  const bow = missileWeaponOf(figure);
  let best = 0;
  for (const foe of foes) {
    if (!bow || !isClear(view, figure.hex, nearestHex(foe, figure.hex))) continue;
    best = Math.max(best, shotWorth(view, attackOn(foe, figure, 'shoot', bow)));
  }
  return best;
}

export const shootScorer: ActionScorer<ActionOf<'shoot'>> = {
  score: (view, _figure, action) => shotWorth(view, attackMadeBy(view, action)),
};

export const reloadScorer: ActionScorer<ActionOf<'reload'>> = {
  score(view, figure) {
    const foe = nearestFoe(view, figure);
    return foe ? steadyHarm(view, figure, foe) : 0;
  },
};

/** Turns for which a thrown weapon is likely to be missed. */
const TURNS_WITHOUT = 3;

export const throwScorer: ActionScorer<ActionOf<'throw'>> = {
  tempts: (_view, figure) => figure.slung.length > 0 || figure.sheet.natural !== null,
  score(view, figure, action) {
    const shot = attackMadeBy(view, action);
    const { target, weapon } = shot;
    const spares = without([...figure.ready, ...figure.slung], weapon.id).filter(isWeapon);
    const next = Math.max(0, ...spares.map((spare) => steadyHarm(view, figure, target, spare)));
    const loss = TURNS_WITHOUT * Math.max(0, steadyHarm(view, figure, target, weapon) - next);
    const foe = nearestFoe(view, figure) ?? target;
    const caughtDrawing = figure.ready.includes(weapon) && gapBetween(figure, foe) <= movementAllowance(view, foe);
    const cost = FEEBLE + loss + (caughtDrawing ? next / 2 : 0);
    return harmOf(view, shot) > cost ? shotWorth(view, shot) - cost : 0;
  },
};

/** An archer with a fair shot stays to take it, and one screened by friends steps aside or waits. */
export const standAndShoot: Errand = (view, figure) => {
  if (!missileWeaponOf(figure) || isEngaged(view, figure)) return undefined;
  if (bestShot(view, figure) >= FEEBLE) return stepFacingFoes(view, figure, figure.hex);
  for (const hex of neighbors(figure.hex)) {
    if (!isFloor(view, hex) || bestShot(view, { ...figure, hex }) < FEEBLE) continue;
    const step = stepFacingFoes(view, figure, hex);
    const free = view.figures.every((other) => other.hex !== hex) && !isEngaged(view, figure, { ...figure, hex });
    if (free && afterMove(view, figure, step) !== view) return step;
  }
  const foe = nearestFoe(view, figure);
  const onlyScreened = foe && isClear(view, figure.hex, foe.hex) && steadyHarm(view, figure, foe) >= FEEBLE;
  return onlyScreened ? stepFacingFoes(view, figure, figure.hex) : undefined;
};

const RANKS_BEHIND = 3;

/** An archer with no shot follows its side's fighters, and does not run on ahead of them. */
export const followTheLine: Errand = (view, figure) => {
  const foe = missileWeaponOf(figure) && !isEngaged(view, figure) && nearestFoe(view, figure);
  if (!foe || steadyHarm(view, figure, foe) < FEEBLE) return undefined;
  const steps = stepsTo(view, foe.hex);
  const fighters = view.figures.filter((other) => isFriend(figure, other) && handWeaponOf(other) && !isWizard(other));
  if (fighters.length === 0) return undefined;
  const post = Math.min(...fighters.map(({ hex }) => steps(hex))) + RANKS_BEHIND;
  const merit = ({ hex, halts, cost }: Destination): number =>
    halts ? -Infinity : (isClear(view, hex, foe.hex) ? 2 : 0) - Math.abs(steps(hex) - post) - cost / 100;
  const place = bestOf(reach(view, figure), merit);
  return place && moveFacingFoes(view, figure, place);
};
