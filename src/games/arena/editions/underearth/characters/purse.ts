/** Making and buying magic items: character module 11.1 and 11.2. */
import { must } from '../../../../../core/errors.ts';
import { type Item, itemNamed } from '../data/items.ts';
import { type Character, type Possession, possessionsOf } from './document.ts';
import { strengthOf } from './outfit.ts';

export function itemOf({ item }: Possession): Item {
  return must(itemNamed(item), 'a known item');
}

export function priceOf(possession: Possession): number {
  const { kind, price } = itemOf(possession);
  return (price ?? 0) * (kind === 'enchantment' ? 2 ** (strengthOf(possession) - 1) : 1);
}

export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}

interface Craft {
  /** The spell or talent. */
  readonly id: string;
  readonly worth: number;
  readonly what: string;
  makes(item: Item): boolean;
}

const ofKind =
  (kind: Item['kind']): Craft['makes'] =>
  (item) =>
    item.kind === kind;
const anyItem: Craft['makes'] = ({ kind }) => kind !== 'explosive' && kind !== 'chemical' && kind !== 'alchemical';

/** The narrowest come first, so that they are used before the broad ones. */
export const CRAFTS: readonly Craft[] = [
  { id: 'master-armourer', worth: 1000, what: 'one +1 weapon', makes: ({ id }) => id === 'enchanted-weapon' },
  { id: 'weapon-armor-enchantment', worth: 1000, what: 'one +1 weapon or armor', makes: ofKind('enchantment') },
  { id: 'explosive-gem', worth: 550, what: '$550 of explosive gems', makes: ofKind('explosive') },
  { id: 'chemist', worth: 500, what: '$500 of chemical potions', makes: ofKind('chemical') },
  { id: 'alchemy', worth: 500, what: '$500 of alchemical potions', makes: ofKind('alchemical') },
  {
    id: 'lesser-magic-item-creation',
    worth: 3000,
    what: '$3,000 of items, but no potions or explosives',
    makes: anyItem,
  },
  {
    id: 'greater-magic-item-creation',
    worth: 5000,
    what: '$5,000 of items, but no potions or explosives',
    makes: anyItem,
  },
];

export function craftsOf({ spells = [], talents = [] }: Character): Craft[] {
  return CRAFTS.filter(({ id }) => spells.includes(id) || talents.includes(id));
}

/** What a character must pay for its own items and its gifts, once it has made all that it can, dearest first. */
export function billOf(character: Character, gifts: readonly Possession[] = []): number {
  const crafts = craftsOf(character).map((craft) => ({ ...craft }));
  const wanted = [...possessionsOf(character).filter(({ from }) => from === undefined), ...gifts];
  let bill = 0;
  for (const possession of wanted.sort((a, b) => priceOf(b) - priceOf(a))) {
    const price = priceOf(possession);
    const craft = crafts.find(({ makes, worth }) => worth >= price && makes(itemOf(possession)));
    if (craft) craft.worth -= price;
    else bill += price;
  }
  return bill;
}

export function overspending(character: Character, gifts: readonly Possession[] = []): string | undefined {
  const [bill, budget] = [billOf(character, gifts), character.budget ?? 0];
  if (bill <= budget) return undefined;
  const what = gifts.length > 0 ? 'items and gifts' : 'items';
  return `The ${what} that it cannot make cost ${dollars(bill)}, but its budget is ${dollars(budget)}.`;
}
