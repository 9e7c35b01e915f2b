/** The places, tasks and questions of town and underworld. */
import type { Cell, DoorId, Dungeon } from '../../dungeon/index.ts';
import type { KnownRoom, Level, Mark } from './dungeon/level.ts';
import type { Wonder } from './explore/services.ts';
import type { Abilities, Creature } from './model/creature.ts';
import type { Effect } from './model/effect.ts';
import type { Hoard } from './model/item.ts';
import type { Town } from './town/state.ts';

/** Where a set fight is held. */
export interface FieldPlace {
  readonly kind: 'field';
}

export interface TownPlace {
  readonly kind: 'town';
  readonly name: string;
  /** The dungeon that lies close by, if any. */
  readonly site?: string;
  /** Its hex, unless it is the town where play began. */
  readonly at?: number;
  readonly port?: boolean;
}

export interface DungeonPlace {
  readonly kind: 'dungeon';
  readonly site: string;
  depth: number;
  at: Cell;
  /** The last squares walked, the latest last: the way that the party would run. */
  trail: Cell[];
  /** Minutes spent of the present turn. */
  spent: number;
  /** The party has chosen to go without a flame. */
  doused?: boolean;
  /** The party has set off for home, and has not since turned aside. */
  homeward?: boolean;
  /** Minutes for which a held portal keeps wanderers out. */
  warded?: number;
}

export type CampaignPlace = FieldPlace | TownPlace | DungeonPlace;

export interface TownView extends TownPlace, Readonly<Pick<Town, 'rumours' | 'estates'>> {
  /** The levels that the party knows the way to. Empty with no dungeon near. */
  readonly depths: readonly number[];
  /** The levels by which that dungeon is known to be worse than most. */
  readonly danger: number;
}

export interface DungeonView {
  readonly kind: 'dungeon';
  readonly siteName: string;
  readonly depth: number;
  readonly name: string;
  /** As the party has drawn it; for those who see all, the whole. */
  readonly map: Dungeon;
  readonly at: Cell;
  /** How far the party sees. */
  readonly lightFeet: number;
  readonly doused: boolean;
  readonly homeward?: boolean;
  /** Where those whom the party has met are standing, until a fight begins. */
  readonly foesAt?: Cell;
  readonly rooms: Readonly<Record<string, KnownRoom>>;
  /** The key of the room that it stands in. */
  readonly room?: string;
  readonly marks: readonly Mark[];
  /** Doors that the party has failed to get through since it came to the level. */
  readonly baffling: readonly DoorId[];
  /** The seen squares of rooms where it has left monsters. Walks go round them if they can. */
  readonly perilous: readonly Cell[];
  /** The open piles of treasure that it knows of, by square. */
  readonly piles: readonly { readonly at: Cell; readonly hoard: Hoard }[];
  /** Treasure lying open where it stands. */
  readonly pile?: Hoard;
  /** For those who see all: the key, and the rows of squares that the party has seen. */
  readonly level?: Level;
  readonly seen?: readonly string[];
}

export type CampaignPlaceView = FieldPlace | TownView | DungeonView;

export const LIKELIHOODS = ['remote', 'unlikely', 'even', 'likely', 'near-certain'] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];

export interface Ruling {
  readonly question: string;
  readonly likelihood: Likelihood;
  /** Whose `onAnswer` hook is called with the answer. */
  readonly sequel?: { readonly creature: string; readonly effect: Effect };
}

/** Where a walk is bound, and what is done on arriving. */
export type Errand =
  | { readonly to: 'cell'; readonly cell: Cell; readonly then?: 'meddle' | 'take' | 'stairs'; readonly figure?: string }
  | { readonly to: 'door'; readonly door: DoorId; readonly then: 'open' | 'listen' | 'shut' }
  | { readonly to: 'unknown' }
  | { readonly to: 'depth'; readonly depth: number };

export type CampaignTask =
  | {
      readonly kind: 'walk';
      readonly errand: Errand;
      /** The squares still to walk, the next last. */ path: Cell[];
      /** Failures at the door in hand. */ tries: number;
    }
  | { readonly kind: 'happening'; readonly what: Extract<Wonder, { kind: 'teleport-home' | 'summon-foe' }> }
  | { readonly kind: 'wait'; hours: number }
  | { readonly kind: 'encounter'; stage: 'reaction' | 'choice' | 'battle' | 'pursuit' | 'captives' | 'over' }
  | { readonly kind: 'new-hero'; readonly abilities: Abilities; readonly gold: number; readonly name: string }
  | { readonly kind: 'applicant'; readonly applicant: Creature; readonly employer: string; offered: number }
  | ({ readonly kind: 'ruling' } & Ruling);

export type CampaignQuestion =
  | { readonly kind: 'leisure' }
  | { readonly kind: 'encounter' }
  | { readonly kind: 'pursuit' }
  | { readonly kind: 'captives'; readonly captives: readonly string[] }
  | { readonly kind: 'new-hero'; readonly abilities: Abilities; readonly gold: number; readonly name: string }
  | { readonly kind: 'applicant'; readonly applicant: Creature; readonly employer: string; readonly offered: number }
  /** These two are the referee's. */
  | { readonly kind: 'reaction' }
  | { readonly kind: 'ruling'; readonly question: string; readonly likelihood: Likelihood };
