/** Table 2.28, and the costs of scrolls and research. */
import { must } from '../../../../core/errors.ts';
import { minBy } from '../../../../core/lists.ts';
import { type SpellList, spellLevel } from '../../spells/lists.ts';
import { MAGIC_ITEMS } from '../../treasure/data/items.ts';
import type { MagicItem } from '../../treasure/data/record.ts';
import { bookPrice } from '../../treasure/nature.ts';

export interface Terms {
  readonly gold: number;
  readonly days: number;
}

export const scrollTerms = (level: number): Terms => ({ gold: 100 * level, days: 7 });
export const researchTerms = (level: number): Terms => ({ gold: bookPrice(level), days: 7 * level });

/** The table's times. Its costs are each item's `worth`. */
const DAYS: Readonly<Record<string, number>> = {
  'arrows-or-bolts-1': 14,
  'sword-1': 30,
  'plate-armor-1': 90,
  'shield-1': 14,
  'gauntlets-of-ogre-power': 42,
  'bag-of-holding': 60,
  'boots-of-speed': 90,
  'wand-of-fireball': 120,
  'staff-of-sorcery': 360,
  'ring-of-protection': 180,
  'ring-of-spell-storing': 270,
};

export const isPotion = ({ forms }: MagicItem): boolean => forms[0] === 'potion';
export const potionLevel = ({ worth }: MagicItem): number => worth / 250;

/** An item that the table lacks takes the time of the row nearest to it in cost, in proportion. */
export function enchantingTerms(item: MagicItem): Terms {
  const gold = item.worth;
  if (isPotion(item)) return { gold, days: 7 };
  const rows = Object.entries(DAYS).map(([id, days]) => ({ id, days, cost: must(MAGIC_ITEMS.get(id), id).worth }));
  const row = rows.find(({ id }) => id === item.id) ?? minBy(rows, (each) => Math.abs(each.cost - gold));
  return { gold, days: Math.round((row.days * gold) / row.cost) };
}

/** Scrolls and books have rules of their own. */
export const ENCHANTABLE: readonly MagicItem[] = [...MAGIC_ITEMS.values()].filter(
  ({ id, baneful }) => !baneful && !/^(scroll|spell-book)/.test(id),
);

/** The spell that an item mimics, by a word of its id, where its powers do not name one. */
const MIMICS: Readonly<Record<string, string>> = {
  curing: 'cure-light-wounds',
  healing: 'cure-light-wounds',
  traps: 'find-traps',
  flight: 'fly',
  flying: 'fly',
  haste: 'haste',
  invisibility: 'invisibility',
  polymorph: 'polymorph',
  sixth: 'sixth-sense',
  thoughts: 'sixth-sense',
  breathing: 'water-breathing',
  weightlessness: 'levitate',
  levitation: 'levitate',
  darkvision: 'darkvision',
  crystal: 'clairvoyance',
  comprehending: 'comprehend-languages',
  commanding: 'invoke-elemental',
  ice: 'wall-of-ice',
};

/** An item that mimics a spell is for a class that has that spell. Either class can make any other. */
export function canMake(list: SpellList, { id, powers = [] }: MagicItem): boolean {
  const own = list === 'magic-user' ? list : 'cleric';
  const other = own === 'cleric' ? 'magic-user' : 'cleric';
  const mimicked = [...powers, ...id.split('-').flatMap((word) => MIMICS[word] ?? [])];
  return mimicked.every((spell) => spellLevel(own, spell) > 0 || spellLevel(other, spell) === 0);
}
