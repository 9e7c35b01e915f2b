/** A character as people write it. */
import { z } from 'zod';
import { fields, givenName, oneOf, wholeNumber } from '../../../../../core/schema.ts';
import { type ArenaFigureDocument, figureShape } from '../../../setup/figure-document.ts';
import { ARMOR, SHIELDS, WEAPONS } from '../data/arms.ts';
import { CREATURES, type Creature, type People, RACES } from '../data/creatures.ts';
import { itemNamed, ITEMS, MOST_ENCHANTMENT } from '../data/items.ts';
import { SPELL_LIST } from '../data/spell-list.ts';
import { UNDEREARTH_TABLES } from '../data/tables.ts';
import { TALENTS } from '../data/talents.ts';

export type Possession = {
  readonly item: string;
  /** The weapon, shield or armor that bears an enchantment or poison, or the bow that an arrow is for. */
  readonly on?: string;
  readonly dx?: number;
  readonly damage?: number;
  readonly stops?: number;
  /** The companion who made it or paid for it. */
  readonly from?: string;
};

export type Character = ArenaFigureDocument & {
  /** A figure with any spell is a wizard anyway. */
  readonly wizard?: boolean;
  readonly spells?: readonly string[];
  readonly talents?: readonly string[];
  /** The tongues that it has learned, each as one Languages talent. */
  readonly languages?: readonly string[];
  readonly items?: readonly (string | Possession)[];
  /** The dollars that it may spend on items. */
  readonly budget?: number;
  /** `false` leaves out the help that ST 18 and up gives with armor. */
  readonly greatStrength?: boolean;
};

const MOST_LISTED = 60;

const idsOf = (entries: readonly { readonly id: string }[]): string[] => entries.map(({ id }) => id);

function listOf<Entry>(entry: z.ZodType<Entry>): z.ZodOptional<z.ZodType<Entry[]>> {
  const list = z.array(entry).max(MOST_LISTED, `A list can have at most ${MOST_LISTED} entries.`);
  return z.preprocess((given) => (typeof given === 'string' ? [given] : given), list).optional();
}

const GEAR_NAMES = { '2-handed-sword': 'two-handed-sword', 'small-ax': 'small-axe', battleax: 'battle-axe' } as const;
const ARMOR_NAMES = { 'cloth-armor': 'cloth', 'leather-armor': 'leather', 'plate-armor': 'plate' } as const;
const TALENT_NAMES = { 'axe-mace': 'ax-mace', alchemist: 'alchemy', armorer: 'armourer' } as const;
const MONSTER_NAMES = {
  dragon: '7-hex-dragon',
  'small-dragon': '4-hex-dragon',
  snake: 'giant-snake',
  demon: 'lesser-demon',
} as const;

const itemId = oneOf('item', idsOf(ITEMS));
const bonus = wholeNumber(0, MOST_ENCHANTMENT).optional();
const possession = fields({
  item: itemId,
  on: oneOf('weapon or armor', idsOf([...WEAPONS, ...SHIELDS, ...ARMOR]), { ...GEAR_NAMES, ...ARMOR_NAMES }).optional(),
  dx: bonus,
  damage: bonus,
  stops: bonus,
  from: givenName.optional(),
});

export const characterShape = {
  ...figureShape(UNDEREARTH_TABLES),
  monster: oneOf('monster', idsOf(CREATURES), MONSTER_NAMES).optional(),
  wizard: z.boolean().optional(),
  spells: listOf(oneOf('spell', idsOf(SPELL_LIST), { wall: 'create-wall', death: 'death-spell' })),
  talents: listOf(oneOf('talent', idsOf(TALENTS), TALENT_NAMES)),
  languages: listOf(oneOf('language', idsOf(RACES))),
  items: listOf(
    z
      .preprocess((given) => (typeof given === 'string' ? { item: given } : given), possession)
      .meta({ type: ['string', 'object'] }),
  ),
  budget: wholeNumber(0, 100_000_000).optional(),
  greatStrength: z.boolean().optional(),
};

export function possessionsOf({ items = [] }: Character): Possession[] {
  return items.map((each) => (typeof each === 'string' ? { item: each } : each)).filter(({ item }) => itemNamed(item));
}

export function isWizard({ wizard, spells = [] }: Character): boolean {
  return wizard === true || spells.length > 0;
}

export function peopleOf({ race }: Character): People {
  return RACES.find(({ id }) => id === race) ?? (RACES[0] as People);
}

export function creatureOf({ monster }: Character): Creature | undefined {
  return CREATURES.find(({ id }) => id === monster);
}

/** Its own attributes, before any ring or potion. */
export function attributesOf(character: Character): { st: number; dx: number; iq: number } {
  const { leastSt, leastDx, leastIq } = peopleOf(character);
  const usual = creatureOf(character) ?? { st: leastSt, dx: leastDx, iq: leastIq };
  return { st: character.st ?? usual.st, dx: character.dx ?? usual.dx, iq: character.iq ?? usual.iq };
}

export function attributeTotal(character: Character): number {
  const { st, dx, iq } = attributesOf(character);
  return st + dx + iq;
}
