/** The reference, made from the game's own tables. */
import type { CatalogEntry } from '../../core/module.ts';
import { toId } from '../../core/names.ts';
import { ATTRIBUTES } from './data/attributes.ts';
import { BESTIARY } from './data/bestiary.ts';
import { CLASS_IDS, CLASSES, RACES } from './data/classes.ts';
import { EQUIPMENT, type Item, itemOf, MAGIC_ITEMS } from './data/items.ts';
import { SPELLS, spellsOfKind } from './data/spells.ts';
import { STATS, type Stats } from './data/traits.ts';
import { canUse } from './heroes/hero.ts';
import { creatureSheet, pointsOf } from './sheet.ts';

export const statLine = (stats: Stats): string =>
  STATS.map((stat) => `${stat.toUpperCase()} ${stats[stat] || '–'}`).join(', ');
const attributeName = (id: string): string => ATTRIBUTES.get(id)?.name ?? id;

/** An item's numbers and effect, in a line. */
export function itemSummary({ rating, range, text }: Item): string {
  return [rating && `Damage ${rating}.`, range && `Range ${range}/${2 * range}/${3 * range}.`, text]
    .filter(Boolean)
    .join(' ');
}

function itemEntry(item: Item): CatalogEntry {
  const { id, name, cost, points, rating, armour } = item;
  const classes = CLASS_IDS.filter((each) => canUse(each, item));
  const users = classes.length === CLASS_IDS.length ? 'any class' : classes.join(', ');
  return {
    id,
    name,
    summary: `${itemSummary(item)} ${cost} gs; ${users}.`,
    cost,
    points,
    classes,
    ...(rating && { rating }),
    ...(armour && { armour }),
  };
}

const equipment = (...kinds: Item['kind'][]): CatalogEntry[] =>
  EQUIPMENT.filter(({ kind }) => kinds.includes(kind)).map(itemEntry);

const spells = (kind: 'spell' | 'prayer'): CatalogEntry[] =>
  spellsOfKind(kind).map(({ id, name, range, bonus, text }) => ({
    id,
    name,
    summary: `Range ${range}, bonus +${bonus}. ${text}`,
    range,
    bonus,
  }));

const TERMS = {
  Shaken:
    'A shaken model does nothing, and defends with a d5. It tries a bravery roll as the next half begins, and otherwise recovers a half later. Shaken again, it loses 1 VIT.',
  Unconscious:
    'A hero at 0 VIT. It defends with its bare FOR and armour, and any attack that beats that kills it. Healing wakes it.',
  'Observation roll': 'A d10 that needs 6 or more.',
  'Bravery roll': 'A d10 plus BRA that needs 11 or more.',
  'Margin of victory': 'How far an attack beat the fortitude roll. With the damage rating, it gives the VIT lost.',
  Charge: 'A move that ends beside an enemy. The attack that follows gets +1.',
  Repulse: 'A defender whose roll is at least double the attacker’s may push the attacker back a square.',
  Searching:
    'An observation roll, made in secret, finds the traps and secret doors of a room or corridor. Each can be searched twice, and a 1 brings wandering monsters.',
  Traps:
    'A trap stops whoever springs it. One that has been found can be disarmed from the next square, unless it is a pit; a failure springs it.',
  Advancement:
    'Every 25 points buys a roll on the advancement table, in town. Points come from wounds dealt, spells cast, locks, traps and finished adventures, or cost 10 gs each.',
};

export const catalog: Readonly<Record<string, readonly CatalogEntry[]>> = {
  monsters: [...BESTIARY.values()].map(({ id, name, family, stats, attributes, points }) => {
    const formulaPoints = pointsOf(creatureSheet(id));
    const worth = `${points} points${formulaPoints === points ? '' : ` (${formulaPoints} by the formula)`}`;
    const summary = [statLine(stats), attributes.map(attributeName).join(', '), worth].filter(Boolean).join('. ');
    return { id, name, summary: `${summary}.`, family, ...stats, attributes, points, formulaPoints };
  }),
  attributes: [...ATTRIBUTES.values()].map(({ id, name, text, points }) => ({ id, name, summary: text, points })),
  spells: spells('spell'),
  prayers: spells('prayer'),
  weapons: equipment('melee', 'ranged'),
  armour: equipment('body', 'helm', 'shield'),
  potions: equipment('potion'),
  equipment: equipment('tool'),
  items: MAGIC_ITEMS.map(itemEntry),
  classes: Object.entries(CLASSES).map(([id, { name, text, stats, attribute, gear, spells: known }]) => {
    const kit = [
      attributeName(attribute),
      ...gear.map((item) => itemOf(item).name),
      ...known.map((spell) => SPELLS.get(spell)?.name),
    ];
    return { id, name, summary: `${text} ${statLine(stats)}. ${kit.join(', ')}.`, ...stats };
  }),
  races: Object.entries(RACES).map(([id, { name, text, maxima }]) => ({ id, name, summary: text, maxima })),
  terms: Object.entries(TERMS).map(([name, summary]) => ({ id: toId(name), name, summary })),
};
