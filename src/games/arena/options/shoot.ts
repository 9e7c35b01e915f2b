/** Missile weapons: options (f) and (l), and reloading a crossbow. */
import { must } from '../../../core/errors.ts';
import type { ActionOf } from '../actions.ts';
import { type Attack, attackOn } from '../attack.ts';
import { fumble, tellGear } from '../combat/dropped.ts';
import { aimRefusal, letFly } from '../combat/flight.ts';
import { adjDx } from '../combat/rolls.ts';
import type { Option } from '../edition.ts';
import { isEngaged } from '../facing.ts';
import { figureOf, weaponOf } from '../figure.ts';
import type { Weapon } from '../gear.ts';
import type { Figure, Scene } from '../state.ts';
import { atEachFoe, idField, just, unlessWithin } from './common.ts';

const QUICK_CROSSBOW_DX = 14;

export function missileWeaponOf(figure: Figure): Weapon | undefined {
  const weapon = weaponOf(figure);
  return weapon?.kind === 'missile' ? weapon : undefined;
}

function isQuick(view: Scene, figure: Figure, { quickAt, reload }: Weapon): boolean {
  if (quickAt === null) return false;
  return adjDx(view, figure) >= (reload > 0 && view.options.quickHeavyCrossbow ? QUICK_CROSSBOW_DX : quickAt);
}

/** Whether a figure is deft enough with its bow to loose two arrows a turn. */
export function shootsTwice(view: Scene, figure: Figure): boolean {
  const bow = missileWeaponOf(figure);
  return bow !== undefined && bow.reload === 0 && isQuick(view, figure, bow);
}

function setUnloaded(figure: Figure, crossbow: Weapon, unloaded: number): Weapon {
  const changed = { ...crossbow, unloaded };
  figure.ready = figure.ready.map((gear) => (gear === crossbow ? changed : gear));
  return changed;
}

/** Gives the weapon as it is once it has been shot: a crossbow is empty. */
export function spendShot(view: Scene, figure: Figure, weapon: Weapon): Weapon {
  return weapon.reload > 0
    ? setUnloaded(figure, weapon, weapon.reload - Number(isQuick(view, figure, weapon)))
    : weapon;
}

function postureRefusal(figure: Figure, weapon: Weapon): string | undefined {
  if (figure.downed) return 'It must stand up first.';
  if (figure.posture === 'prone' && weapon.reload === 0) return 'Only a crossbow can be shot lying down.';
  return figure.posture === 'kneeling' && weapon.quickAt === null ? 'Only a bow can be shot kneeling.' : undefined;
}

function shotFor(view: Scene, figure: Figure, action: ActionOf<'shoot'>): Attack {
  return attackOn(figureOf(view, action.target), figure, 'shoot', must(missileWeaponOf(figure), 'a missile weapon'));
}

export const shoot: Option<ActionOf<'shoot'>> = {
  type: 'shoot',
  name: 'Shoot',
  fields: { target: idField },
  barred(view, figure) {
    const weapon = missileWeaponOf(figure);
    if (!weapon) return 'It has no missile weapon ready.';
    if (weapon.unloaded > 0) return 'Its crossbow is not loaded.';
    if (figure.turn.beganEngaged && isEngaged(view, figure)) return 'It is engaged, and its last shot is gone.';
    return postureRefusal(figure, weapon) ?? unlessWithin(1, figure);
  },
  candidates: atEachFoe('shoot'),
  refusal: (view, figure, action) => aimRefusal(view, figure, action.target),
  label: (view, _figure, action) => `Shoot at ${figureOf(view, action.target).sheet.name}`,
  attack: shotFor,
  apply(state, figure, action, play) {
    const shot = shotFor(state, figure, action);
    const weapon = spendShot(state, figure, shot.weapon);
    const { result, firstRoll } = letFly(state, shot, play);
    if (firstRoll) fumble(state, figure, weapon, result, play);
  },
};

export const reload: Option<ActionOf<'reload'>> = {
  type: 'reload',
  name: 'Reload',
  fields: {},
  barred(view, figure) {
    if (!missileWeaponOf(figure)?.unloaded) return 'It has no empty crossbow ready.';
    if (figure.downed) return 'It must stand up first.';
    if (figure.turn.gotDown) return 'It has just got down.';
    return isEngaged(view, figure) ? 'An engaged figure cannot reload.' : unlessWithin(2, figure);
  },
  candidates: just('reload'),
  label: () => 'Reload',
  apply(_state, figure, _action, play) {
    const empty = must(missileWeaponOf(figure), 'a crossbow');
    const crossbow = setUnloaded(figure, empty, empty.unloaded - 1);
    tellGear(play, figure, crossbow.unloaded > 0 ? 'reloading' : 'reloaded', [crossbow]);
  },
};
