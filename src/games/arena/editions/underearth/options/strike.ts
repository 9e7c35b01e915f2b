/** Blows at close quarters, with a second weapon, a sweep, bare hands or a creature's own: combat 7, 13 and 14. */
import { must } from '../../../../../core/errors.ts';
import { arcAt, distance } from '../../../../../hex/index.ts';
import type { ActionOf, AttackAction } from '../../../actions.ts';
import { type Attack, attackOn } from '../../../attack.ts';
import { isClear } from '../../../combat/flight.ts';
import type { ArenaPlay } from '../../../events.ts';
import { bodyOf, faces, nearestHex, shapeOf } from '../../../facing.ts';
import { figureOf, isFighting, isFoe } from '../../../figure.ts';
import { isWeapon, type Weapon, without } from '../../../gear.ts';
import { drain } from '../../../magic/enchant.ts';
import { foeNamed, idField, NOT_A_FOE } from '../../../options/common.ts';
import type { ArenaState, Figure, Scene } from '../../../state.ts';
import { rollAttack } from '../blows.ts';
import { bareHands } from '../data/arms.ts';
import { usesBothHands } from '../hands.ts';
import { markUsed, replaceGear, type RoundOption, unlessFreeWithinHalf } from './common.ts';

/** Past this a breath could never hit. */
const FARTHEST_BREATH = 20;

/** All that a figure can strike with in one round. */
export function arsenalOf(view: Scene, { sheet, ready }: Figure): Weapon[] {
  const weapons = ready.filter(isWeapon);
  const arsenal = weapons.filter(({ kind }) => kind === 'hand' || kind === 'pole');
  if ((sheet.hands ? view.options.creatures : view.options.twoWeapons) === false) arsenal.splice(1);
  if (sheet.natural) arsenal.push(sheet.natural);
  else if (weapons.length === 0 && view.options.bareHands !== false) arsenal.push(bareHands(sheet.st, sheet.fists));
  return sheet.limbs ? [...arsenal, ...sheet.limbs] : arsenal;
}

function unusedBy(view: Scene, figure: Figure): readonly Weapon[] {
  const arsenal: readonly Weapon[] = arsenalOf(view, figure);
  return figure.turn.used?.reduce(without, arsenal) ?? arsenal;
}

function isBehind(figure: Figure, target: Figure, orBeside: boolean): boolean {
  const arcs = bodyOf(target).map((hex) => arcAt(shapeOf(figure), hex - figure.hex));
  return arcs.includes('rear') || (orBeside && arcs.includes('side'));
}

function reaches(view: Scene, figure: Figure, target: Figure, { reach, fatigue = 0 }: Weapon): boolean {
  if (!reach) return faces(figure, target);
  if (reach !== 'breath') return isBehind(figure, target, reach === 'tail');
  const aim = nearestHex(target, figure.hex);
  return figure.st > fatigue && distance(figure.hex, aim) <= FARTHEST_BREATH && isClear(view, figure.hex, aim);
}

const MANNERS = { breath: 'breath', lash: 'tail', tail: 'strike' } as const;

export function blowWith(figure: Figure, target: Figure, weapon: Weapon): Attack {
  const isSecond = figure.turn.used !== undefined && !figure.sheet.manyLimbed;
  return attackOn(target, figure, weapon.reach ? MANNERS[weapon.reach] : 'strike', weapon, isSecond);
}

/** The weapon named, or else the first that reaches the target. */
function weaponFor(view: Scene, figure: Figure, target: Figure, id: string | undefined): Weapon | undefined {
  return unusedBy(view, figure).find((each) => each.id === (id ?? each.id) && reaches(view, figure, target, each));
}

function blowFor(view: Scene, figure: Figure, action: AttackAction): Attack {
  const target = figureOf(view, action.target);
  return blowWith(figure, target, must(weaponFor(view, figure, target, action.weapon), 'a weapon that reaches'));
}

/** Poison wears off a weapon that hits, even if the armor held. */
export function wipe(figure: Figure, weapon: Weapon): Weapon {
  if (!weapon.poisoned || weapon.kind === 'natural') return weapon;
  const clean = { ...weapon, poisoned: false };
  replaceGear(figure, weapon, clean);
  return clean;
}

export const strike: RoundOption<AttackAction> = {
  type: 'attack',
  name: 'Attack',
  fields: { target: idField, weapon: idField.optional() },
  barred: (view, figure) =>
    unlessFreeWithinHalf(view, figure, 'attack') ??
    (unusedBy(view, figure).length > 0 ? undefined : 'It has no hand weapon ready.'),
  candidates(view, figure) {
    const weapons = unusedBy(view, figure);
    const actions: AttackAction[] = [];
    for (const [place, weapon] of weapons.entries()) {
      if (weapons.findIndex(({ id }) => id === weapon.id) < place) continue;
      for (const foe of view.figures) {
        if (!isFoe(figure, foe) || !reaches(view, figure, foe, weapon)) continue;
        actions.push({ type: 'attack', figure: figure.id, target: foe.id, weapon: weapon.id });
      }
    }
    return actions;
  },
  refusal(view, figure, action) {
    const target = foeNamed(view, figure, action.target);
    if (!target) return NOT_A_FOE;
    return weaponFor(view, figure, target, action.weapon)
      ? undefined
      : 'It has no such weapon that reaches that enemy.';
  },
  label(view, figure, action) {
    const { target, weapon, manner } = blowFor(view, figure, action);
    if (manner === 'breath') return `Breathe fire at ${target.sheet.name} (${weapon.fatigue} ST)`;
    if (manner === 'tail') return `Lash ${target.sheet.name}`;
    const how = arsenalOf(view, figure).length > 1 ? ` with the ${weapon.name.toLowerCase()}` : '';
    return `Attack ${target.sheet.name}${how}`;
  },
  attack: blowFor,
  apply(state, figure, action, play) {
    const blow = blowFor(state, figure, action);
    markUsed(figure, blow.weapon.id);
    if (rollAttack(state, blow, play)) wipe(figure, blow.weapon);
    if (blow.weapon.fatigue) drain(figure, blow.weapon.fatigue);
  },
};

function sweeperOf(figure: Figure): Weapon | undefined {
  return figure.ready
    .filter(isWeapon)
    .find((weapon) => weapon.kind !== 'missile' && weapon.id !== 'spear' && usesBothHands(figure, weapon));
}

function inFrontOf(view: Scene, figure: Figure): Figure[] {
  return view.figures.filter((other) => isFighting(other) && other.id !== figure.id && faces(figure, other));
}

/** Each blow of a sweep, beginning with the enemy named. */
export function sweepOf(view: Scene, figure: Figure, first: string): Attack[] {
  const weapon = must(sweeperOf(figure), 'a two-handed weapon');
  return inFrontOf(view, figure)
    .sort((one, other) => Number(other.id === first) - Number(one.id === first))
    .map((foe) => ({ ...attackOn(foe, figure, 'strike', weapon), sweeping: true }));
}

function rollSweep(state: ArenaState, figure: Figure, { target }: ActionOf<'sweep'>, play: ArenaPlay): void {
  let clean: Weapon | undefined;
  for (const blow of sweepOf(state, figure, target)) {
    const weapon = clean ?? blow.weapon;
    if (rollAttack(state, { ...blow, weapon }, play)) clean = wipe(figure, weapon);
  }
}

export const sweep: RoundOption<ActionOf<'sweep'>> = {
  type: 'sweep',
  name: 'Sweeping blow',
  fields: { target: idField },
  barred(view, figure) {
    if (view.options.sweepingBlows === false) return 'This game has no sweeping blows.';
    if (!sweeperOf(figure)) return 'It needs a two-handed weapon other than a spear.';
    const inFront = inFrontOf(view, figure);
    if (inFront.some(({ side }) => side === figure.side)) return 'A friend is in one of its front hexes.';
    return inFront.length < 2 ? 'It needs two enemies in front.' : unlessFreeWithinHalf(view, figure);
  },
  candidates: (view, figure) =>
    inFrontOf(view, figure).map(({ id }) => ({ type: 'sweep', figure: figure.id, target: id })),
  refusal: (view, figure, { target }) =>
    inFrontOf(view, figure).some(({ id }) => id === target) ? undefined : 'That enemy is out of reach.',
  label: (view, figure) => `Sweep at ${inFrontOf(view, figure).length} enemies`,
  attack: (view, figure, { target }) => sweepOf(view, figure, target)[0],
  apply: rollSweep,
};
