/** "Aerial Encounters". */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import type { Approach } from '../encounter/meeting.ts';
import { chance } from '../engine/game.ts';
import { type Band, NON_PLAYER_PARTY, rollBand } from '../monsters/bands.ts';
import { findSpecies } from '../monsters/bestiary.ts';
import { pluralOf } from '../monsters/species.ts';
import { windOf } from '../sea/wind.ts';
import type { DelvingState, Game } from '../state.ts';
import { hexOf, wildsOf } from '../wilds/lands.ts';
import { encounterTable } from '../wilds/overland.ts';
import { confront, outdoorDepth, throwForBand, wander } from '../wilds/wanderers.ts';
import { isRain } from '../wilds/weather.ts';
import { isInClouds, type Land, WILDERNESS_ENCOUNTERS } from '../world/index.ts';
import { isOverSea } from './clouds.ts';
import type { SkyFight } from './state.ts';
import { AERIAL_ENCOUNTERS, type SkyTable } from './tables.ts';

const RIDERS_ON = 5;

/** A row of Table 2.25. Riders are men, one to each beast. */
export function rollFlight(random: Random, row: string, depth: number): Band {
  const band = rollBand(random, row.replace(/[?!]$/, ''), { depth });
  const ridden = row.endsWith('!') || (row.endsWith('?') && random.between(1, 6) >= RIDERS_ON);
  if (!ridden) return band;
  const men = rollBand(random, 'men', { depth });
  const name = `${pluralOf(men.monster)} and their mounts`;
  return { ...men, count: band.count, name, steeds: band.monster };
}

export function isAboveTheClouds(state: DelvingState): boolean {
  const { weather } = wildsOf(state);
  return state.sky?.altitude === 'high' && (weather === 'overcast' || isRain(weather));
}

function skyTable(state: DelvingState, { at, terrain }: Land): SkyTable {
  if (isInClouds(at) ? terrain !== 'open' && terrain !== 'mountain' : isAboveTheClouds(state)) return 'clouds';
  return terrain === 'mountain' ? 'peaks' : 'sky';
}

export const canFly = ({ monster, steeds }: Band): boolean =>
  findSpecies(steeds ?? monster)?.types.includes('flier') === true;

/** Those to whom Table 2.25 gives air ships. */
export const sailsTheAir = ({ monster }: Band): boolean =>
  monster === NON_PLAYER_PARTY || monster === 'elf' || findSpecies(monster)?.types.includes('man') === true;

export function meetAloft(game: Game, band: Band, foes: SkyFight['foes'], approach: Approach = {}): void {
  const { state } = game;
  const sky = must(state.sky);
  const isOnCloud = foes === 'ground' && isInClouds(hexOf(state));
  const [overSea, gusty] = [isOverSea(state) && !isOnCloud, windOf(state).force === 'strong'];
  sky.fight = { altitude: foes === 'ground' ? 'low' : sky.altitude, overSea, gusty, foes };
  const aloft = canFly(band) ? 'on the wing' : 'in an air ship';
  confront(game, band, { ...approach, doing: foes === 'ground' ? 'down below' : aloft });
}

/** A party at roost meets what any traveller would, and one that flies low does so half the time. */
export function encounterAloft(game: Game, land: Land): void {
  const { state, play } = game;
  const { day, movedOn } = wildsOf(state);
  const surface =
    land.terrain === 'sea' || isInClouds(land.at) ? undefined : WILDERNESS_ENCOUNTERS[encounterTable(land)];
  const die = (sides: number, why: string): number => play.dice.roll(1, sides, { why, secret: true }).total;
  if (surface && movedOn !== day) return wander(game, surface, { doing: 'near the roost' });
  if (surface && state.sky?.altitude === 'low' && die(6, 'for below or aloft') <= 3) {
    const band = throwForBand(game, surface);
    return meetAloft(game, band, canFly(band) ? 'wing' : 'ground');
  }
  const table = skyTable(state, land);
  const row = must(AERIAL_ENCOUNTERS[table][die(20, 'for the encounter table') - 1]);
  const band = rollFlight(chance(game), row, outdoorDepth(state));
  const hasAirShip = table !== 'peaks' && sailsTheAir(band);
  meetAloft(game, band, canFly(band) || hasAirShip ? 'wing' : 'ground');
}
