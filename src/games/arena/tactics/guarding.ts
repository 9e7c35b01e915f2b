/** Defending and dodging. */
import { sumBy } from '../../../core/lists.ts';
import type { ActionOf } from '../actions.ts';
import { type Attack, attackOn, isRanged } from '../attack.ts';
import { isPoleCharge, meetsCharge } from '../combat/adjustments.ts';
import { guardAgainst } from '../combat/rolls.ts';
import { foesOf } from '../figure.ts';
import { attack as attackOption, blowAt } from '../options/attack.ts';
import { missileWeaponOf, shoot } from '../options/shoot.ts';
import type { Figure, Scene } from '../state.ts';
import { harmOf, isBusy } from './appraisal.ts';
import type { ActionScorer } from './doctrine.ts';

/** The same figure, having taken an option. */
export function taking(option: string, figure: Figure): Figure {
  return { ...figure, turn: { ...figure.turn, option } };
}

export function harmAverted(view: Scene, attack: Attack): number {
  return harmOf(view, attack) - harmOf(view, { ...attack, target: taking(guardAgainst(attack), attack.target) });
}

/** Whether the target's lot will improve if it lasts: its head clears, the charge is spent, or friends do the work. */
export function isWorthOutlasting(view: Scene, attack: Attack): boolean {
  if (attack.target.reeling > 0 || isPoleCharge(attack) || meetsCharge(attack)) return true;
  return !isRanged(attack) && isBusy(view, attack.target, attack.attacker);
}

/** The attack that a foe could still make on a figure this turn, without moving. */
export function attackToCome(view: Scene, foe: Figure, figure: Figure): Attack | undefined {
  if (foe.turn.option !== null) return undefined;
  const bow = missileWeaponOf(foe);
  if (bow) return shoot.barred(view, foe) ? undefined : attackOn(figure, foe, 'shoot', bow);
  const blow = blowAt(view, foe, figure);
  return blow && !attackOption.barred(view, foe) ? blow : undefined;
}

/** Unprompted, a figure that can fight guards only while it reels. Otherwise two might stand on guard for ever. */
const LAST_RESORT = 0.001;

export const guardScorer: ActionScorer<ActionOf<'defend' | 'dodge'>> = {
  score(view, figure, { type }) {
    return sumBy(foesOf(view, figure), (foe) => {
      const attack = attackToCome(view, foe, figure);
      if (!attack || guardAgainst(attack) !== type) return 0;
      return figure.reeling > 0 ? harmAverted(view, attack) / 2 : LAST_RESORT;
    });
  },
};
