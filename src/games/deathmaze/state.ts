/** The shapes of a game. A `readonly` part is replaced, never changed, so copies share it. */
import type { Spot } from '../../core/edict.ts';
import type { Outcome } from '../../core/game.ts';
import type { DeathmazeAction } from './actions.ts';
import type { Charts, ChitKind, Weapon } from './charts.ts';
import type { DeathmazeEvent } from './events.ts';

export const PARTY = 0;
export const MONSTERS = 1;

export interface Arm {
  readonly weapon: Weapon;
  /** A magic weapon's combat bonus. */
  readonly bonus: number;
  /** 8.47: a dagger that is gone until the fight ends. */
  readonly thrown?: boolean;
}

interface Combatant {
  readonly id: string;
  readonly name: string;
  /** Its place in its side's list in the scenario file. */
  readonly entry: number | null;
  woundPoints: number;
  wounds: number;
}

export interface Adventurer extends Combatant {
  readonly thief: boolean;
  readonly custom: boolean;
  /** The first is in hand. */
  arms: readonly Arm[];
  skills: Readonly<Partial<Record<Weapon, number>>>;
  /** Unspent. */
  experience: number;
  advances: number;
  bezants: number;
  /** What it has gained in this game, which is what the goal counts. */
  earned: number;
  found: number;
}

export interface Monster extends Combatant {
  readonly kind: string;
  readonly weapons: readonly Weapon[];
  /** Its combat bonus or, with weapons, its skill. */
  readonly bonus: number;
}

/** Rows of figures' ids, front first. A null is an empty box. Only the monsters' second row can be longer than three. */
export type Rows = readonly (readonly (string | null)[])[];

/** What an adventurer will do in the Party Combat Phase. */
export type Order = { readonly type: 'attack'; readonly target: string } | { readonly type: 'change' | 'wait' };

export interface Fight {
  monsters: Monster[];
  rows: Rows;
  /** Where the front rows' counters stood when last rearranged (8.53), in half counters from the middle. */
  places: Readonly<Record<string, number>>;
  /** No blow has been struck, so weapons and the monsters' places can still be chosen freely (8.13, 8.41). */
  opening: boolean;
  orders: Readonly<Record<string, Order>>;
  /** Who is still to act in this phase. */
  waiting: readonly string[];
  /** Rounds play themselves until something needs the player. */
  fightingOn: boolean;
  readonly guardsTreasure: boolean;
}

export type Edge = 'wall' | 'door' | 'open';

export interface Chit {
  readonly at: Spot;
  /** Rubble lies where no chit that is left would fit. */
  readonly kind: ChitKind | 'entrance' | 'rubble';
  /** North, east, south and west. */
  readonly edges: readonly Edge[];
}

export interface Crawl {
  /** In the order laid. The first is the entrance. */
  chits: readonly Chit[];
  at: Spot;
  route: readonly Spot[];
  /** The party goes up the stairs at the end of its route. */
  leaving: boolean;
  potions: number;
  /** A magic weapon that waits to be claimed. */
  find: Arm | null;
  readonly goal: { readonly experience: number; readonly bezants: number };
}

export type Step =
  | 'explore'
  | 'walk'
  | 'claim'
  | 'orders'
  | 'party-combat'
  | 'monster-combat'
  | 'party-reorganization'
  | 'monster-reorganization';

/** Nothing in Deathmaze is secret: whatever is unknown has not been rolled yet. */
export interface Scene {
  readonly charts: Charts;
  step: Step;
  party: Adventurer[];
  rows: Rows;
  fight: Fight | null;
  crawl: Crawl | null;
  outcome: Outcome | null;
}

export interface DeathmazeView extends Readonly<Scene> {
  readonly turn: number;
}

export interface DeathmazeState extends Scene {
  record: {
    turn: number;
    monstersMet: number;
    dealt: Record<string, number>;
    taken: Record<string, number>;
    slainBy: Record<string, string>;
  };
}

export interface MonsterEntry {
  readonly monster: string;
  readonly name?: string;
  readonly woundPoints?: number;
  readonly skill?: number;
  readonly entry?: number;
}

export interface DeathmazeSetup {
  readonly charts: Charts;
  readonly party: readonly Adventurer[];
  readonly rows: Rows;
  readonly monsters: readonly MonsterEntry[];
  /** Null for a set fight. */
  readonly goal: Crawl['goal'] | null;
}

export interface DeathmazeTypes {
  setup: DeathmazeSetup;
  state: DeathmazeState;
  action: DeathmazeAction;
  view: DeathmazeView;
  event: DeathmazeEvent;
}
