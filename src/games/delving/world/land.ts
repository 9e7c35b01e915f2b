/** One hex of the world, six miles across. */
import { type Hex, hexAt } from '../../../hex/index.ts';
import type { Landmark } from './landmarks.ts';
import { isInClouds } from './layers.ts';
import type { Country, EncounterTable } from './tables.ts';

export type Terrain = Country | 'sea';

/** Table 2.13 as it is read at sea. Water within three hexes of the mainland is never `ocean`. */
export type Waters = 'ocean' | 'coast' | 'reef' | 'storm';

/** What can be drawn of a hex. */
export interface Scenery {
  readonly at: Hex;
  readonly terrain: Terrain;
  /** Only at sea. */
  readonly waters?: Waters;
  /** Absent in the temperate lands. */
  readonly climate?: 'arctic' | 'tropical';
  /** The neighbours that its river, and its trails, join. At sea they are currents and seafaring routes. */
  readonly river: readonly Hex[];
  readonly trail: readonly Hex[];
  /** Absent where a river ends, or there is none. */
  readonly downstream?: Hex;
  /** The river can be crossed here. */
  readonly ford?: boolean;
  readonly landmark?: { readonly kind: Landmark['kind']; readonly name: string; readonly port?: boolean };
}

export interface Land extends Scenery {
  readonly landmark?: Landmark;
}

/** The town where play begins. */
export const HOME: Hex = hexAt(0, 0);

/** The column of Table 2.18 for the country itself. A shore seen from the sea counts as open. */
export function countryTable({ terrain, climate }: Pick<Scenery, 'terrain' | 'climate'>): EncounterTable {
  if (climate === 'arctic') return 'arctic';
  if (terrain === 'sea') return 'open';
  return climate === 'tropical' && terrain === 'wood' ? 'jungle' : terrain;
}

const WATER_NAMES = { ocean: 'Open ocean', coast: 'Coastal waters', reef: 'Reefs', storm: 'Stormy ocean' };
const NAMES = { open: 'Open country', wood: 'Woods', mountain: 'Mountains', desert: 'Desert', swamp: 'Swamp' };
const ARCTIC_NAMES = {
  open: 'Tundra',
  wood: 'Pine woods',
  mountain: 'Icy peaks',
  desert: 'Snowfield',
  swamp: 'Frozen bog',
};

const CLOUD_NAMES = {
  open: 'Vacant air',
  wood: 'Solid cloud',
  mountain: 'Floating peaks',
  desert: 'Thin cloud',
  swamp: 'Endless storm',
};

export function terrainName({ at, terrain, waters = 'ocean', climate }: Scenery): string {
  if (terrain === 'sea') return WATER_NAMES[waters];
  if (isInClouds(at)) return CLOUD_NAMES[terrain];
  if (climate === 'tropical' && terrain === 'wood') return 'Jungle';
  return (climate === 'arctic' ? ARCTIC_NAMES : NAMES)[terrain];
}
