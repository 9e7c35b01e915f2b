/** Combat's parts of the state and the view. */
import type { Side } from '../../../core/game.ts';
import type { Ground } from '../engine/chapter.ts';

/** How a battle opens. The combatants are everyone in `state.creatures`, the party ranked by `party.order`. */
export interface Opening extends Ground {
  readonly feet: number;
  readonly surprised: readonly Side[];
  /** The foes are defending their lair. */
  readonly lair: boolean;
  /** False when the party has been run down or is shut in. */
  readonly canFlee: boolean;
}

export interface Battle {
  readonly opening: Opening;
  feet: number;
}

export interface BattleView {
  readonly feet: number;
}

/** Kept on a creature from one battle to the next. */
export interface StandingOrders {
  readonly stance?: string;
}

export type CombatTask = { readonly kind: 'battle' };
export type CombatQuestion = never;
