/** Character module 11.0: magic items and their prices in dollars. */
import { toId } from '../../../../../core/names.ts';
import { dice, type Weapon, weapon } from '../../../gear.ts';
import type { Arrow } from '../shapes.ts';

export interface Item {
  readonly id: string;
  readonly name: string;
  readonly kind: 'enchantment' | 'explosive' | 'gem' | 'arrow' | 'ring' | 'chemical' | 'alchemical' | 'key';
  /** Null if it is not for sale. An enchantment's is for +1, and doubles with each further point. */
  readonly price: number | null;
  /** Without this it does nothing in a fight. */
  readonly effect?: string;
  /** A gem is carried like a weapon, and must be ready to be used. */
  readonly gear?: Weapon;
  readonly arrow?: Arrow;
  readonly raises?: { readonly key: 'st' | 'dx' | 'iq' | 'ma'; readonly by: number };
  /** How many of it can be used at once. */
  readonly most?: number;
  /** The spell that it sets off, or lets its owner cast. */
  readonly spell?: string;
  /** The ST that a ring takes to start its spell, and for each later round. A ring without this is always on. */
  readonly fatigue?: readonly [first: number, later: number];
}

export const MOST_ENCHANTMENT = 5;

function item(name: string, kind: Item['kind'], price: number | null, effect?: string, more: Partial<Item> = {}): Item {
  return { id: toId(name), name, kind, price, ...(effect && { effect }), ...more };
}

const EXPLOSIVES = [150, 250, 400, 550, 750, 1050, 1500, 2000].map((price, index) => {
  const name = `${index + 1}-${index === 0 ? 'die' : 'dice'} explosive gem`;
  const gear = weapon(toId(name), name, dice(index + 1), { kind: 'gem', throwable: true });
  return item(name, 'explosive', price, `Thrown once, for ${index + 1}d`, { gear });
});

function gem(name: string, price: number, spell: string, effect: string): Item {
  return item(name, 'gem', price, effect, { spell, gear: weapon(toId(name), name, dice(0), { kind: 'gem' }) });
}

const SUMMONING_GEMS = Object.entries({
  Wolf: 500,
  Myrmidon: 500,
  Bear: 1000,
  Gargoyle: 1000,
  Giant: 1000,
  'Small dragon': 2000,
  Dragon: 4000,
}).map(([being, price]) =>
  gem(`${being} gem`, price, toId(`summon ${being}`), `Summons a ${being.toLowerCase()} for six rounds, once`),
);

function freeRing(spell: string, price: number, name = `${spell} ring`): Item {
  return item(name, 'ring', price, `${spell}, always on`, { spell: toId(spell) });
}

function rings(spell: string, price: number, fatigue: readonly [number, number], selfPowered: number): Item[] {
  const [first, later] = fatigue;
  const cost = first === later ? `${first} ST a round` : `${first} ST, then ${later} a round`;
  return [
    item(`${spell} ring`, 'ring', price, `${spell}, for ${cost}`, { spell: toId(spell), fatigue }),
    freeRing(spell, selfPowered, `Self-powered ${spell} ring`),
  ];
}

const ATTRIBUTE_RINGS = (['st', 'dx', 'iq'] as const).flatMap((key) =>
  [1, 2, 3, 4, 5].map((by) => {
    const bonus = `+${by} ${key.toUpperCase()}`;
    return item(`${bonus} ring`, 'ring', 1000 * 2 ** by, bonus, { raises: { key, by } });
  }),
);

const FAR = { spell: 'long-distance-teleport' };

export const ITEMS: readonly Item[] = [
  item('Enchanted weapon', 'enchantment', 1000, 'Adds to DX or damage, up to +5 in all'),
  item('Enchanted armor', 'enchantment', 1000, 'Armor or a shield stops up to 5 more hits'),
  ...EXPLOSIVES,
  ...SUMMONING_GEMS,
  gem('Dazzle gem', 250, 'dazzle', 'Sets off Dazzle, once'),
  item('Drop-weapon arrow', 'arrow', 500, 'A hit also disarms', { arrow: 'drop-weapon-arrow' }),
  item('Trip arrow', 'arrow', 1000, 'A hit also knocks down', { arrow: 'trip-arrow' }),
  item('Magic door lock', 'key', 500),
  item('Magic key', 'key', 1000),

  ...rings('Blur', 3000, [1, 1], 30_000),
  ...rings('Speed Movement', 1500, [1, 1], 20_000),
  ...rings('Reverse Missiles', 5000, [1, 1], 50_000),
  ...rings('Invisibility', 6500, [3, 1], 65_000),
  ...rings('Spell Shield', 6000, [1, 1], 60_000),
  item('Great ring', 'ring', null, 'Invisibility, for 1 ST a round', { spell: 'invisibility', fatigue: [1, 1] }),
  freeRing('Mage Sight', 6000),
  freeRing('Stone Flesh', 4000),
  freeRing('Fireproofing', 5000),
  freeRing('Iron Flesh', 16_000),
  item('Flight ring', 'ring', 10_000),
  item('Self-powered Flight ring', 'ring', 100_000),
  item('Teleport ring', 'ring', 15_000, 'Teleport, for 1 ST a megahex', { spell: 'teleport', fatigue: [1, 0] }),
  item('Long-Distance Teleport ring', 'ring', 50_000, 'To anywhere, for 20 ST', { ...FAR, fatigue: [20, 0] }),
  item('Self-powered Long-Distance Teleport ring', 'ring', 600_000, 'To anywhere, free', { ...FAR, fatigue: [0, 0] }),
  ...ATTRIBUTE_RINGS,

  item('Weapon poison', 'chemical', 150, '3d more for one wound from a sword, pole or missile weapon'),
  item('Reptile poison', 'chemical', 200),
  item('Increase ST', 'chemical', 450, '+1 ST a dose, up to three', { raises: { key: 'st', by: 1 }, most: 3 }),
  item('Increase DX', 'chemical', 600, '+1 DX a dose, up to three', { raises: { key: 'dx', by: 1 }, most: 3 }),
  item('Flight potion', 'alchemical', 1200),
  item('Healing potion', 'alchemical', 150),
  item('Pyrotic Ability potion', 'alchemical', 500, 'Casts Fire on a roll against IQ, for 1 ST'),
  item('Fireproofing potion', 'alchemical', 400, 'Fire does no harm', { spell: 'fireproofing' }),
  item('Speed potion', 'alchemical', 1000, '+4 MA', { raises: { key: 'ma', by: 4 }, most: 1 }),
];

const byId = new Map(ITEMS.map((each) => [each.id, each]));

export function itemNamed(id: string): Item | undefined {
  return byId.get(id);
}
