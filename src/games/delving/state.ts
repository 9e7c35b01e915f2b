import type { Outcome, Play } from '../../core/game.ts';
import type { Shares } from '../../core/shares.ts';
import type { Sky } from './air/state.ts';
import type { Battle } from './combat/state.ts';
import type { Domain } from './domain/state.ts';
import type { Chart, Level, Site } from './dungeon/level.ts';
import type { Encounter } from './encounter/state.ts';
import type { Creature } from './model/creature.ts';
import type { Valuables } from './model/item.ts';
import type { Sea } from './sea/state.ts';
import type { Wind } from './sea/wind.ts';
import type { Campaign, HouseRules } from './setup/setup.ts';
import type { Town } from './town/state.ts';
import type { DelvingEvent, Place, Task } from './unions.ts';
import type { Overland, Wilds } from './wilds/state.ts';

/** What the party does at each shut door before it tries to open it. */
export interface DoorRoutine {
  listen: boolean;
  search: boolean;
}

export interface Party {
  /** Everyone on the party's side, front to back, the fallen included until they are brought home. */
  order: string[];
  /** The common purse, in gold pieces. It stays in town. */
  gold: number;
  /** Only while friends share the party. */
  shares?: Shares;
  /** Treasure carried since the party left town, shared out among its packs. */
  haul: Valuables;
  /** The ids of the last few things that were picked up, until they are claimed. */
  finds: string[];
  /** Experience for monsters, awarded on coming home. */
  unbankedXp: number;
  routine: DoorRoutine;
  /** The torch or lantern that is burning. */
  flame?: { gear: 'torch' | 'lantern'; minutes: number };
  /** Minutes of activity since the last rest, and turns of rest that are owed. */
  sinceRest: number;
  restOwed: number;
  /** Days running without food. */
  hunger: number;
}

export interface Tally {
  dealt: number;
  taken: number;
  /** Experience. */
  earned?: number;
}

/** Whatever exact odds may ignore. */
export interface GameRecord {
  /** The calendar. */
  minute: number;
  /** Turns of the present battle. */
  turn: number;
  /** By creature id. */
  tallies: Record<string, Tally>;
  expeditions: number;
  homecomings: number;
  goldRecovered: number;
  deepest: number;
  /** By monster id. */
  slain: Record<string, number>;
  /** The latest heroes to have been lost for good. */
  fallen: { name: string; title: string; cause: string; day: number; entry?: number }[];
  wipeOuts: number;
}

/** The world at large. Nothing in it is ever changed, only replaced, so clones and views share it. */
export interface Atlas {
  readonly sites: Readonly<Record<string, Site>>;
  /** By `levelKey`. */
  readonly levels: Readonly<Record<string, Level>>;
  /** What the party knows of each level. */
  readonly charts: Readonly<Record<string, Chart>>;
  /** Absent in a set fight. */
  readonly overland?: Overland;
}

export interface DelvingState {
  readonly options: HouseRules;
  /** Absent in a set fight. Never changed, only replaced. */
  campaign?: Campaign;
  /** Both sides' creatures that are in play, by id. */
  creatures: Record<string, Creature>;
  party: Party;
  place: Place;
  /** Work in hand, the most urgent last. With none, the place asks the party what it does. */
  tasks: Task[];
  sea?: Sea;
  sky?: Sky;
  /** Thrown only on days spent sailing or flying. */
  wind?: Wind;
  encounter?: Encounter;
  battle?: Battle;
  town: Town;
  domain: Domain;
  /** Absent in a set fight. */
  wilds?: Wilds;
  atlas: Atlas;
  /** The last number used in an id. */
  serial: number;
  /** How many times `chance` has been called on. */
  draws: number;
  /** A turn's end is still to be announced to the driver. */
  turnOver: boolean;
  outcome?: Outcome;
  record: GameRecord;
}

/** What every rule that changes anything is given. */
export interface Game {
  readonly state: DelvingState;
  readonly play: Play<DelvingEvent>;
}
