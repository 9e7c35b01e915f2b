/** What a profile comes to once its gear is counted. */
import { must } from '../../core/errors.ts';
import { ATTRIBUTES } from './data/attributes.ts';
import { BESTIARY, MONSTER_SPELLS } from './data/bestiary.ts';
import { CLASSES, RACES } from './data/classes.ts';
import { CLAWS, FISTS, type Item, itemOf } from './data/items.ts';
import { SPELL_POINTS, SPELLS } from './data/spells.ts';
import { STATS, type Stats, type Trait } from './data/traits.ts';
import { canUse, heroSheet } from './heroes/hero.ts';
import type { Sheet } from './state.ts';

export interface Numbers {
  /** With the gear's changes, but FOR without armour. */
  readonly stats: Stats;
  /** From body armour, and from a shield. */
  readonly armour: number;
  readonly shield: number;
  /** Best first, and never empty. */
  readonly melee: readonly Item[];
  readonly ranged: readonly Item[];
  /** Everything that is always at work: not weapons, and not passing effects. */
  readonly traits: readonly Trait[];
  /** The ids of those traits, and of the attributes that they lend. */
  readonly ids: ReadonlySet<string>;
}

const beastRating = ({ stats }: Sheet): number => Math.max(1, Math.ceil(stats.mel / 2));
const merit = (item: Item): number => (item.rating ?? item.armour ?? 0) * 1000 + item.cost;

function derive(sheet: Sheet): Numbers {
  const { hero, attributes } = sheet;
  const beast = attributes.includes('beast');
  const usable = [...new Set(beast ? [] : sheet.gear)]
    .map(itemOf)
    .filter((item) => !hero || hero.custom || canUse(hero.class, item))
    .sort((a, b) => merit(b) - merit(a));
  const all = (kind: Item['kind']): Item[] => usable.filter((item) => item.kind === kind);
  const origins = hero ? [CLASSES[hero.class], RACES[hero.race]] : [];
  const traits: Trait[] = [
    ...attributes.map((id) => must(ATTRIBUTES.get(id), `the attribute ${id}`)),
    ...origins.map(({ name, text, adds }) => ({ id: name, name, text, points: 0, adds })),
    ...all('body').slice(0, 1),
    ...all('helm').slice(0, 1),
    ...all('tool'),
    ...all('charm'),
  ];
  const stats = { ...sheet.stats };
  for (const trait of traits) for (const stat of trait.stats ? STATS : []) stats[stat] += trait.stats?.[stat] ?? 0;
  return {
    stats,
    armour: all('body')[0]?.armour ?? 0,
    shield: all('shield')[0]?.armour ?? 0,
    melee: beast ? [{ ...CLAWS, rating: beastRating(sheet) }] : [...all('melee'), FISTS],
    ranged: all('ranged'),
    traits,
    ids: new Set(traits.flatMap(({ id, grants }) => (grants ? [id, grants] : [id]))),
  };
}

const derived = new WeakMap<Sheet, Numbers>();

/** Cached, so call it freely. */
export function numbersOf(sheet: Sheet): Numbers {
  let numbers = derived.get(sheet);
  if (!numbers) derived.set(sheet, (numbers = derive(sheet)));
  return numbers;
}

/** The book's formula (p. 3). */
export function pointsOf(sheet: Sheet): number {
  let points = Object.keys(sheet.spells).length * SPELL_POINTS;
  for (const stat of STATS) points += sheet.stats[stat];
  for (const id of sheet.attributes)
    points += (ATTRIBUTES.get(id)?.points ?? 0) * (id === 'beast' ? beastRating(sheet) : 1);
  for (const id of sheet.gear) points += itemOf(id).points;
  return points;
}

export function creatureSheet(id: string, gear: readonly string[] = [], spells?: readonly string[]): Sheet {
  const creature = must(BESTIARY.get(id), `the creature ${id}`);
  const known = spells ?? MONSTER_SPELLS.slice(0, creature.spells);
  return {
    kind: id,
    title: creature.name,
    family: creature.family,
    stats: creature.stats,
    attributes: creature.attributes,
    spells: Object.fromEntries(known.map((spell) => [spell, must(SPELLS.get(spell)).bonus])),
    gear,
    training: 0,
  };
}

export function withGear(sheet: Sheet, gear: readonly string[]): Sheet {
  return sheet.hero ? heroSheet({ ...sheet.hero, gear }) : { ...sheet, gear };
}
