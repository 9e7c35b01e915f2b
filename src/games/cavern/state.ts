import type { Outcome, Side } from '../../core/game.ts';
import type { FigureDocument } from '../../core/module.ts';
import type { Shares } from '../../core/shares.ts';
import type { Cell, Dungeon, Exploration, Rect } from '../../dungeon/index.ts';
import type { CavernAction } from './actions.ts';
import type { Campaign, Crawl, Goal, Group, Quest, Trap } from './crawls/crawl.ts';
import type { Stats } from './data/traits.ts';
import type { CavernEvent } from './events.ts';
import type { Hero } from './heroes/hero.ts';
import type { Setup } from './setup/scenario.ts';

/** In a crawl. In a set fight the two sides are peers. */
export const PARTY: Side = 0;
export const GAMES_MASTER: Side = 1;

/** A profile. It is replaced, never edited. `numbersOf` in sheet.ts adds the gear's effects. */
export interface Sheet {
  /** A creature's id, or a hero's class. */
  readonly kind: string;
  /** "Orc Warrior", "Dwarf Knight". */
  readonly title: string;
  /** The bestiary's family, or a hero's race. */
  readonly family: string;
  readonly stats: Stats;
  readonly attributes: readonly string[];
  /** The casting bonus of each spell or prayer known. */
  readonly spells: Readonly<Record<string, number>>;
  readonly gear: readonly string[];
  /** Taken off an enemy's roll to spot it. */
  readonly training: number;
  readonly bane?: 'goblinoids' | 'undead';
  readonly hero?: Hero;
}

export interface Effect {
  /** In `EFFECTS`. */
  readonly id: string;
  /** Halves left, this one included; null for the rest of the encounter. */
  readonly halves: number | null;
}

/** A miniature on the table, which everyone can see. Its arrays and its sheet are replaced, never edited. */
export interface Model {
  readonly id: string;
  readonly name: string;
  /** Who plays it now, which Master of Puppets can change. */
  side: Side;
  readonly home: Side;
  /** A non-player character who has joined the party for this crawl. */
  readonly guest?: true;
  sheet: Sheet;
  at: Cell;
  /** A hero at 0 is unconscious. The dead leave the table. */
  vit: number;
  /** `fresh` has a bravery roll to come; `failed` recovers when the next half begins. */
  shaken: 'fresh' | 'failed' | null;
  /** The melee weapon in hand. */
  weapon: string;
  effects: readonly Effect[];
  /** Venom rolls to come. */
  venom: number;
  /** Halves that a glutton has left to feed. */
  feeding: number;
  /** Using stealth. */
  hidden: boolean;
  aloft: boolean;
  /** Has had its go in this half. */
  done: boolean;
  /** Spells tried in this exploration phase. */
  casts: number;
}

/** What the model now being played has done with its half. Playing another model ends it. */
export interface Activation {
  readonly id: string;
  readonly spent: number;
  /** Its move is over. */
  readonly halted: boolean;
  /** `shot` covers a web and fire breath; `other` is a search, a lock and so on; `blind` is a failure to spot. */
  readonly deeds: readonly ('melee' | 'shot' | 'cast' | 'other' | 'blind')[];
  /** The most that it may move, having shot. */
  readonly allowance: number | null;
  /** The enemies that it charged, and those that it left. */
  readonly charged: readonly string[];
  readonly left: readonly string[];
}

/** A question in the middle of a rule, for `side`. */
export type Pending = { readonly side: Side } & (
  | { readonly kind: 'repulse'; readonly figure: string; readonly attacker: string; readonly to: Cell }
  | { readonly kind: 'teleport'; readonly figure: string; readonly target: string; readonly range: number | null }
  | { readonly kind: 'advance'; readonly figure: string; readonly choices: readonly string[] }
  | { readonly kind: 'recruit' }
);

export interface KnownRoom {
  readonly name: string;
  readonly area: readonly Rect[];
  /** Searched for treasure. */
  readonly looted: boolean;
}

export interface KnownTrap {
  readonly at: Cell;
  readonly kind: Trap['kind'];
  /** A `fallen` block fills its square. A pit stays `armed`. */
  readonly state: 'armed' | 'spent' | 'fallen';
}

export interface KnownChest {
  readonly at: Cell;
  readonly open: boolean;
  /** What nobody had room to carry. Opening it again takes them. */
  readonly left: readonly string[];
}

export interface KnownPerson {
  readonly name: string;
  readonly at: Cell;
  readonly talked: boolean;
  /** They have left their square to come along. */
  readonly joined?: boolean;
}

/** A door or chest that was tried and would not open. */
export interface Lock {
  readonly fortitude: number;
  /** Tries left at picking it. */
  readonly picks: number;
}

/** What the party has learned of the crawl, besides its map. It is replaced, never edited. */
export interface Findings {
  readonly rooms: readonly KnownRoom[];
  readonly traps: readonly KnownTrap[];
  readonly chests: readonly KnownChest[];
  readonly people: readonly KnownPerson[];
  /** By `lockKey`. */
  readonly locks: Readonly<Record<string, Lock>>;
  /** Squares searched for traps and secret doors at least once, and twice. */
  readonly searched: readonly Cell[];
  readonly searchedTwice: readonly Cell[];
  /** Doors listened at. */
  readonly listened: readonly number[];
  /** The parts of the goal that are done. */
  readonly achieved: readonly (keyof Goal)[];
  readonly goldFound: number;
  /** What has been picked up, until it is claimed. */
  readonly unclaimed: readonly { readonly id: string; readonly item: string; readonly holder: string }[];
  readonly itemsFound: number;
  /** The square to reach, once it has been seen. */
  readonly exit: Cell | null;
}

export interface Tally {
  /** Advancement points earned in this game, and those not yet spent. */
  readonly earned: number;
  readonly points: number;
  readonly dealt: number;
  readonly taken: number;
  /** Its place among its side's figures in the scenario. */
  readonly entry?: number;
  readonly document?: FigureDocument;
}

export interface Fallen {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly kind: string;
  readonly hero: boolean;
  /** Null once the party has left that crawl. */
  readonly at: Cell | null;
  readonly by: string;
}

/** What exact odds may ignore. */
export interface GameRecord {
  turn: number;
  /** Models that have entered play. */
  entered: number;
  tallies: Record<string, Tally>;
  fallen: readonly Fallen[];
}

/** What everyone knows. */
export interface Table {
  /** A set fight is one encounter, with no crawl around it. */
  readonly setFight: boolean;
  phase: 'exploration' | 'encounter' | 'town';
  /** Heroes first, in marching order. */
  models: Model[];
  /** Whose half it is, and who has the first half of each turn. */
  half: Side;
  first: Side;
  active: Activation | null;
  pending: Pending | null;
  findings: Findings;
  /** The crawl in hand; in town, the one on offer. */
  quest: Quest;
  campaign: Campaign;
  /** The party's purse. */
  gold: number;
  /** Only while friends share the party. */
  shares?: Shares;
  /** Fallen heroes not yet replaced. */
  vacancies: number;
  /** Potions bought on this visit to town, by hero. */
  potionsBought: Readonly<Record<string, number>>;
  outcome: Outcome | null;
  record: GameRecord;
}

export interface CavernState extends Table {
  crawl: Crawl;
  exploration: Exploration;
  /** Monsters that are not on the table. */
  lurking: readonly Group[];
  /** The step that nobody decides, if one is due. */
  due: 'begin-half' | 'end-half' | 'end-turn' | null;
  /** What is left of the leader's path while the party walks together. */
  march: readonly Cell[] | null;
  /** Turns of this encounter in a row in which the sides were out of each other's reach and sight. */
  lull: number;
  /** In town: `crawl` is the scenario's own, and is yet to be entered. */
  waiting: boolean;
}

export interface CavernView extends Readonly<Table> {
  /** The side that must decide, if any. */
  readonly asked: Side | null;
  /** The map as the party knows it. Every model stands on it, and every query reads it. */
  readonly map: Dungeon;
  /** For the Games Master and the referee alone. `map` has its doors as they stand. */
  readonly secrets?: { readonly map: Dungeon; readonly crawl: Crawl; readonly lurking: readonly Group[] };
}

export interface CavernTypes {
  setup: Setup;
  state: CavernState;
  action: CavernAction;
  view: CavernView;
  event: CavernEvent;
}
