import type { ActionOf } from '../actions.ts';
import { type Attack, attackOn } from '../attack.ts';
import { rollToHit } from '../combat/blow.ts';
import { knockDown, stopReeling } from '../combat/injury.ts';
import { keepsFeet } from '../combat/rolls.ts';
import type { Option } from '../edition.ts';
import { faces } from '../facing.ts';
import { figureOf, isFighting, shieldIn } from '../figure.ts';
import { dice, naturalWeapon } from '../gear.ts';
import type { Figure, Scene } from '../state.ts';
import { atEachFoe, foeNamed, idField, NOT_A_FOE, unlessStanding, unlessWithinHalf } from './common.ts';

const SHIELD = naturalWeapon('shield', 'Shield', dice(0));

function rushFor(view: Scene, figure: Figure, action: ActionOf<'shield-rush'>): Attack {
  return attackOn(figureOf(view, action.target), figure, 'rush', SHIELD);
}

/** A stronger foe rolls fewer dice to stay up. */
export function diceToWithstand({ attacker, target }: Attack): number {
  return attacker.sheet.st >= target.sheet.st ? 3 : 2;
}

export const shieldRush: Option<ActionOf<'shield-rush'>> = {
  type: 'shield-rush',
  name: 'Shield rush',
  fields: { target: idField },
  barred: (view, figure) =>
    shieldIn(figure.ready) ? (unlessStanding(figure) ?? unlessWithinHalf(view, figure)) : 'It has no shield ready.',
  candidates: atEachFoe('shield-rush'),
  refusal(view, figure, action) {
    const target = foeNamed(view, figure, action.target);
    if (!target) return NOT_A_FOE;
    if (!faces(figure, target)) return 'That enemy is out of reach.';
    if (target.posture === 'prone') return 'That enemy is already down.';
    return target.sheet.st > 2 * figure.sheet.st ? 'That enemy is too strong to be knocked over.' : undefined;
  },
  label: (view, _figure, action) => `Shield-rush ${figureOf(view, action.target).sheet.name}`,
  attack: rushFor,
  apply(state, figure, action, play) {
    const rush = rushFor(state, figure, action);
    const { multiplier } = rollToHit(state, rush, 'aimed', play);
    stopReeling(state, figure);
    if (multiplier > 0 && isFighting(figure) && !keepsFeet(state, rush.target, diceToWithstand(rush), play))
      knockDown(rush.target, play);
  },
};
