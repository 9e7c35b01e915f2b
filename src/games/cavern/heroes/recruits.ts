import type { Random } from '../../../core/dice/dice.ts';
import { CLASS_IDS, CLASSES, RACE_IDS, RACES } from '../data/classes.ts';
import { spellsOfKind } from '../data/spells.ts';
import type { Table } from '../state.ts';
import { type Hero, magicOf, newHero } from './hero.ts';

export const HERO_NAMES =
  'Aldric Brenna Corwin Dagny Edrin Fenna Garrick Hild Ivo Jorun Kestrel Lorcan Maud Njal Orla Piers Runa Sten Tamsin Wystan'.split(
    ' ',
  );

export function randomHero(random: Random): Hero {
  const heroClass = random.pick(CLASS_IDS);
  const race = random.pick(RACE_IDS.filter((id) => RACES[id].maxima[heroClass]));
  const spells = random
    .shuffled(spellsOfKind(magicOf(heroClass) ?? 'spell'))
    .slice(0, CLASSES[heroClass].spells.length);
  return { ...newHero(heroClass, race, random.pick(HERO_NAMES)), spells: spells.map(({ id }) => id) };
}

/** A fresh hero of a class that the party has lost. */
export function replacementFor({ record, vacancies, models }: Table): Record<string, unknown> {
  const lost = record.fallen.filter(({ hero }) => hero).at(-vacancies);
  const taken = new Set([...models, ...record.fallen].map(({ name }) => name));
  const name = HERO_NAMES.find((each) => !taken.has(each)) ?? HERO_NAMES[record.entered % HERO_NAMES.length];
  return { name, class: lost?.kind ?? 'knight', race: 'human' };
}
