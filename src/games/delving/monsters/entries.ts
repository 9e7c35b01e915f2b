/** Reads a row of an encounter table, such as `rats-giant` or `elementals-1-6-8-hd`, as a kind of monster. */
import type { Random } from '../../../core/dice/dice.ts';
import { BESTIARY, findSpecies } from './bestiary.ts';
import { dragonOf } from './dragons.ts';
import { pluralOf, type Species } from './species.ts';

export interface Entry {
  readonly species: Species;
  /** Where the row gives them. */
  readonly count?: number;
  readonly hitDice?: number;
}

function wordsOf({ id, types }: Species): string[] {
  const name = id.replace(/-\d+-hd$/, '').split('-');
  const groups = ['man', 'dinosaur', 'lycanthrope', 'horse', 'ooze'].filter((type) => types.includes(type));
  return [...name, ...groups, ...(dragonOf(id)?.age === 2 ? ['adult'] : [])];
}

const WORDS = new Map(BESTIARY.map((species) => [species, wordsOf(species)]));
const VOCABULARY = [...new Set([...WORDS.values()].flat())];

const SINGULAR = new Map([
  ...VOCABULARY.map((word) => [pluralOf(word), word] as const),
  ...VOCABULARY.map((word) => [word, word] as const),
  ...Object.entries({
    tyrannosaurs: 'tyrannosaurus',
    specters: 'spectre',
    fishes: 'fish',
    slime: 'ooze',
    mastadons: 'mastodon',
    dwarves: 'dwarf',
  }),
]);

/** Words that name a family stand for it alone: `giants` are not giant rats, nor `dragons` dragon turtles. */
function fits(species: Species, words: readonly string[]): boolean {
  if (words.length === 1 && (words[0] === 'giant' || words[0] === 'dragon')) return species.id.endsWith(`-${words[0]}`);
  return words.every((word) => WORDS.get(species)?.includes(word));
}

function candidatesFor(words: readonly string[]): Species[] {
  const all = BESTIARY.filter((species) => fits(species, words));
  const exact = all.filter(({ id }) => !dragonOf(id) && id.split('-').toSorted().join() === words.toSorted().join());
  return exact.length > 0 ? exact : all;
}

export function readEntry(random: Random, entry: string): Entry {
  const named = findSpecies(entry);
  if (named) return { species: named };
  const [, dice] = /(\d+)-hd$/.exec(entry) ?? [];
  const [, fewest, most] = /(\d+)-(\d+)-headed$/.exec(entry) ?? [];
  const plain = entry.replace(/-(\d+-hd|\d+-\d+-headed|any)$/, '');
  const [least, greatest = least] = plain.match(/\d+/g)?.map(Number) ?? [];
  const words = plain
    .replace(/(-\d+)+$/, '')
    .replace('lizard-men', 'lizardman')
    .replace(/(normal|large)-giant|goblins-hobgoblins/, (either) => random.pick(either.split('-')))
    .replace(/-normal$/, '')
    .split('-')
    .map((word) => (plain === 'green-slime' ? word : (SINGULAR.get(word) ?? word)));
  const candidates = candidatesFor([...new Set(words)]).filter(
    ({ hitDice, id }) => (!dice || hitDice.dice === Number(dice)) && (!id.endsWith('golden-dragon') || least !== 5),
  );
  if (candidates.length === 0) throw new Error(`No monster answers to "${entry}".`);
  return {
    species: random.pick(candidates),
    ...(least !== undefined && { count: random.between(least, greatest ?? least) }),
    ...(fewest && { hitDice: random.between(Number(fewest), Number(most)) }),
  };
}
