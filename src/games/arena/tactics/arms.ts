/** Having the right weapon in hand. */
import { distance } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { isClear } from '../combat/flight.ts';
import { ROCK } from '../data/weapons.ts';
import { gapBetween, isEngaged } from '../facing.ts';
import { halfMove, movementAllowance, shieldIn, weaponOf } from '../figure.ts';
import { type Gear, handsRefusal, isDagger, isWeapon, type Weapon } from '../gear.ts';
import { reach } from '../movement/reach.ts';
import { missileWeaponOf } from '../options/shoot.ts';
import type { Figure, Scene } from '../state.ts';
import { FEEBLE, isBusy, nearestFoe, steadyHarm } from './appraisal.ts';
import { bestOf } from './best.ts';
import type { ActionScorer, Errand } from './doctrine.ts';
import { bestShot } from './missiles.ts';
import { moveFacingFoes, stepFacingFoes } from './turning.ts';
import { stepsTo } from './walking.ts';

const WORTH_OF_A_HIT_STOPPED = 0.5;
/** New arms must be this much better, so that nobody dithers between two. */
const CLEARLY_BETTER = 1.2;

function closeWorth(view: Scene, figure: Figure, foe: Figure): number {
  if (missileWeaponOf(figure) || !weaponOf(figure)) return 0;
  return steadyHarm(view, figure, foe) + WORTH_OF_A_HIT_STOPPED * (shieldIn(figure.ready)?.stops ?? 0);
}

/** How badly an archer needs a hand weapon, from 0 to 1. */
function urgeToDraw(view: Scene, archer: Figure, foe: Figure): number {
  if (isEngaged(view, archer)) return 1;
  const closing = !missileWeaponOf(foe) && !isBusy(view, archer, foe);
  if (closing && gapBetween(archer, foe) <= halfMove(view, foe, false) + 1) return 0.5;
  if (steadyHarm(view, archer, foe) < FEEBLE) return 0.5;
  return isBusy(view, archer, foe) && bestShot(view, archer) < FEEBLE ? 0.5 : 0;
}

/** A bow is worth taking up when there is time and a clear field. */
function worthOfBow(view: Scene, figure: Figure, archer: Figure, foe: Figure): number {
  if (missileWeaponOf(figure) || !isClear(view, figure.hex, foe.hex)) return 0;
  const harm = steadyHarm(view, archer, foe);
  if (!weaponOf(figure) && !figure.slung.some(isWeapon)) return harm;
  const hasTime = gapBetween(figure, foe) > movementAllowance(view, foe) + 1 && !isBusy(view, figure, foe);
  return hasTime && harm > 2 * FEEBLE ? harm : 0;
}

/** What it is worth to spend this turn getting these into hand. */
function worthOfHolding(view: Scene, figure: Figure, ready: readonly Gear[]): number {
  const foe = nearestFoe(view, figure);
  if (!foe) return 0;
  const rearmed = { ...figure, ready };
  if (missileWeaponOf(rearmed)) return worthOfBow(view, figure, rearmed, foe);
  if (missileWeaponOf(figure)) return urgeToDraw(view, figure, foe) * closeWorth(view, rearmed, foe);
  const keepsPole = weaponOf(figure)?.kind === 'pole' && !isEngaged(view, figure);
  return keepsPole ? 0 : 2 * (closeWorth(view, rearmed, foe) - CLEARLY_BETTER * closeWorth(view, figure, foe));
}

function itemsNamed(ids: readonly string[], from: readonly Gear[]): Gear[] {
  return ids.flatMap((id) => from.find((gear) => gear.id === id) ?? []);
}

export const readyScorer: ActionScorer<ActionOf<'ready'>> = {
  tempts: (_view, figure) => !isWellArmed(figure) || !figure.slung.every(isDagger),
  score(view, figure, action) {
    const gear = itemsNamed(action.gear, [...figure.ready, ...figure.slung, ROCK]);
    return worthOfHolding(view, figure, gear);
  },
};

function afterPickingUp(figure: Figure, gear: readonly Gear[]): Gear[] {
  return [...gear, ...figure.ready.filter((held) => !handsRefusal([...gear, held]))];
}

/** Bending over leaves a figure open, so drawing an equal weapon is better. */
const STOOPING = 0.9;

export const pickUpScorer: ActionScorer<ActionOf<'pick-up'>> = {
  tempts: (view, figure) => view.dropped.some(({ gear }) => gear.kind !== 'missile' || !isWellArmed(figure)),
  score(view, figure, action) {
    const lying = view.dropped.flatMap(({ hex, gear }) => (hex === action.hex ? gear : []));
    return STOOPING * worthOfHolding(view, figure, afterPickingUp(figure, itemsNamed(action.gear, lying)));
  },
};

function isPoorlyArmed(figure: Figure): boolean {
  const weapon = weaponOf(figure);
  return figure.sheet.usesGear && (!weapon || weapon.dagger || weapon.id === ROCK.id);
}

function isWellArmed(figure: Figure): boolean {
  return !isPoorlyArmed(figure) && !missileWeaponOf(figure);
}

function canWield(figure: Figure, gear: Gear): gear is Weapon {
  return isWeapon(gear) && gear.kind !== 'missile' && gear.st <= figure.sheet.st;
}

/** What each step of the way to a weapon takes off its worth. */
const COST_OF_A_STEP = 0.4;

/** A figure with nothing much in hand stops to draw a weapon, or goes to fetch one. */
export const recoverWeapon: Errand = (view, figure) => {
  const foe = isPoorlyArmed(figure) && nearestFoe(view, figure);
  if (!foe) return undefined;
  const worth = (gear: Gear): number => worthOfHolding(view, figure, afterPickingUp(figure, [gear]));
  const drawn = Math.max(0, ...figure.slung.filter(isWeapon).map(worth));
  const engaged = isEngaged(view, figure);
  const stepsFromHere = stepsTo(view, figure.hex);
  const prize = bestOf(
    view.dropped.filter(({ hex, gear }) => canWield(figure, gear) && (!engaged || distance(figure.hex, hex) <= 1)),
    ({ hex, gear }) => STOOPING * worth(gear) - (weaponOf(figure) ? COST_OF_A_STEP : 0.01) * stepsFromHere(hex),
    drawn,
  );
  if (!prize) return drawn > 0 && !engaged ? stepFacingFoes(view, figure, figure.hex) : undefined;
  const steps = stepsTo(view, prize.hex);
  const nearest = bestOf(reach(view, figure), ({ hex, halts }) => -Math.max(1, steps(hex)) - (halts ? 0.5 : 0));
  const stuck = !nearest || (nearest.cost === 0 && steps(figure.hex) > 1);
  return stuck ? undefined : moveFacingFoes(view, figure, nearest);
};
