import { entriesOf } from '../table.ts';
import { ARMOR, SWORDS, WEAPONS } from './arms.ts';
import type { Category } from './hoards.ts';
import { POTIONS } from './potions.ts';
import type { MagicItem } from './record.ts';
import { MISCELLANY, RINGS } from './worn.ts';
import { RODS, WRITINGS } from './writings.ts';

/** Table 4.6's other tables. Armor's gives two things on some rows. */
export const ITEM_TABLES = {
  miscellany: MISCELLANY,
  weapon: WEAPONS,
  potion: POTIONS,
  ring: RINGS,
  writing: WRITINGS,
  rod: RODS,
  sword: SWORDS,
};

export const MAGIC_ITEMS: ReadonlyMap<string, MagicItem & { readonly category: Category }> = new Map([
  ...entriesOf(ARMOR)
    .flat()
    .map((item) => [item.id, { ...item, category: 'armor' as Category }] as const),
  ...Object.entries(ITEM_TABLES).flatMap(([category, on]) =>
    entriesOf<MagicItem>(on).map((item) => [item.id, { ...item, category: category as Category }] as const),
  ),
]);

/** The look and weight in pounds of the things that no shop sells. The book weighs none of them. */
// prettier-ignore
export const FORMS: Readonly<Record<string, readonly [noun: string, weight: number]>> = {
  potion: ['potion', 1], ring: ['ring', 0], scroll: ['scroll', 0], book: ['book', 2], wand: ['wand', 1], map: ['map', 0],
  amulet: ['amulet', 0], bag: ['bag', 1], boots: ['boots', 2], mantle: ['cloak', 2], orb: ['glass ball', 5],
  drums: ['drums', 150], bottle: ['bottle', 2], broom: ['broom', 3], carpet: ['carpet', 20], gauntlets: ['gauntlets', 2],
  girdle: ['girdle', 1], helm: ['helm', 5], horn: ['horn', 3], 'looking-glass': ['mirror', 15], stone: ['stone', 5],
  brazier: ['brazier', 10], censer: ['censer', 3], bowl: ['bowl', 3],
};

/** Words for a thing's looks, picked without regard to what it is. */
export const LOOKS: Readonly<Record<string, readonly string[]>> = {
  potion: 'Amber Cloudy Crimson Fizzing Golden Inky Milky Oily Silvery Smoking Syrupy Violet'.split(' '),
  ring: 'Bone Copper Garnet Iron Jade Onyx Opal Plain Silver Twisted'.split(' '),
  wand: 'Ash Bone Brass Crystal Ebony Hazel Ivory Willow'.split(' '),
  staff: 'Blackthorn Carved Gnarled Iron-shod Oaken Rowan'.split(' '),
  paper: 'Brittle Faded Mildewed Scorched Stained Yellowed'.split(' '),
  other: 'Ancient Curious Fine Handsome Ornate Outlandish Rune-marked Well-made'.split(' '),
};
