/** The named places of the world, and who lives in them: "Settlements" and "Strongholds". */
import type { Random } from '../../../core/dice/dice.ts';
import { pickName } from '../data/names.ts';
import type { Alignment } from '../model/creature.ts';
import { type Band, rollBand } from '../monsters/bands.ts';
import { speciesOf } from '../monsters/bestiary.ts';
import { pluralOf } from '../monsters/species.ts';
import { type Resident, RESIDENTS } from './tables.ts';

export interface Person {
  readonly calling: Resident['calling'];
  readonly level: number;
}

export interface Stronghold {
  readonly kind: 'stronghold';
  readonly name: string;
  readonly resident: Person & { readonly name: string; readonly alignment: Alignment };
  /** Monsters, or a band of fighters. */
  readonly entourage: { readonly band: Band } | { readonly heroes: readonly Person[] };
  /** Lieutenants, apprentices and assistants. */
  readonly attendants: readonly Person[];
  readonly soldiers: { readonly kind: 'men' | 'orcs'; readonly count: number };
}

export interface Settlement {
  readonly kind: 'town' | 'village';
  readonly name: string;
  readonly people: number;
  readonly elder: string;
  /** A town on the sea. */
  readonly port?: boolean;
}

export interface Lair {
  readonly kind: 'lair';
  readonly name: string;
  readonly band: Band;
}

export interface Ruin {
  readonly kind: 'dungeon';
  readonly name: string;
  /** Added to each level's number when stocking it. */
  readonly danger: number;
  /** A city of the dead stands over it. */
  readonly necropolis?: boolean;
}

export type Landmark = Settlement | Lair | Ruin | Stronghold;

const HEADS =
  'Alder Ash Barrow Black Bram Cold Crow Dun Elm Fern Gold Grey Hart Hazel Iron Kings Lark Mill Nettle Oak Raven Salt Thorn Wester Wolf';
const TAILS =
  'bourne bury by combe cote croft dale den fell field garth gate ham holt hope hurst ley low mark shaw stead stow thorpe wick worth';

/** 625 of them. */
export const PLACE_NAMES: readonly string[] = HEADS.split(' ').flatMap((head) =>
  TAILS.split(' ').map((tail) => (head + tail).replace('lll', 'll')),
);

/** Dungeon levels set only the levels of non-player characters, which the book leaves open outdoors. */
export const OUTDOOR_DEPTH = 4;

/** Those that keep no lair are thrown again. */
function rollDenizens(random: Random, entries: readonly string[]): Band {
  for (;;) {
    const band = rollBand(random, random.pick(entries), { depth: OUTDOOR_DEPTH, tribe: true });
    if (band.lairNearby > 0) return band;
  }
}

function company(random: Random, count: number, calling: Person['calling']): Person[] {
  return Array.from({ length: count }, () => ({ calling, level: random.between(3, 6) }));
}

function rollEntourage(random: Random, entry: string): Stronghold['entourage'] {
  if (entry.endsWith('heroes')) return { heroes: company(random, random.roll(3, 6).total, 'fighter') };
  const band = rollBand(random, entry, { depth: OUTDOOR_DEPTH, tribe: true });
  const species = speciesOf(band.monster);
  if (species.inLair) return { band };
  const count = random.between(1, 6);
  const single = species.name.toLowerCase();
  return { band: { ...band, count, name: count === 1 ? single : pluralOf(single) } };
}

function rollAttendants(random: Random, { calling, alignment }: Resident): Person[] {
  const lieutenant = (of: Person['calling']): Person[] => [{ calling: of, level: random.between(5, 8) }];
  const possible =
    calling === 'fighter'
      ? [lieutenant(alignment === 'chaotic' ? 'anti-cleric' : 'cleric'), lieutenant('magic-user')]
      : [lieutenant('fighter'), company(random, random.between(1, 6), calling)];
  return possible.filter(() => random.chance(0.5)).flat();
}

function rollStronghold(random: Random, stem: string): Stronghold {
  const row = random.pick(RESIDENTS);
  const { alignment, calling } = row;
  const seat = { fighter: 'Keep', 'magic-user': 'Tower', cleric: 'Abbey', 'anti-cleric': 'Fane' }[calling];
  return {
    kind: 'stronghold',
    name: `${stem} ${seat}`,
    resident: { name: pickName(random, 'human'), alignment, calling, level: random.between(9, 12) },
    entourage: rollEntourage(random, random.pick(row.entourages)),
    attendants: rollAttendants(random, row),
    soldiers: {
      kind: alignment === 'chaotic' && random.chance(0.5) ? 'orcs' : 'men',
      count: 10 * random.roll(3, 6).total,
    },
  };
}

export interface Setting {
  /** One of `PLACE_NAMES`. */
  readonly stem: string;
  /** The encounter entries that might lair here. */
  readonly denizens: readonly string[];
  readonly onTheSea: boolean;
  readonly hexesFromHome: number;
}

const HEXES_PER_DANGER = 8;
const GREATEST_DANGER = 5;

function rollRuin(random: Random, { stem, hexesFromHome }: Setting): Ruin {
  const danger = Math.min(GREATEST_DANGER, Math.floor(hexesFromHome / HEXES_PER_DANGER));
  return hexesFromHome > 3 && random.chance(1 / 4)
    ? { kind: 'dungeon', name: `${stem} Necropolis`, danger, necropolis: true }
    : { kind: 'dungeon', name: `${stem} ${random.pick(['Deeps', 'Ruins', 'Pits', 'Delving'])}`, danger };
}

export function rollLandmark(random: Random, kind: Landmark['kind'], setting: Setting): Landmark {
  const { stem, denizens, onTheSea } = setting;
  if (kind === 'stronghold') return rollStronghold(random, stem);
  if (kind === 'dungeon') return rollRuin(random, setting);
  if (kind === 'lair')
    return { kind, name: `${stem} ${random.pick(['Hollow', 'Den', 'Rocks'])}`, band: rollDenizens(random, denizens) };
  const people = kind === 'town' ? 100 * random.between(10, 60) : 10 * random.between(10, 40);
  return {
    kind,
    name: stem,
    people,
    elder: pickName(random, 'human'),
    ...(kind === 'town' && onTheSea && { port: true }),
  };
}
