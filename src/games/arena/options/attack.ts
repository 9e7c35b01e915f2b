/** A blow at close quarters: options (b), (j) and (t), with the jab and the main-gauche. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { alignment, distance, type Hex } from '../../../hex/index.ts';
import type { AttackAction } from '../actions.ts';
import { type Attack, attackOn } from '../attack.ts';
import { strike } from '../combat/blow.ts';
import { brawlingWeapon } from '../combat/brawl.ts';
import type { Option } from '../edition.ts';
import { approaches, bodyOf, faces, isFloor, occupantsOf, shapeOf } from '../facing.ts';
import { figureOf, isFoe, mainGaucheOf, weaponOf } from '../figure.ts';
import { isWeapon, type Weapon } from '../gear.ts';
import type { Figure, Scene } from '../state.ts';
import { foeNamed, idField, NOT_A_FOE, unlessBrawling, unlessStanding, unlessWithinHalf } from './common.ts';

/** A jab goes straight ahead over an empty hex, or along the edge between two front hexes. */
function canJab(view: Scene, figure: Figure, hex: Hex): boolean {
  if (distance(figure.hex, hex) !== 2) return false;
  const { forward } = shapeOf(figure);
  if (alignment(forward, hex - figure.hex) < 3) return false;
  const between = approaches(figure.hex, hex).filter((next) => isFloor(view, next));
  const alongEdge = approaches(figure.hex, hex).length > 1;
  return between.some((next) => alongEdge || occupantsOf(view, next).length === 0);
}

/** The blow that a figure could aim at another from where they are, whatever it has done this turn. */
export function blowAt(view: Scene, figure: Figure, target: Figure, weapon = weaponOf(figure)): Attack | undefined {
  if (figure.brawl !== null) {
    return target.brawl === figure.brawl ? attackOn(target, figure, 'brawl', brawlingWeapon(view, figure)) : undefined;
  }
  if (!weapon || weapon.kind === 'missile') return undefined;
  if (faces(figure, target)) return attackOn(target, figure, 'strike', weapon);
  const { leftFrom } = target.turn;
  if (leftFrom !== undefined && faces(figure, { ...target, hex: leftFrom }))
    return attackOn(target, figure, 'strike', weapon);
  const jabs = weapon.jabs && bodyOf(target).some((hex) => canJab(view, figure, hex));
  return jabs ? attackOn(target, figure, 'jab', weapon) : undefined;
}

/** Every blow that a figure could aim. */
export function blowsOf(view: Scene, figure: Figure): Attack[] {
  const blows: Attack[] = [];
  for (const other of view.figures) {
    const blow = isFoe(figure, other) && blowAt(view, figure, other);
    if (blow) blows.push(blow);
  }
  return blows;
}

function weaponFor(figure: Figure, action: AttackAction): Weapon | null {
  if (action.weapon === undefined || action.weapon === figure.sheet.natural?.id) return weaponOf(figure);
  return figure.ready.filter(isWeapon).find(({ id }) => id === action.weapon) ?? null;
}

function hasSecondBlade(figure: Figure): boolean {
  const dagger = mainGaucheOf(figure);
  return dagger !== undefined && dagger !== weaponOf(figure);
}

/** `offHand` together with `weapon` is the stab itself, which follows the main blow and is never asked for. */
function attackFor(view: Scene, figure: Figure, action: AttackAction): Attack {
  const blow = must(blowAt(view, figure, figureOf(view, action.target), weaponFor(figure, action)), 'a foe in reach');
  if (!action.offHand) return blow;
  return action.weapon === undefined ? { ...blow, paired: true } : { ...blow, offHand: true };
}

export const attack: Option<AttackAction> = {
  type: 'attack',
  name: 'Attack',
  fields: { target: idField, weapon: idField.optional(), offHand: z.boolean().optional() },
  barred(view, figure) {
    if (figure.brawl !== null) return unlessBrawling(view, figure);
    const weapon = weaponOf(figure);
    if (!weapon || weapon.kind === 'missile') return 'It has no hand weapon ready.';
    return unlessStanding(figure) ?? unlessWithinHalf(view, figure);
  },
  candidates(view, figure) {
    const actions: AttackAction[] = [];
    for (const { target } of blowsOf(view, figure)) {
      const action = { type: 'attack', figure: figure.id, target: target.id } as const;
      if (hasSecondBlade(figure)) actions.push({ ...action, offHand: true });
      actions.push(action);
    }
    return actions;
  },
  refusal(view, figure, action) {
    const target = foeNamed(view, figure, action.target);
    if (!target) return NOT_A_FOE;
    const weapon = weaponFor(figure, action);
    if (!weapon && action.weapon !== undefined) return 'That weapon is not ready.';
    if (action.offHand && (action.weapon !== undefined || !hasSecondBlade(figure))) {
      return 'A second stab needs a main-gauche ready beside the main weapon.';
    }
    return blowAt(view, figure, target, weapon) ? undefined : 'That enemy is out of reach.';
  },
  label(view, figure, action) {
    const { manner, target } = attackFor(view, figure, action);
    return `${manner === 'jab' ? 'Jab' : 'Attack'} ${target.sheet.name}${action.offHand ? ' with both blades' : ''}`;
  },
  attack: attackFor,
  apply(state, figure, action, play) {
    const blow = attackFor(state, figure, action);
    const dagger = action.offHand && !blow.offHand ? mainGaucheOf(figure) : undefined;
    strike(state, blow, play);
    if (dagger && blowAt(state, figure, blow.target, dagger)) state.followUp = { ...action, weapon: dagger.id };
  },
};
