import type { Effect } from '../model/effect.ts';
import type { Item } from '../model/item.ts';

/** What a magic item really is. Its `id` finds its hooks. */
export interface Nature extends Effect {
  /** "Sword +1, Flametongue". */
  name: string;
  /** The enchantment of arms and armor, by which combat knows a magic weapon. Its bonuses act through hooks. */
  plus?: number;
  charges?: number;
}

/** The item as the party knows it. */
export function seenItem(item: Item): Item {
  return item.nature && !item.known ? { ...item, nature: undefined } : item;
}

export function itemName(item: Item): string {
  return (item.known && item.nature?.name) || item.name;
}

/** What a shop would give for a magic item, in gold pieces, judged from what the party knows of it. */
export function magicItemPrice(item: Item): number {
  return item.known && item.nature ? 500 * Math.max(1, item.nature.plus ?? 1) : 25;
}
