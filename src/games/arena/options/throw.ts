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

export function isThrowable(gear: Gear): gear is Weapon {
  return isWeapon(gear) && gear.throwable;
}

/** A halfling that has moved no more than two hexes can also throw a weapon that it has yet to ready. */
export function throwablesOf({ sheet, ready, slung, turn }: Figure): Weapon[] {
  return (sheet.quickThrow && turn.moved <= 2 ? [...ready, ...slung] : ready).filter(isThrowable);
}

export function weaponThrown(throwables: readonly Weapon[], action: ThrowAction): Weapon | undefined {
  return throwables.find(({ id }) => action.weapon === undefined || id === action.weapon);
}

type Throwing = Omit<Option<ThrowAction>, 'barred' | 'apply' | 'attack'> & {
  attack(view: Scene, figure: Figure, action: ThrowAction): Attack;
};

/** How a throw is chosen in every edition, given what a figure may throw and whom it may aim at. */
export function throwing(throwables: (figure: Figure) => Weapon[], refuseAim: typeof aimRefusal): Throwing {
  const attack: Throwing['attack'] = (view, figure, action) => {
    const weapon = must(weaponThrown(throwables(figure), action), 'a weapon to throw');
    return attackOn(figureOf(view, action.target), figure, 'throw', weapon);
  };
  return {
    type: 'throw',
    name: 'Throw',
    fields: { target: idField, weapon: idField.optional() },
    candidates: (view, figure) =>
      [...new Set(throwables(figure).map(({ id }) => id))].flatMap((weapon) =>
        foesOf(view, figure).map((foe) => ({ type: 'throw', figure: figure.id, target: foe.id, weapon })),
      ),
    refusal: (view, figure, action) =>
      weaponThrown(throwables(figure), action)
        ? refuseAim(view, figure, action.target)
        : 'It cannot throw that weapon.',
    label(view, figure, action) {
      const { weapon, target } = attack(view, figure, action);
      return `Throw the ${weapon.name.toLowerCase()} at ${target.sheet.name}`;
    },
    attack,
  };
}

const choosing = throwing(throwablesOf, aimRefusal);

export const throwWeapon: Option<ThrowAction> = {
  ...choosing,
  barred(view, figure) {
    if (throwablesOf(figure).length === 0) return 'It has nothing ready that can be thrown.';
    return unlessStanding(figure) ?? unlessWithinHalf(view, figure);
  },
  apply(state, figure, action, play) {
    const attack = choosing.attack(state, figure, action);
    const { weapon } = attack;
    const held = figure.ready.includes(weapon) ? 'ready' : 'slung';
    figure[held] = without(figure[held], weapon.id);
    const { hex, result } = letFly(state, attack, play);
    if (result.mishap === 'break') tellGear(play, figure, 'break', [weapon]);
    else leaveOnGround(state, hex, [weapon]);
  },
};
