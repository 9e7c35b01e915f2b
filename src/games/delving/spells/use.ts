/** Casting a spell or using an item. A battle keeps a `Use` as an intention; at leisure, magic's own command makes it. */
import { z } from 'zod';
import type { Random } from '../../../core/dice/dice.ts';
import type { Creature } from '../model/creature.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';

export interface Use {
  /** A spell's id, or that of an item's power. */
  readonly power: string;
  /** The item that it comes from. Without one it is cast from memory. */
  readonly item?: string;
  /** A creature's id. */
  readonly target?: string;
  /** Whatever else it needs: a form, a question, a wish. */
  readonly choice?: string;
}

const word = z.string().max(80);
export const useSchema: z.ZodType<Use> = z.strictObject({
  power: word,
  item: word.optional(),
  target: word.optional(),
  choice: z.string().max(500).optional(),
});

/** What a creature could cast or use just now. `view.battle` says whether it is fighting. */
export const usesOf: (view: DelvingView, user: Creature) => Use[] = () => [];

export const useRefusal: (view: DelvingView, user: Creature, use: Use) => string | undefined = (_, user) =>
  `${user.name} has nothing like that to use.`;

/** What the tactician would have this creature cast or use in battle, on either side, if anything. */
export const adviseUse: (view: DelvingView, user: Creature) => Use | undefined = () => undefined;

/** Spends the slot or charge and takes effect. The target may have died or gone since the use was declared. */
export function performUse(game: Game, user: Creature, use: Use): void {
  spoilUse(game, user, use);
}

/** The user was struck first: a spell from memory is lost. */
export function spoilUse(_game: Game, { casting }: Creature, use: Use): void {
  const index = use.item === undefined ? (casting?.memorized.indexOf(use.power) ?? -1) : -1;
  if (index >= 0) casting?.memorized.splice(index, 1);
}

/**
 * Gives a new or newly levelled character its books and fills its slots (`spellSlots` in characters/classes.ts),
 * with the `wanted` spells first. Without `random` it picks sensibly and always alike.
 */
export const outfitCaster: (creature: Creature, wanted?: readonly string[], random?: Random) => void = () => undefined;

/** For a scenario's `spells`. */
export const SPELL_IDS: readonly string[] = [];
