import type { Site } from '../dungeon/level.ts';
import type { VesselId } from '../sea/vessels.ts';
import type { FigureSpec } from './figure.ts';

/** Each is off unless a scenario turns it on. `gentle: true` turns them all on. */
export interface HouseRules {
  /** A hero's first level has the most hit points that its dice allow. */
  readonly fullFirstHitDie: boolean;
  /** A hero brought to 0 hit points who survives the shock is out cold, and comes round with 1 unless the whole party falls. */
  readonly deathsDoor: boolean;
  /** After a fight, each of the party regains up to 1-3 of the hit points that it lost there. */
  readonly bindWounds: boolean;
  /** Monsters come in numbers that suit the party's strength and the dungeon level. */
  readonly fairNumbers: boolean;
  /** Heroes start with at least 120 gold pieces. */
  readonly fullPurse: boolean;
}

/** Every part that is given must be met, and the party must then be home, unless `days` is the only part. */
export interface Goal {
  /** A dungeon level. */
  readonly reach?: number;
  /** A monster's id. */
  readonly slay?: string;
  /** Gold pieces' worth brought home. */
  readonly gold?: number;
  readonly days?: number;
  /** Homecomings. */
  readonly expeditions?: number;
  /** The experience level of the best hero. */
  readonly level?: number;
  /** Gold pieces collected from the party's holdings. */
  readonly taxes?: number;
  /** Coming home this many times with the goal unmet is a withdrawal. */
  readonly within?: number;
}

export interface Campaign {
  readonly town: string;
  readonly dungeon: string;
  readonly goal?: Goal;
  /** The town has no dungeon at its gates, and the party starts outside them. */
  readonly overland?: boolean;
}

/** How a campaign begins. */
export interface Outset {
  readonly site: Omit<Site, 'exit'>;
  /** The seed of the wide world, if it is not to be the game's own. */
  readonly world?: string;
  /** The name of a site near home, cleared and ready to build on, which the first hero holds. */
  readonly stronghold?: string;
  /** The party starts aboard this ship, or on the wing. */
  readonly ship?: VesselId;
  readonly flying?: boolean;
  /** A monster's id: what such a party meets at once. */
  readonly meets?: string;
  /** The purse. */
  readonly gold: number;
  /** The level that the party starts on. Without it, the party starts in town. */
  readonly depth?: number;
}

export interface DelvingSetup {
  readonly options: HouseRules;
  /** `start: engaged`. */
  readonly engaged: boolean;
  /** By side. */
  readonly figures: readonly (readonly FigureSpec[])[];
  readonly campaign?: Campaign;
  readonly outset?: Outset;
}
