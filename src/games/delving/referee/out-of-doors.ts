/** The referee's overrulings on the hex map. */
import type { Spot } from '../../../core/edict.ts';
import { must, Refusal } from '../../../core/errors.ts';
import { distance, type Hex, hexAt } from '../../../hex/index.ts';
import { viewOf } from '../engine/seeing.ts';
import { halt } from '../explore/turns.ts';
import { PARTY } from '../model/creature.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { chartHexes, findBearings, lookAbout, standAt } from '../wilds/bearings.ts';
import { chartedAt } from '../wilds/chart.ts';
import { wayOf } from '../wilds/hooks.ts';
import { hexOf, keptWorld, landAt, landHere } from '../wilds/lands.ts';
import { hexesAbout } from '../world/index.ts';

/** In hexes: how far the referee's map reaches, and how much of it one reveal of the country shows. */
export const REFEREE_SEES = 9;
const COUNTRY = 3;
const FARTHEST_MOVE = 50;

export function moveOverland(game: Game, [q, r]: Spot): void {
  const { state, play } = game;
  const to = hexAt(q, r);
  const isHex = [q, r].every((part) => Number.isInteger(part) && Math.abs(part) < 4000);
  if (!isHex || distance(hexOf(state), to) > FARTHEST_MOVE)
    throw new Refusal(`Choose a hex within ${FARTHEST_MOVE} of the party.`);
  const [pace, land] = [wayOf(state).pace(viewOf(state, PARTY)), landAt(state, to)];
  const barred = pace(landHere(state), land);
  if (typeof barred === 'string' && typeof pace(land, land) === 'string') throw new Refusal(barred);
  play.tell({ type: 'overruled', what: 'moves the party' });
  halt(state);
  findBearings(game);
  standAt(state, to, to);
  lookAbout(game);
}

export function unchartedAreas({ wilds, campaign }: DelvingView): { id: string; name: string }[] {
  if (!wilds?.truth) return [];
  const { at, seed, changed } = wilds.truth;
  const world = keptWorld(seed, must(campaign).town);
  const blank = hexesAbout(at, REFEREE_SEES).filter((hex) => !chartedAt(wilds.chart, hex));
  const landmarks = blank.flatMap((hex) => {
    const { landmark } = changed[hex] ?? world(hex);
    return landmark ? { id: String(hex), name: landmark.name } : [];
  });
  const country = { id: 'country', name: `The country within ${COUNTRY} hexes` };
  return blank.some((hex) => distance(at, hex) <= COUNTRY) ? [country, ...landmarks] : landmarks;
}

/** A lost party is first put right, or it would draw the place where it is not. */
export function revealOverland(game: Game, area: string): void {
  const { state, play } = game;
  const hexes: Hex[] = area === 'country' ? hexesAbout(hexOf(state), COUNTRY) : hexesAbout(Number(area), 1);
  const name = area === 'country' ? 'the country round about' : landAt(state, Number(area)).landmark?.name;
  play.tell({ type: 'overruled', what: `draws ${name} on the party’s map` });
  findBearings(game);
  chartHexes(state, hexes);
}
