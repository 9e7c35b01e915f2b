/** A hero as a scenario or roster holds it, what follows from that, and what makes it legal (p. 11–13). */
import { capitalized, counted, listed, withArticle } from '../../../core/words.ts';
import { ATTRIBUTES } from '../data/attributes.ts';
import { CLASSES, type ClassId, MOST_STUDY, MOST_TRAINING, type RaceId, RACES } from '../data/classes.ts';
import { type Item, itemOf, loadOf, LOADS } from '../data/items.ts';
import { type Spell, SPELLS, spellsOfKind } from '../data/spells.ts';
import { type Stat, STATS, type Stats } from '../data/traits.ts';
import type { Sheet } from '../state.ts';

export interface Hero {
  readonly name?: string;
  readonly class: ClassId;
  readonly race: RaceId;
  /** Everything carried. */
  readonly gear: readonly string[];
  /** The spells or prayers that it started with. */
  readonly spells: readonly string[];
  /** One for each advancement: a characteristic, an attribute, `train`, or a spell that was learned or studied. */
  readonly advances: readonly string[];
  /** Spells learned from scrolls. */
  readonly scrolls?: readonly string[];
  /** What its Bracelet of Conjury casts, and what its Orc/Undead Bane hates. */
  readonly conjury?: string;
  readonly bane?: 'goblinoids' | 'undead';
  /** Advancement points not yet spent. */
  readonly experience?: number;
  readonly gold?: number;
  /** Lifts the checks of legality. */
  readonly custom?: boolean;
}

export function newHero(heroClass: ClassId, race: RaceId = 'human', name?: string): Hero {
  const { gear, spells } = CLASSES[heroClass];
  return { ...(name && { name }), class: heroClass, race, gear, spells, advances: [] };
}

const times = (list: readonly string[], id: string): number => list.filter((each) => each === id).length;
const isStat = (id: string): id is Stat => (STATS as readonly string[]).includes(id);

export const canUse = (heroClass: ClassId, item: Item): boolean =>
  item.classes.includes(heroClass.charAt(0).toUpperCase());

export function magicOf(heroClass: ClassId): Spell['kind'] | undefined {
  if (heroClass === 'mage') return 'spell';
  return heroClass === 'cleric' ? 'prayer' : undefined;
}

function statsOf(hero: Hero): Stats {
  const value = (stat: Stat): number =>
    CLASSES[hero.class].stats[stat] + (RACES[hero.race].stats[stat] ?? 0) + times(hero.advances, stat);
  return Object.fromEntries(STATS.map((stat) => [stat, value(stat)])) as Stats;
}

/** The first mention of a spell learns it, and each further one adds 1. */
function spellsOf(hero: Hero): Record<string, number> {
  const spells: Record<string, number> = {};
  const conjured = hero.conjury && hero.gear.includes('bracelet-of-conjury') ? [hero.conjury] : [];
  for (const id of [...hero.spells, ...(hero.scrolls ?? []), ...hero.advances, ...conjured]) {
    const spell = SPELLS.get(id);
    if (spell) spells[id] = (spells[id] ?? spell.bonus - 1) + 1;
  }
  return spells;
}

/** Heroes as leaders (p. 12). */
function leadership({ advances }: Hero): string | undefined {
  if (advances.length >= 7) return 'leader-i';
  return advances.length >= 4 ? 'leader-ii' : undefined;
}

export function heroSheet(hero: Hero): Sheet {
  const [heroClass, race] = [CLASSES[hero.class], RACES[hero.race]];
  const learned = hero.advances.filter((id) => ATTRIBUTES.has(id));
  return {
    kind: hero.class,
    title: `${race.name} ${heroClass.name}`,
    family: hero.race,
    stats: statsOf(hero),
    attributes: [...new Set([heroClass.attribute, race.attribute ?? [], learned, leadership(hero) ?? []].flat())],
    spells: spellsOf(hero),
    gear: hero.gear,
    training: times(hero.advances, 'train'),
    ...(hero.bane && { bane: hero.bane }),
    hero,
  };
}

/** What a result on the advancement table still offers. `stat` is a roll of 6 or more. Nothing means roll again. */
export function advanceChoices(hero: Hero, result: string): string[] {
  if (result === 'stat') {
    const [stats, maxima] = [statsOf(hero), RACES[hero.race].maxima[hero.class]];
    return STATS.filter((stat) => stats[stat] < (maxima?.[stat] ?? 0));
  }
  if (result !== 'study')
    return times(hero.advances, result) < (result === 'train' ? MOST_TRAINING : 1) ? [result] : [];
  const known = spellsOf(hero);
  return spellsOfKind(magicOf(hero.class) ?? 'spell')
    .filter(({ id, bonus }) => (known[id] ?? 0) < bonus + MOST_STUDY)
    .map(({ id }) => id);
}

/** Everything that some roll could still give this hero. */
export function possibleAdvances(hero: Hero): string[] {
  return [...new Set(['stat', ...CLASSES[hero.class].advances].flatMap((result) => advanceChoices(hero, result)))];
}

export function advanceName(id: string): string {
  if (isStat(id)) return `+1 ${id.toUpperCase()}`;
  return ATTRIBUTES.get(id)?.name ?? SPELLS.get(id)?.name ?? 'Stealth training';
}

const LOAD_NAMES = {
  arms: 'weapons and pieces of armour',
  magic: 'magic items',
  sundries: 'potions and pieces of equipment',
};
const WORN: Readonly<Partial<Record<Item['kind'], string>>> = {
  body: 'suit of armour',
  helm: 'helmet',
  shield: 'shield',
};

/** Why one more item cannot be carried. Anyone may carry a magic item, though it works only for its classes. */
export function carryFault(heroClass: ClassId | undefined, gear: readonly string[], item: Item): string | undefined {
  if (heroClass && !item.magic && !canUse(heroClass, item)) return `A ${heroClass} cannot use the ${item.name}.`;
  const load = loadOf(item);
  const alike = gear.map(itemOf).filter((each) => loadOf(each) === load);
  if (alike.length >= LOADS[load]) return `Nobody can carry more than ${LOADS[load]} ${LOAD_NAMES[load]}.`;
  const rival = !item.magic && WORN[item.kind] && alike.find(({ kind }) => kind === item.kind);
  return rival ? `Only one ${WORN[item.kind]} can be worn, and there is already the ${rival.name}.` : undefined;
}

export interface HeroFault {
  readonly key: keyof Hero;
  readonly message: string;
}

function spellFaults(hero: Hero): string[] {
  const [kind, count] = [magicOf(hero.class), CLASSES[hero.class].spells.length];
  const known = [...hero.spells, ...(hero.scrolls ?? [])];
  if (!kind) return known.length > 0 ? [`A ${hero.class} has no spells or prayers.`] : [];
  const faults = known
    .filter((id) => SPELLS.get(id)?.kind !== kind)
    .map((id) => `${advanceName(id)} is not a ${kind}.`);
  if (hero.spells.length !== count) faults.push(`A ${hero.class} starts with ${counted(count, kind)}.`);
  if (new Set(known).size < known.length) faults.push(`The same ${kind} is given twice.`);
  return faults;
}

/** Every way in which a hero breaks the book's rules. */
export function heroFaults(hero: Hero): HeroFault[] {
  if (hero.custom) return [];
  const { maxima } = RACES[hero.race];
  if (!maxima[hero.class]) {
    const open = listed(Object.keys(maxima), 'or');
    return [
      { key: 'race', message: `${capitalized(withArticle(hero.race))} cannot be a ${hero.class}, only a ${open}.` },
    ];
  }
  const faults = spellFaults(hero).map((message): HeroFault => ({ key: 'spells', message }));
  hero.gear.forEach((id, index) => {
    const message = carryFault(hero.class, hero.gear.slice(0, index), itemOf(id));
    if (message) faults.push({ key: 'gear', message });
  });
  hero.advances.forEach((id, index) => {
    if (possibleAdvances({ ...hero, advances: hero.advances.slice(0, index) }).includes(id)) return;
    const message = isStat(id)
      ? `${capitalized(withArticle(hero.race))} ${hero.class}'s ${id.toUpperCase()} cannot pass ${maxima[hero.class]?.[id]}.`
      : `A ${hero.class} cannot gain ${advanceName(id)}${hero.advances.indexOf(id) < index ? ' again' : ''}.`;
    faults.push({ key: 'advances', message });
  });
  if (hero.conjury && SPELLS.get(hero.conjury)?.kind !== 'spell') {
    faults.push({ key: 'conjury', message: 'The Bracelet of Conjury casts spells, not prayers.' });
  }
  return faults.filter(({ message }, index) => faults.findIndex((each) => each.message === message) === index);
}
