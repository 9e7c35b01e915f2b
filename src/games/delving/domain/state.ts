/** What the party owns, employs and has in hand. Days count down. */
import type { Hex } from '../../../hex/index.ts';
import type { Item } from '../model/item.ts';
import type { Devised } from '../spells/state.ts';
import type { Standing } from '../strongholds/state.ts';
import type { EncounterTable } from '../world/index.ts';
import type { Trade } from './data/specialists.ts';

export interface Specialist {
  readonly id: string;
  readonly name: string;
  readonly trade: Trade;
  /** Days until the next month's wage. */
  paidFor: number;
  /** The one kind of beast that a trainer knows. */
  beast?: string;
}

export interface Beast {
  readonly kind: string;
  readonly name: string;
  readonly hp: number;
}

/** What comes of a piece of work. */
export type Fruit =
  | { readonly kind: 'scroll'; readonly spell: string }
  | { readonly kind: 'book'; readonly level: number }
  | { readonly kind: 'spell'; readonly spell: Devised }
  | { readonly kind: 'item'; readonly item: string; readonly form?: string }
  | { readonly kind: 'formula'; readonly item: string }
  | { readonly kind: 'gear'; readonly gear: string; readonly count: number }
  | { readonly kind: 'errand'; readonly at: Hex }
  | { readonly kind: 'beast'; readonly beast: Beast };

export interface Work {
  /** The id of a caster in the party, or of a specialist. */
  readonly by: string;
  /** "a scroll of Sleep". */
  readonly what: string;
  readonly days: number;
  left: number;
  readonly fruit: Fruit;
}

export interface BuildingOrder {
  readonly structure: string;
  readonly count: number;
  readonly days: number;
  /** One engineer's days. */
  left: number;
}

export interface Village {
  readonly name: string;
  people: number;
}

/** A lair within three hexes of a holding. */
export interface Den {
  readonly at: Hex;
  readonly name: string;
  /** The times that the party has hunted it. */
  tries: number;
}

/** A site that a hero has claimed, and whatever has been built on it. */
export interface Holding {
  readonly id: string;
  readonly name: string;
  readonly at: Hex;
  /** Where its raiders come from. */
  readonly country: EncounterTable;
  /** A hero's id. */
  lord: string;
  dens: Den[];
  villages: Village[];
  /** How many stand, by structure. */
  built: Record<string, number>;
  orders: BuildingOrder[];
  /** How many serve, by an id of `HELP`, or `dervish` or `zealot`. */
  garrison: Record<string, number>;
  /** The gold that has been put into its land, by an id of `IMPROVEMENTS`. */
  improvements?: Record<string, number>;
  /** Its cleric's followers have come. */
  followed?: boolean;
  /** Taxes and wages that have run up since the first of the month. */
  taxesDue: number;
  wagesDue: number;
  /** Days until the next raid. Left out of the party's view. */
  raidIn?: number;
}

/** Wronged villagers go to the church and their lords, then find a hero, and last of all rise. */
export interface Grievance {
  readonly village: string;
  /** What would make amends. */
  readonly owed: number;
  next: 'plea' | 'hero' | 'mob';
  dueIn: number;
}

export interface LedgerEntry {
  readonly day: number;
  readonly what: string;
  /** Paid in, or if negative, out. */
  readonly gold: number;
}

export interface Domain {
  specialists: Specialist[];
  /** The rare specialists engaged so far, by trade and year. */
  engaged: Record<string, number>;
  works: Work[];
  /** The potions that the party's alchemists have researched. */
  formulas: string[];
  /** What specialists have finished, to be collected in any town or stronghold. */
  store: Item[];
  pens: Beast[];
  holdings: Holding[];
  /** Days until the ruler will hear another petition to build. */
  petitionIn: number;
  grievances: Grievance[];
  /** With the residents of other strongholds, by hex; and the hexes of those that a spy has found a way into. */
  standings: Record<Hex, Standing>;
  spied: Hex[];
  /** What the party has learned of the world's artifact. */
  artifact?: { readonly name: string; readonly lore: string; readonly baneAt: Hex; unmade?: boolean };
  /** The latest entries, oldest first. */
  ledger: LedgerEntry[];
  /** All the taxes ever collected. */
  taxed: number;
}

export function emptyDomain(): Domain {
  return {
    specialists: [],
    engaged: {},
    works: [],
    formulas: [],
    store: [],
    pens: [],
    holdings: [],
    petitionIn: 0,
    grievances: [],
    standings: {},
    spied: [],
    ledger: [],
    taxed: 0,
  };
}

/** The domain as the party knows it. */
export function seenDomain(domain: Domain): Domain {
  if (domain.holdings.length === 0) return domain;
  return { ...domain, holdings: domain.holdings.map((holding) => ({ ...holding, raidIn: undefined })) };
}
