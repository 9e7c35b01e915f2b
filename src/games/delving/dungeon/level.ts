/** A stocked level, and what the party knows of it. Both are only ever replaced: see edit.ts. */
import type { Cell, Dungeon, Exploration } from '../../../dungeon/index.ts';
import type { Creature } from '../model/creature.ts';
import type { Hoard } from '../model/item.ts';
import type { Band } from '../monsters/bands.ts';
import type { KeyEntry } from '../setup/key.ts';
import type { Place } from '../unions.ts';

/** One dungeon of the world. */
export interface Site {
  readonly name: string;
  /** Where its top stairs come out. */
  readonly exit: Place;
  /** Its first levels' maps, if a scenario drew them. Deeper ones are generated. */
  readonly maps?: readonly Dungeon[];
  /** What the scenario puts in them. A level that it mentions holds nothing else, unless `stock` is set. */
  readonly key?: readonly KeyEntry[];
  readonly stock?: boolean;
  /** The id of a first level that is keyed by hand. */
  readonly authored?: string;
  /** Added to a level's number when stocking it. */
  readonly danger?: number;
}

/** Table 2.5. */
export const TRAP_KINDS = [
  'chute',
  'curse',
  'deadfall',
  'distortion',
  'explosive',
  'geas',
  'mantrap',
  'pit',
  'poison',
  'spiked-pit',
  'spring-loaded',
  'teleportation',
] as const;
export type TrapKind = (typeof TRAP_KINDS)[number];

export interface Trap {
  readonly kind: TrapKind;
  readonly at: Cell;
  /** Which of its kind's forms it takes. */
  readonly form: number;
}

/** Treasure lying on the floor, or hidden near it. */
export interface Cache {
  readonly at: Cell;
  readonly hoard: Hoard;
  /** "under a loose flagstone". It takes a search to find. */
  readonly hidden?: string;
  /** A trap on the lid, which a thief may disarm. */
  readonly trap?: Trap;
  /** The party put it down, so no monster counts it as its own. */
  readonly dropped?: boolean;
}

/** Something to meddle with. */
export interface Feature {
  readonly at: Cell;
  /** An id in data/features.ts, and which of its outcomes is the true one. */
  readonly kind: string;
  readonly outcome: number;
}

export interface Occupants {
  readonly band: Band;
  /** Once they have been met, those that are left. */
  readonly survivors?: readonly Creature[];
  /** They have agreed to let the party pass. */
  readonly truce?: boolean;
  /** What they are about when first seen. */
  readonly doing?: string;
}

/** A room's entry in the referee's key. */
export interface Keyed {
  readonly key: string;
  readonly name: string;
  readonly description: string;
  /** Signs of dangers in it or near it. */
  readonly clues: readonly string[];
  readonly occupants?: Occupants;
  readonly feature?: Feature;
  readonly setPiece?: boolean;
}

export interface Level {
  readonly depth: number;
  /** The dungeon level for Table 2.6 and for experience. */
  readonly danger: number;
  readonly name: string;
  readonly theme: string;
  /** The two peoples who dispute it, as encounter entries. */
  readonly rivals: readonly string[];
  readonly map: Dungeon;
  /** By the map's room keys. */
  readonly rooms: Readonly<Record<string, Keyed>>;
  readonly traps: readonly Trap[];
  readonly caches: readonly Cache[];
  /** The day on which the party was last here. */
  readonly visited: number;
}

export interface KnownRoom {
  readonly key: string;
  readonly name: string;
  readonly description: string;
  readonly clues: readonly string[];
  /** Where the party came in. */
  readonly at: Cell;
  readonly searches: number;
}

/** Something that the party has noted on its map. */
export interface Mark {
  readonly kind: 'trap' | 'feature' | 'treasure' | 'monsters' | 'neighbors' | 'noise' | 'magic';
  readonly at: Cell;
  readonly label: string;
  /** What meddling with a feature means: "Drink". */
  readonly verb?: string;
  /** For monsters: the expedition on which the party left them. */
  readonly leftOn?: number;
}

export interface Chart {
  readonly exploration: Exploration;
  /** The rooms that it has entered. */
  readonly rooms: Readonly<Record<string, KnownRoom>>;
  readonly marks: readonly Mark[];
  /** The doors that have had the routine since the party came to the level, and those that have beaten it. */
  readonly checked: readonly number[];
  readonly baffling: readonly number[];
  /** The stairs that it last went down. */
  readonly wayDown?: Cell;
}

export function levelKey(site: string, depth: number): string {
  return `${site}-${depth}`;
}
