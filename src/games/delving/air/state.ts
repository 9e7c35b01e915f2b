import type { Drop } from './falling.ts';
import type { Altitude } from './fliers.ts';
import type { SteedId } from './eyrie.ts';

/** A meeting while the party is on the wing. */
export interface SkyFight extends Drop {
  readonly foes: 'wing' | 'ground';
  readonly gusty: boolean;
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
  /** From a town or the open country, or from one altitude to the other. */
  | { type: 'fly'; altitude: Altitude }
  | { type: 'alight' }
  | { type: 'dare-the-wind'; on: boolean };
