/** Choosing blows, shots and what to hold. */
import { sumBy } from '../../../../../core/lists.ts';
import { distance, type Hex, neighbors } from '../../../../../hex/index.ts';
import type { ActionOf } from '../../../actions.ts';
import { attackOn } from '../../../attack.ts';
import { chanceToHit } from '../../../combat/rolls.ts';
import { gapBetween, isEngaged } from '../../../facing.ts';
import { foesOf, halfMove, shieldIn, weaponOf } from '../../../figure.ts';
import { type Gear, isWeapon, without } from '../../../gear.ts';
import { reach } from '../../../movement/reach.ts';
import { missileWeaponOf } from '../../../options/shoot.ts';
import type { Figure, Scene } from '../../../state.ts';
import { FEEBLE, isBusy, nearestFoe, nearestFoes, steadyHarm } from '../../../tactics/appraisal.ts';
import { bestOf } from '../../../tactics/best.ts';
import { attackMadeBy } from '../../../tactics/blows.ts';
import type { ActionScorer, Errand } from '../../../tactics/doctrine.ts';
import { moveFacingFoes, stepFacingFoes } from '../../../tactics/turning.ts';
import { stepsTo } from '../../../tactics/walking.ts';
import { isDoomed } from '../blows.ts';
import { wieldRefusal } from '../hands.ts';
import { obstruction } from '../line-of-fire.ts';
import { gearNamed, holdingAlso, wantedBy } from '../options/gear.ts';
import { arsenalOf, sweepOf } from '../options/strike.ts';
import { priceOfFatigue, worthOfAttack, worthOfFall } from './worth.ts';

export const strikeScorer: ActionScorer<ActionOf<'attack'>> = {
  score(view, figure, action) {
    const blow = attackMadeBy(view, action);
    if (blow.manner === 'tail') return chanceToHit(view, blow) * worthOfFall(view, blow.target);
    return worthOfAttack(view, blow) - priceOfFatigue(figure, blow.weapon.fatigue ?? 0) + Number.EPSILON;
  },
};

export const sweepScorer: ActionScorer<ActionOf<'sweep'>> = {
  score: (view, figure, { target }) => sumBy(sweepOf(view, figure, target), (blow) => worthOfAttack(view, blow)),
};

/** A special arrow is kept until it would do at least this much more than a plain one. */
const WORTH_OF_AN_ARROW = 1.5;

export const shootScorer: ActionScorer<ActionOf<'shoot'>> = {
  score(view, _figure, action) {
    const shot = attackMadeBy(view, action);
    const worth = worthOfAttack(view, shot);
    if (!action.arrow) return worth;
    const extra = shot.weapon.poisoned ? 0 : chanceToHit(view, shot) * worthOfFall(view, shot.target);
    return worth + extra - WORTH_OF_AN_ARROW;
  },
};

function closeWorth(view: Scene, figure: Figure, foe: Figure): number {
  const [main, second] = arsenalOf(view, figure);
  if (!main) return 0;
  const harm = steadyHarm(view, figure, foe, main) + (second ? steadyHarm(view, figure, foe, second) / 2 : 0);
  return harm + 0.4 * (shieldIn(figure.ready)?.stops ?? 0);
}

/** Rounds for which a thrown weapon is likely to be missed. */
const ROUNDS_WITHOUT = 3;

export const throwScorer: ActionScorer<ActionOf<'throw'>> = {
  tempts: (_view, { ready, slung }) => slung.length > 0 || ready.some(({ kind }) => kind === 'gem'),
  score(view, figure, action) {
    const shot = attackMadeBy(view, action);
    const { target, weapon } = shot;
    const worth = worthOfAttack(view, shot);
    if (weapon.kind === 'gem') return chanceToHit(view, shot) > 0.3 ? 2 * worth : 0;
    if (worth < FEEBLE) return 0;
    const spares = without([...figure.ready, ...figure.slung], weapon.id).filter(isWeapon);
    const next = Math.max(0, ...spares.map((spare) => steadyHarm(view, figure, target, spare)));
    const loss = ROUNDS_WITHOUT * Math.max(0, steadyHarm(view, figure, target, weapon) - next);
    // It will spend the next round drawing, or stooping for what it dropped.
    const idle = gapBetween(figure, target) <= 2 * halfMove(view, target) + 1 ? next : 0;
    return worth - loss - idle - FEEBLE;
  },
};

/** The best shot that a figure has from where it stands, if it turns to aim. */
function bestShot(view: Scene, figure: Figure, enough = Infinity): number {
  const bow = missileWeaponOf(figure);
  let best = 0;
  for (const foe of bow ? foesOf(view, figure) : []) {
    if (!bow || best >= enough || obstruction(view, figure, foe)) continue;
    best = Math.max(best, worthOfAttack(view, attackOn(foe, figure, 'shoot', bow)));
  }
  return best;
}

/** Whether an archer had better draw steel: it is caught, or its arrows can do nothing. */
function needsSteel(view: Scene, archer: Figure): boolean {
  if (isEngaged(view, archer)) return true;
  return nearestFoes(view, archer, 6).every((foe) => steadyHarm(view, archer, { ...foe, st: 12 }) < FEEBLE / 2);
}

/** New arms must be this much better, so that nobody dithers between two. */
const CLEARLY_BETTER = 1.25;
const GEM_RANGE = 6;

/** What it is worth to spend this round getting these into hand. */
function worthOfHolding(view: Scene, figure: Figure, ready: readonly Gear[]): number {
  const foe = nearestFoe(view, figure);
  if (!foe || isDoomed(view, figure) || figure.ready.some(({ kind }) => kind === 'gem')) return 0;
  const rearmed = { ...figure, ready };
  const gap = gapBetween(figure, foe);
  const weapon = weaponOf(rearmed);
  if (weapon?.kind === 'gem') return gap > 2 && (!weapon.throwable || gap <= 3 * GEM_RANGE) ? 3 + ready.length / 10 : 0;
  if (missileWeaponOf(rearmed)) {
    const hasTime = !missileWeaponOf(figure) && gap > foe.sheet.ma && !isBusy(view, figure, foe);
    return (hasTime || !weaponOf(figure)) && !needsSteel(view, rearmed) ? bestShot(view, rearmed) : 0;
  }
  if (missileWeaponOf(figure)) return needsSteel(view, figure) ? closeWorth(view, rearmed, foe) : 0;
  if (!weapon) return 0;
  const keepsPole = weaponOf(figure)?.kind === 'pole' && !isEngaged(view, figure);
  return keepsPole ? 0 : 3 * (closeWorth(view, rearmed, foe) - CLEARLY_BETTER * closeWorth(view, figure, foe));
}

export const readyScorer: ActionScorer<ActionOf<'ready'>> = {
  tempts: (_view, figure) => figure.slung.length > 0,
  score: (view, figure, { gear }) => worthOfHolding(view, figure, gearNamed(figure, gear) ?? []),
};

export const pickUpScorer: ActionScorer<ActionOf<'pick-up'>> = {
  tempts: (_view, figure) => !weaponOf(figure) || weaponOf(figure)?.dagger === true,
  score(view, figure, action) {
    const item = wantedBy(view, action);
    return item ? worthOfHolding(view, figure, holdingAlso(figure, item.gear)) : 0;
  },
};

/** A figure with no weapon at all goes to fetch one. */
export const fetchWeapon: Errand = (view, figure) => {
  const isArmed = weaponOf(figure) !== null || figure.slung.some(isWeapon);
  if (isArmed || !figure.sheet.usesGear || figure.sheet.isWizard || isEngaged(view, figure)) return undefined;
  const usable = view.dropped.filter(
    ({ gear }) => /^(hand|pole)$/.test(gear.kind) && !wieldRefusal(figure.sheet, gear),
  );
  const prize = bestOf(usable, ({ hex }) => -distance(hex, figure.hex));
  if (!prize) return undefined;
  const steps = stepsTo(view, prize.hex);
  const place = bestOf(reach(view, figure), ({ hex, halts }) => -Math.max(1, steps(hex)) - (halts ? 0.5 : 0));
  return place && (place.cost > 0 || steps(figure.hex) <= 1) ? moveFacingFoes(view, figure, place) : undefined;
};

const FARTHEST_LOOK = 12;

/** An archer with a fair shot stays to take it. One without looks for a place that has one, a step away if it can. */
export const findShot: Errand = (view, figure) => {
  if (!missileWeaponOf(figure) || needsSteel(view, figure)) return undefined;
  const hasShot = (hex: Hex): boolean => bestShot(view, { ...figure, hex }, FEEBLE) >= FEEBLE;
  if (hasShot(figure.hex)) return stepFacingFoes(view, figure, figure.hex);
  const beside = neighbors(figure.hex);
  const safe = reach(view, figure).filter(({ halts, cost }) => !halts && cost > 0);
  const stride = Math.ceil(safe.length / FARTHEST_LOOK);
  const place = safe.find(({ hex }, index) => (beside.includes(hex) || index % stride === 0) && hasShot(hex));
  return place && moveFacingFoes(view, figure, place);
};
