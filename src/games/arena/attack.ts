import type { Manner } from './events.ts';
import type { Damage, Weapon } from './gear.ts';
import type { Figure } from './state.ts';

/** One attack, real or imagined. It lives for one step and is never stored. */
export interface Attack {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly manner: Manner;
  readonly weapon: Weapon;
  /** The main-gauche's extra stab. */
  readonly offHand: boolean;
  /** It is the first of two blows, one from each hand. */
  readonly paired?: boolean;
  /** Whose spell turned it back on its sender. */
  readonly reversedBy?: Figure;
}

export function attackOn(target: Figure, attacker: Figure, manner: Manner, weapon: Weapon, offHand = false): Attack {
  return { attacker, target, manner, weapon, offHand };
}

export interface RollResult {
  /** What the damage is multiplied by: 0 for a miss. */
  readonly multiplier: number;
  readonly mishap: 'drop' | 'break' | null;
}

export interface DamageRoll extends Damage {
  /** What the damage is multiplied by before armour, rounding down. */
  readonly scale: number;
}

export const MISS: RollResult = { multiplier: 0, mishap: null };
export const HIT: RollResult = { multiplier: 1, mishap: null };
export const DOUBLE: RollResult = { multiplier: 2, mishap: null };
export const TRIPLE: RollResult = { multiplier: 3, mishap: null };
export const DROPPED: RollResult = { multiplier: 0, mishap: 'drop' };
export const BROKEN: RollResult = { multiplier: 0, mishap: 'break' };

export function isRanged({ manner }: Pick<Attack, 'manner'>): boolean {
  return manner === 'throw' || manner === 'shoot' || manner === 'spell' || manner === 'breath';
}
