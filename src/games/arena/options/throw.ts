import { must } from '../../../core/errors.ts';
import type { ThrowAction } from '../actions.ts';
import { type Attack, attackOn } from '../attack.ts';
import { leaveOnGround, tellGear } from '../combat/dropped.ts';
import { aimRefusal, letFly } from '../combat/flight.ts';
import type { Option } from '../edition.ts';
import { figureOf, foesOf } from '../figure.ts';
import { type Gear, isWeapon, type Weapon, without } from '../gear.ts';
import type { Figure, Scene } from '../state.ts';
import { idField, unlessStanding, unlessWithinHalf } from './common.ts';

function isThrowable(gear: Gear): gear is Weapon {
  return isWeapon(gear) && gear.throwable;
}

/** A halfling that has moved no more than two hexes can also throw a weapon that it has yet to ready. */
export function throwablesOf({ sheet, ready, slung, turn }: Figure): Weapon[] {
  return (sheet.quickThrow && turn.moved <= 2 ? [...ready, ...slung] : ready).filter(isThrowable);
}

function weaponFor(figure: Figure, action: ThrowAction): Weapon | undefined {
  return throwablesOf(figure).find(({ id }) => action.weapon === undefined || id === action.weapon);
}

function throwFor(view: Scene, figure: Figure, action: ThrowAction): Attack {
  return attackOn(figureOf(view, action.target), figure, 'throw', must(weaponFor(figure, action), 'a weapon to throw'));
}

export const throwWeapon: Option<ThrowAction> = {
  type: 'throw',
  name: 'Throw',
  fields: { target: idField, weapon: idField.optional() },
  barred(view, figure) {
    if (throwablesOf(figure).length === 0) return 'It has nothing ready that can be thrown.';
    return unlessStanding(figure) ?? unlessWithinHalf(view, figure);
  },
  candidates: (view, figure) =>
    [...new Set(throwablesOf(figure).map(({ id }) => id))].flatMap((weapon) =>
      foesOf(view, figure).map((foe) => ({ type: 'throw', figure: figure.id, target: foe.id, weapon })),
    ),
  refusal: (view, figure, action) =>
    weaponFor(figure, action) ? aimRefusal(view, figure, action.target) : 'It cannot throw that weapon.',
  label(view, figure, action) {
    const { weapon, target } = throwFor(view, figure, action);
    return `Throw the ${weapon.name.toLowerCase()} at ${target.sheet.name}`;
  },
  attack: throwFor,
  apply(state, figure, action, play) {
    const attack = throwFor(state, figure, action);
    const { weapon } = attack;
    const held = figure.ready.includes(weapon) ? 'ready' : 'slung';
    figure[held] = without(figure[held], weapon.id);
    const { hex, result } = letFly(state, attack, play);
    if (result.mishap === 'break') tellGear(play, figure, 'break', [weapon]);
    else leaveOnGround(state, hex, [weapon]);
  },
};
