/** Thrown and missile weapons: combat 10 and 11. */
import { must } from '../../../../../core/errors.ts';
import type { ActionOf, ThrowAction } from '../../../actions.ts';
import { type Attack, attackOn } from '../../../attack.ts';
import { dropReady, leaveOnGround, tellGear } from '../../../combat/dropped.ts';
import { adjDx } from '../../../combat/rolls.ts';
import { nearestHex } from '../../../facing.ts';
import { figureOf, foesOf } from '../../../figure.ts';
import { isWeapon, type Weapon } from '../../../gear.ts';
import { idField, just, unlessWithin } from '../../../options/common.ts';
import { missileWeaponOf } from '../../../options/shoot.ts';
import { isThrowable, throwing, weaponThrown } from '../../../options/throw.ts';
import type { Figure, Scene } from '../../../state.ts';
import { Sum } from '../../../sum.ts';
import { skill } from '../adjustments.ts';
import { rollAttack } from '../blows.ts';
import { knows } from '../data/talents.ts';
import { aimRefusal } from '../line-of-fire.ts';
import type { Arrow, Blow } from '../shapes.ts';
import { declare, markUsed, replaceGear, type RoundOption, unlessFreeWithinHalf, unlessUnspent } from './common.ts';
import { wipe } from './strike.ts';

type ShootAction = ActionOf<'shoot'>;

/** Combat 11.6: all that is about the archer counts, and nothing about the target. */
function isQuick(view: Scene, figure: Figure, bow: Weapon): boolean {
  const aim = new Sum();
  skill(view, attackOn(figure, figure, 'shoot', bow), aim);
  return bow.quickAt !== null && adjDx(view, figure) + aim.total >= bow.quickAt;
}

export function shotsARound(view: Scene, figure: Figure, bow: Weapon): number {
  const quick = Number(isQuick(view, figure, bow));
  return bow.reload > 0 ? 1 / (1 + bow.reload - quick) : 1 + quick;
}

const ARROWS: Readonly<Record<Arrow, { readonly name: string; readonly also?: Blow['also'] }>> = {
  'poisoned-arrow': { name: 'poisoned shot' },
  'drop-weapon-arrow': { name: 'drop-weapon arrow', also: 'disarms' },
  'trip-arrow': { name: 'trip arrow', also: 'trips' },
};

function arrowFor(figure: Figure, { arrow }: ShootAction): Arrow | undefined {
  return missileWeaponOf(figure)?.arrows?.find((each) => each === arrow);
}

function shotFor(view: Scene, figure: Figure, action: ShootAction): Attack {
  const bow = must(missileWeaponOf(figure), 'a missile weapon');
  const weapon = arrowFor(figure, action) === 'poisoned-arrow' ? { ...bow, poisoned: true } : bow;
  return attackOn(figureOf(view, action.target), figure, 'shoot', weapon);
}

export const shoot: RoundOption<ShootAction> = {
  type: 'shoot',
  name: 'Shoot',
  fields: { target: idField, arrow: idField.optional() },
  barred(view, figure) {
    const bow = missileWeaponOf(figure);
    if (!bow) return 'It has no missile weapon ready.';
    if (bow.unloaded > 0) return 'Its crossbow is not loaded.';
    if (figure.turn.beganEngaged) return 'It was engaged when the round began.';
    const shots = figure.turn.used?.length ?? 0;
    if (shots > 0 && shots >= shotsARound(view, figure, bow)) return 'It has shot all that it can this round.';
    return unlessUnspent(figure, 'shoot') ?? unlessWithin(1, figure);
  },
  candidates(view, figure) {
    const plain = foesOf(view, figure).map(({ id }): ShootAction => ({ type: 'shoot', figure: figure.id, target: id }));
    const arrows = [...new Set(missileWeaponOf(figure)?.arrows)];
    return [...arrows.flatMap((arrow) => plain.map((shot) => ({ ...shot, arrow }))), ...plain];
  },
  refusal: (view, figure, action) =>
    action.arrow === arrowFor(figure, action) ? aimRefusal(view, figure, action.target) : 'It has no such arrow.',
  label(view, figure, action) {
    const arrow = arrowFor(figure, action);
    return `Shoot ${arrow ? `a ${ARROWS[arrow].name} ` : ''}at ${figureOf(view, action.target).sheet.name}`;
  },
  attack: shotFor,
  apply(state, figure, action, play) {
    const bow = must(missileWeaponOf(figure), 'a missile weapon');
    const arrow = arrowFor(figure, action);
    rollAttack(state, shotFor(state, figure, action), play, arrow && ARROWS[arrow].also);
    markUsed(figure, bow.id);
    const unloaded = bow.reload > 0 ? bow.reload - Number(isQuick(state, figure, bow)) : 0;
    const spent = arrow && { arrows: bow.arrows?.toSpliced(bow.arrows.indexOf(arrow), 1) };
    if (spent || unloaded > 0) replaceGear(figure, bow, { ...bow, unloaded, ...spent });
  },
};

export const reload: RoundOption<ActionOf<'reload'>> = {
  type: 'reload',
  name: 'Reload',
  fields: {},
  barred: (view, figure) =>
    missileWeaponOf(figure)?.unloaded ? unlessFreeWithinHalf(view, figure) : 'It has no empty crossbow ready.',
  candidates: just('reload'),
  label: () => 'Reload',
  apply: declare,
  settle(_state, figure, _action, play) {
    const crossbow = missileWeaponOf(figure);
    if (!crossbow) return;
    replaceGear(figure, crossbow, { ...crossbow, unloaded: crossbow.unloaded - 1 });
    tellGear(play, figure, crossbow.unloaded > 1 ? 'reloading' : 'reloaded', [crossbow]);
  },
};

/** The talent lets a figure throw a slung weapon, though never a slung gem. */
function throwablesOf({ sheet, ready, slung }: Figure): Weapon[] {
  const drawn = knows(sheet, 'thrown-weapons') ? slung.filter(({ kind }) => kind !== 'gem') : [];
  return [...ready, ...drawn].filter(isThrowable);
}

const choosing = throwing(throwablesOf, aimRefusal);

export const throwWeapon: RoundOption<ThrowAction> = {
  ...choosing,
  barred: (view, figure) =>
    throwablesOf(figure).length > 0 ? unlessFreeWithinHalf(view, figure) : 'It has nothing ready that can be thrown.',
  apply(state, figure, action, play) {
    const attack = choosing.attack(state, figure, action);
    if (rollAttack(state, attack, play)) wipe(figure, attack.weapon);
    declare(state, figure, action);
  },
  settle(state, figure, action, play) {
    const weapon = weaponThrown(throwablesOf(figure), action);
    if (!weapon) return;
    const held = figure.ready.includes(weapon) ? 'ready' : 'slung';
    figure[held] = figure[held].toSpliced(figure[held].indexOf(weapon), 1);
    if (held === 'slung') dropReady(state, figure, figure.ready.filter(isWeapon), play);
    if (weapon.kind !== 'gem') leaveOnGround(state, nearestHex(figureOf(state, action.target), figure.hex), [weapon]);
  },
};
