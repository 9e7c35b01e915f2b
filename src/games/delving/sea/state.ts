/** The sea's part of the state. It is absent until the party has a ship. */
import type { Hex } from '../../../hex/index.ts';
import type { Ship } from './ship.ts';
import type { Battery } from './vessels.ts';
import type { Force } from './wind.ts';

export const HELM_ORDERS = ['close', 'ram', 'lie-off', 'flee', 'repair'] as const;
export type HelmOrder = (typeof HELM_ORDERS)[number];

/** How one side's ship is being fought. */
export interface Handling {
  /** A standing order. Without one, the captain decides. */
  order?: HelmOrder;
  /** The rowers are giving a burst of speed, and the turns of it that they have given. */
  burst?: boolean;
  bursts: number;
  /** The batteries that shot last turn. */
  reloading: Battery[];
  /** The crew's number at the start, and the thirds of that whose loss it has been checked for. */
  readonly mustered: number;
  thirdsLost: number;
  /** The crew has given up the fight. */
  struck?: boolean;
}

/** A meeting at sea, from the first sighting to the last blow. */
export interface SeaFight {
  readonly force: Force;
  /** The party has the weather gage: it closes before the wind, and flees against it. */
  upwind: boolean;
  /** Beaten troops can swim for the shore. */
  readonly nearLand: boolean;
  /** Absent if the foes swim or fly. */
  readonly enemy?: Ship;
  /** By side. */
  readonly handling: readonly Handling[];
  grappled?: boolean;
  /** A monster has hold of the party's ship, and will wreck it in so many turns. */
  seized?: { readonly by: string; turns: number };
}

export interface Sea {
  ship: Ship;
  /** Where she lies. A view leaves it out while the party is aboard, since the party may be lost. */
  berth?: Hex;
  /** The day on which she last left a town. */
  sailedOn: number;
  /** Wages that its crew will collect in port. */
  owed: number;
  fight?: SeaFight;
}

export const KEEPING = ['nothing', 'weapon', 'magic'] as const;
/** What a swimmer holds on to, besides things no heavier than a dagger. */
export type Keeping = (typeof KEEPING)[number];

/** The party is in the water. */
export interface Overboard {
  readonly kind: 'overboard';
  readonly storm: boolean;
  /** Armor is stowed at sea, and worn only for a fight. */
  readonly armored: boolean;
}

/** The party stays on a shore, to build a raft or to keep a signal fire. */
export interface Beached {
  readonly kind: 'beached';
  readonly work: 'raft' | 'signal';
  readonly at: Hex;
  days: number;
}
