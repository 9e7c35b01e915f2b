/** The party's map. */
import { remembered } from '../../../core/memory.ts';
import { must } from '../../../core/errors.ts';
import type { Hex } from '../../../hex/index.ts';
import type { Sight } from '../engine/chapter.ts';
import type { DelvingState } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { isInClouds, type Land } from '../world/index.ts';
import { shireOf } from '../world/survey.ts';
import { editOverland, hexOf, overlandOf, reckonedHex } from './lands.ts';
import type { Charted, HexChart, WildsView } from './state.ts';

export const chartedAt = (chart: HexChart, hex: Hex): Charted | undefined => chart[shireOf(hex)]?.[hex];

export const everyCharted = (chart: HexChart): Charted[] =>
  Object.values(chart).flatMap((shire) => Object.values(shire));

/** What can be seen of a hex from outside it, drawn `astray` of where it is. */
export function sketchOf({ landmark, downstream, ...land }: Land, astray: Hex = 0): Charted {
  const moved = (hex: Hex): Hex => hex + astray;
  return {
    ...land,
    at: moved(land.at),
    river: land.river.map(moved),
    trail: land.trail.map(moved),
    ...(downstream !== undefined && { downstream: moved(downstream) }),
    ...(landmark && {
      landmark: { kind: landmark.kind, name: landmark.name, ...('port' in landmark && { port: landmark.port }) },
    }),
  };
}

/** Rubs out some hexes, then draws others. */
export function redraw(state: DelvingState, drawn: readonly Charted[], erased: readonly Hex[] = []): void {
  if (drawn.length + erased.length === 0) return;
  const { chart } = overlandOf(state);
  const touched: Record<Hex, Record<Hex, Charted>> = {};
  const page = (hex: Hex): Record<Hex, Charted> => (touched[shireOf(hex)] ??= { ...chart[shireOf(hex)] });
  for (const hex of erased) Reflect.deleteProperty(page(hex), hex);
  for (const hex of drawn) page(hex.at)[hex.at] = hex;
  editOverland(state, { chart: { ...chart, ...touched } });
}

const layers = new WeakMap<HexChart, Readonly<Record<'ground' | 'clouds', HexChart>>>();

function layersOf(chart: HexChart): Readonly<Record<'ground' | 'clouds', HexChart>> {
  const pages = (inClouds: boolean): HexChart =>
    Object.fromEntries(Object.entries(chart).filter(([shire]) => isInClouds(Number(shire)) === inClouds));
  const split = remembered(layers, chart, () => ({ ground: pages(false), clouds: pages(true) }));
  return split;
}

/** A party that has flown is shown the map of the ground or of the cloud tops, whichever it is on. */
function mapInUse(state: DelvingState): Pick<WildsView, 'chart' | 'leads' | 'below'> {
  const { chart, leads } = overlandOf(state);
  if (!state.sky) return { chart, leads };
  const [isUp, { ground, clouds }] = [isInClouds(hexOf(state)), layersOf(chart)];
  const marks = leads.filter(({ at }) => isInClouds(at) === isUp);
  return isUp ? { chart: clouds, leads: marks, below: ground } : { chart: ground, leads: marks };
}

export function wildsView(state: DelvingState, { seesAll }: Sight): WildsView | undefined {
  if (!state.wilds) return undefined;
  const { way, weather, daysOnTheMove, bound, ventured, stayed } = state.wilds;
  const { seed, changed } = overlandOf(state);
  const truth = seesAll ? { at: hexOf(state), seed, changed } : undefined;
  return { way, weather, daysOnTheMove, bound, ventured, stayed, at: reckonedHex(state), ...mapInUse(state), truth };
}

export const wildsIn = ({ wilds }: DelvingView): WildsView => must(wilds, 'a campaign');

/** The hex where the party believes it is. A town's is drawn only once the party has gone out of it. */
export const chartedHere = (view: DelvingView): Charted | undefined => chartedAt(wildsIn(view).chart, wildsIn(view).at);
