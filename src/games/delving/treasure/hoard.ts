/** How the rest of the game comes by treasure. */
import type { Random } from '../../../core/dice/dice.ts';
import { emptyHoard, type Hoard, type Item } from '../model/item.ts';

/** Table 4.1. */
export function rollHoard(random: Random, type: string): Hoard {
  return { ...emptyHoard(), gold: type && random.below(6) >= 2 ? 1000 * random.between(1, 6) : 0 };
}

/** One throw on Table 4.4: a magic item, a map, or both. */
export const rollAnyTreasure: (random: Random) => Hoard = () => emptyHoard();

/** For a scenario's `items`: every id that `makeMagicItem` accepts. */
export const MAGIC_ITEM_IDS: readonly string[] = [];

/** A magic item by its id, or a random one of a sort (`sword`, `armor`, `shield`, `potion`, `wand`, `ring`, `any`…). */
export const makeMagicItem: (random: Random, idOrSort: string) => Item | undefined = () => undefined;
