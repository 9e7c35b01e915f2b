/** How the rest of the game comes by treasure. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { addHoard, emptyHoard, type Hoard, type Item } from '../model/item.ts';
import { ARMOR } from './data/arms.ts';
import {
  ANY_TREASURE,
  CATEGORIES,
  type Category,
  type Find,
  GEM_VALUES,
  JEWELRY_VALUES,
  type Share,
  TREASURE_TYPES,
} from './data/hoards.ts';
import { ITEM_TABLES, MAGIC_ITEMS } from './data/items.ts';
import type { MagicItem } from './data/record.ts';
import { makeById, makeItem, makeMap } from './make.ts';
import { throwOn } from './table.ts';

export function rollGem(random: Random): number {
  return throwOn(random, GEM_VALUES);
}

export function rollJewel(random: Random): number {
  const { dice, sides, times } = throwOn(random, JEWELRY_VALUES);
  return random.roll(dice, sides).total * times;
}

function rollIn(random: Random, category: Category): Item[] {
  const rows = category === 'armor' ? throwOn(random, ARMOR) : [throwOn<MagicItem>(random, ITEM_TABLES[category])];
  return rows.map((row) => makeItem(random, row));
}

/** Table 4.6, thrown again until it gives a category that is wanted. */
export function rollMagic(random: Random, wanted: (category: Category) => boolean = () => true): Item[] {
  for (;;) {
    const category = throwOn(random, CATEGORIES);
    if (wanted(category)) return rollIn(random, category);
  }
}

/** One throw on Table 4.4: a magic item, a map, or both. */
export function rollAnyTreasure(random: Random, wanted?: (category: Category) => boolean): Hoard {
  const { item, map } = throwOn(random, ANY_TREASURE);
  return { ...emptyHoard(), items: item ? rollMagic(random, wanted) : [], maps: map ? [makeMap(random)] : [] };
}

const isWeapon = (category: Category): boolean => category === 'weapon' || category === 'sword';
const holding = (...items: Item[]): Hoard => ({ ...emptyHoard(), items });

const FINDS: Readonly<Record<Find, (random: Random) => Hoard>> = {
  any: (random) => rollAnyTreasure(random),
  'any-but-weapons': (random) => rollAnyTreasure(random, (category) => !isWeapon(category)),
  magic: (random) => holding(...rollMagic(random)),
  'weapon-or-armor': (random) =>
    holding(...rollMagic(random, (category) => isWeapon(category) || category === 'armor')),
  potion: (random) => holding(...rollIn(random, 'potion')),
  scroll: (random) => holding(must(makeMagicItem(random, 'scroll'))),
};

/** Table 4.1. */
export function rollHoard(random: Random, type: string): Hoard {
  const row = must(TREASURE_TYPES[type], `the treasure type "${type}"`);
  const isThere = (needs: number): boolean => random.between(1, 6) >= needs;
  const amount = (share?: Share): number => (share && isThere(share[0]) ? random.roll(share[1], share[2]).total : 0);
  const hoard: Hoard = {
    copper: 1000 * amount(row.copper),
    silver: 1000 * amount(row.silver),
    gold: 1000 * amount(row.gold),
    gems: Array.from({ length: amount(row.gems) }, () => rollGem(random)),
    jewelry: Array.from({ length: amount(row.jewelry) }, () => rollJewel(random)),
    maps: Array.from({ length: amount(row.maps) }, () => makeMap(random)),
    items: [],
  };
  if (!row.magic || !isThere(row.magic[0])) return hoard;
  for (const [find, count] of Object.entries(row.magic[1])) {
    for (let left = count; left > 0; left--) addHoard(hoard, FINDS[find as Find](random));
  }
  return hoard;
}

/** For a scenario's `items`: every id that `makeMagicItem` accepts. */
export const MAGIC_ITEM_IDS: readonly string[] = [...MAGIC_ITEMS.keys()];

/**
 * A magic item by its id, or a random one of a sort: `any`, a form (`sword`, `shield`, `mace`, `wand`, `ring`…),
 * `armor` for a suit, or `weapon` or `miscellany` for those tables.
 */
export function makeMagicItem(random: Random, idOrSort: string): Item | undefined {
  if (MAGIC_ITEMS.has(idOrSort)) return makeById(random, idOrSort);
  if (idOrSort === 'any') return rollMagic(random)[0];
  if (idOrSort === 'weapon' || idOrSort === 'miscellany') return rollIn(random, idOrSort)[0];
  const gear = idOrSort === 'armor' ? 'plate' : idOrSort;
  const category = [...MAGIC_ITEMS.values()].find(({ forms }) => forms.includes(gear))?.category;
  while (category) {
    const found = rollIn(random, category).find((item) => item.gear === gear);
    if (found) return found;
  }
  return undefined;
}
