import type { Drop } from './falling.ts';
import type { Altitude, Height } from './fliers.ts';
import type { SteedId } from './eyrie.ts';

export const WING_ORDERS = ['climb', 'attack'] as const;
export type WingOrder = (typeof WING_ORDERS)[number];

/** A meeting while the party is on the wing. */
export interface SkyFight extends Drop {
  readonly foes: 'wing' | 'ground';
  readonly gusty: boolean;
  /** Standing orders, by side. Without one, the side's leader decides. */
  orders?: readonly (WingOrder | null)[];
}

/** The air's part of the state. It holds no secret, and is absent until the party first flies. */
export interface Sky {
  altitude: Altitude;
  /** It flies even in a wind that could bring it down. */
  daring: boolean;
  /** Today's visibility, in hexes. */
  horizon: number;
  fight?: SkyFight;
}

export type AirAction =
  | { type: 'buy-steed'; steed: SteedId }
  /** From a town or the open country, or from one height to another. */
  | { type: 'fly'; altitude: Height }
  | { type: 'wings'; order?: WingOrder }
  | { type: 'buy-air-ship' }
  | { type: 'alight' }
  | { type: 'dare-the-wind'; on: boolean };
