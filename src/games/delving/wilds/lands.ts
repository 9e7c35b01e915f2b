/** The true land of a campaign, and where the party is on it. */
import { must } from '../../../core/errors.ts';
import type { Hex } from '../../../hex/index.ts';
import type { DelvingState } from '../state.ts';
import type { Place } from '../unions.ts';
import { HOME, type Land, type World, worldOf } from '../world/index.ts';
import type { Overland, Trove, Wilds } from './state.ts';

export const ON_LAND = 'land';

export function newWilds(): Wilds {
  const days = { day: 0, movedOn: 0, daysOnTheMove: 0, daysAtRest: 0 };
  return {
    way: ON_LAND,
    weather: 'clear',
    ventured: false,
    stayed: false,
    ...days,
    checks: 0,
    astray: 0,
    misdrawn: [],
  };
}

export const newOverland = (seed: string): Overland => ({ seed, changed: {}, troves: {}, chart: {}, leads: [] });

export const wildsOf = (state: DelvingState): Wilds => must(state.wilds, 'a campaign');
export const overlandOf = (state: DelvingState): Overland => must(state.atlas.overland, 'a campaign');

export function editOverland(state: DelvingState, change: Partial<Overland>): void {
  state.atlas = { ...state.atlas, overland: { ...overlandOf(state), ...change } };
}

const WORLDS_KEPT = 16;
const worlds = new Map<string, World>();

/** A world can always be made again, so only the latest few are kept. */
export function keptWorld(seed: string, homeName: string): World {
  const key = `${seed}\n${homeName}`;
  const known = worlds.get(key);
  if (known) return known;
  if (worlds.size >= WORLDS_KEPT) worlds.delete(must(worlds.keys().next().value));
  const world = worldOf(seed, homeName);
  worlds.set(key, world);
  return world;
}

export function landAt(state: DelvingState, hex: Hex): Land {
  const { seed, changed } = overlandOf(state);
  return changed[hex] ?? keptWorld(seed, must(state.campaign).town)(hex);
}

/** The party's map shows the change when it next sees the hex. */
export function editLand(state: DelvingState, hex: Hex, change: Partial<Land>): void {
  editOverland(state, { changed: { ...overlandOf(state).changed, [hex]: { ...landAt(state, hex), ...change } } });
}

export function setTrove(state: DelvingState, hex: Hex, trove: Trove | undefined): void {
  const troves = { ...overlandOf(state).troves };
  if (trove) troves[hex] = trove;
  else Reflect.deleteProperty(troves, hex);
  editOverland(state, { troves });
}

/** Where the party truly is, whether in a town, underground or out of doors. */
export function hexOf(state: DelvingState, place: Place = state.place): Hex {
  if (place.kind === 'dungeon') return hexOf(state, must(state.atlas.sites[place.site]).exit);
  if (place.kind === 'affray') return hexOf(state, place.back);
  return (place.kind === 'field' ? undefined : place.at) ?? HOME;
}

export const landHere = (state: DelvingState): Land => landAt(state, hexOf(state));

/** Where it believes it is. */
export const reckonedHex = (state: DelvingState): Hex =>
  hexOf(state) + (state.place.kind === 'wilds' ? wildsOf(state).astray : 0);
