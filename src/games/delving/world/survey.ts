/** Tables 2.13 and 2.14, thrown for a shire at a time: a block of hexes with dice of its own. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { distance, type Hex, hexAt, neighbors, qOf, rOf } from '../../../hex/index.ts';
import { HOME, type Terrain, type Waters } from './land.ts';
import type { Landmark } from './landmarks.ts';
import type { Relief } from './relief.ts';
import { type Country, type Feature, rollFeatures, terrainFor } from './tables.ts';

export const SHIRE = 9;
export const HALF = (SHIRE - 1) / 2;

/** The middle of a hex's shire. */
export const shireOf = (hex: Hex): Hex =>
  hexAt(SHIRE * Math.round(qOf(hex) / SHIRE), SHIRE * Math.round(rOf(hex) / SHIRE));

/** The hexes within so many of one, itself included. */
export function hexesAbout(middle: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let r = -radius; r <= radius; r++)
    for (let q = Math.max(-radius, -radius - r); q <= Math.min(radius, radius - r); q++)
      hexes.push(middle + hexAt(q, r));
  return hexes;
}

/** A hex while its shire is being made. */
export interface Plot {
  readonly at: Hex;
  terrain: Terrain;
  readonly waters?: Waters;
  readonly island: boolean;
  readonly onTheSea: boolean;
  readonly features: readonly Feature[];
  holds?: Landmark['kind'];
  /** Bends the ways that pass through it. */
  readonly roughness: number;
  readonly river: Hex[];
  readonly trail: Hex[];
  downstream?: Hex;
}
export type Plots = ReadonlyMap<Hex, Plot>;

const FRESH_THROWS = 5;
const COASTAL_HEXES = 3;

/** A few hexes are thrown for afresh, and the rest spread from them, each beside one that is known. */
function rollCountry(random: Random, middle: Hex): Map<Hex, Country> {
  const span = Array.from({ length: SHIRE }, (_, index) => index - HALF);
  const hexes = new Set(span.flatMap((r) => span.map((q) => middle + hexAt(q, r))));
  const country = new Map<Hex, Country>();
  const settle = (at: Hex, beside?: Country): void =>
    void country.set(at, at === HOME ? 'open' : terrainFor(random.roll(2, 6).total, beside));
  for (const at of new Set([middle, ...random.shuffled([...hexes]).slice(0, FRESH_THROWS)])) settle(at);
  for (const [at, beside] of country)
    for (const next of neighbors(at)) if (hexes.has(next) && !country.has(next)) settle(next, beside);
  return country;
}

/** Half of all lairs are dungeons, and a third of the villages on the shore have grown into ports. */
function holding(random: Random, features: readonly Feature[], onTheSea: boolean): Plot['holds'] {
  const kind = (['town', 'village', 'stronghold', 'lair'] as const).find((each) => features.includes(each));
  if (kind === 'lair' && random.chance(1 / 2)) return 'dungeon';
  return kind === 'village' && onTheSea && random.chance(1 / 3) ? 'town' : kind;
}

const WATERS = { open: 'ocean', wood: 'coast', mountain: 'reef', desert: 'coast', swamp: 'storm' } as const;

function plotOf(random: Random, at: Hex, country: Country, isSea: (hex: Hex) => boolean): Plot {
  const rolled = rollFeatures(random, country);
  const plot = { at, island: false, roughness: 2 * random.fraction(), river: [], trail: [] };
  if (!isSea(at)) {
    const onTheSea = neighbors(at).some(isSea);
    return { ...plot, terrain: country, onTheSea, features: rolled, holds: holding(random, rolled, onTheSea) };
  }
  const isWithin = (hexes: number): boolean => !hexesAbout(at, hexes).every(isSea);
  if (isWithin(1)) return { ...plot, terrain: 'sea', waters: 'coast', onTheSea: true, features: [] };
  const features = rolled.filter((feature) => feature !== 'village');
  const holds = holding(random, features, true);
  // Whatever is built at sea is given a rock to stand on.
  if (holds || country === 'desert')
    return { ...plot, terrain: random.pick(['open', 'wood']), island: true, onTheSea: true, features, holds };
  const waters = country === 'open' && isWithin(COASTAL_HEXES) ? 'coast' : WATERS[country];
  return { ...plot, terrain: 'sea', waters, onTheSea: true, features };
}

/** "The principal features should be placed thoughtfully": home, a port, and a dungeon a day or two away. */
function placeHomeland(random: Random, plots: Plots): void {
  const mainland = [...plots.values()].filter(({ terrain, island }) => terrain !== 'sea' && !island);
  const shore = mainland.filter(({ onTheSea }) => onTheSea).sort((a, b) => distance(HOME, a.at) - distance(HOME, b.at));
  const ruin = random.pick(mainland.filter(({ at, onTheSea }) => distance(HOME, at) === 3 && !onTheSea));
  must(plots.get(HOME)).holds = 'town';
  Object.assign(must(shore[0]), { terrain: 'open', holds: 'town' });
  Object.assign(ruin, { terrain: ruin.terrain === 'mountain' ? 'wood' : ruin.terrain, holds: 'dungeon' });
}

export function survey(random: Random, relief: Relief, middle: Hex): Plots {
  const isSea = (hex: Hex): boolean => relief.heightAt(hex) < 0;
  const plots = new Map(
    [...rollCountry(random, middle)].map(([at, country]) => [at, plotOf(random, at, country, isSea)]),
  );
  if (middle === HOME) placeHomeland(random, plots);
  return plots;
}
