/** Rivers and trails. They cross a border at a gate that both shires work out alike, so neither needs the other. */
import { must } from '../../../core/errors.ts';
import { type Hex, hexAt, neighbors, qOf } from '../../../hex/index.ts';
import { cheapestWay } from './cheapest.ts';
import type { Terrain } from './land.ts';
import type { KeyedDice, Relief } from './relief.ts';
import { HALF, type Plot, type Plots, SHIRE } from './survey.ts';

export interface Shire {
  readonly dice: KeyedDice;
  readonly relief: Relief;
  readonly middle: Hex;
  readonly plots: Plots;
}

const BORDERS = [hexAt(1, 0), hexAt(-1, 0), hexAt(0, 1), hexAt(0, -1)];

/** The hexes on either side of a border, which `step` crosses. */
function gate({ dice, middle }: Shire, by: string, step: Hex): { inside: Hex; outside: Hex } {
  const along = qOf(step) === 0 ? hexAt(1, 0) : hexAt(0, 1);
  const border = Math.min(middle, middle + SHIRE * step);
  const inside = middle + HALF * step + along * dice(`${by} gate ${border} ${along}`).between(1 - HALF, HALF - 1);
  return { inside, outside: inside + step };
}

/** Joins a hex to the nearest that will do, if there is a way within the shire. */
function lay(
  { plots }: Shire,
  by: 'river' | 'trail',
  from: Hex,
  isEnd: (plot: Plot) => boolean,
  cost: (plot: Plot) => number,
): void {
  const plotAt = (hex: Hex): Plot => must(plots.get(hex));
  const way = cheapestWay(
    from,
    (hex) => isEnd(plotAt(hex)),
    (_, hex) => (plots.has(hex) ? cost(plotAt(hex)) + plotAt(hex).roughness : Infinity),
  );
  let before = plotAt(from);
  for (const plot of (way ?? []).map(plotAt)) {
    before[by].push(plot.at);
    plot[by].push(before.at);
    if (by === 'river') before.downstream = plot.at;
    before = plot;
  }
}

/** The step to the lowest shire beside this one, if any is lower. */
function drainOf({ heightAt }: Relief, middle: Hex): Hex | undefined {
  const beyond = (step: Hex): number => heightAt(middle + SHIRE * step);
  return BORDERS.filter((step) => beyond(step) < heightAt(middle)).sort((a, b) => beyond(a) - beyond(b))[0];
}

const ROUND_AN_ISLAND = 50;
const RIVER_COST: Readonly<Record<Terrain, number>> = { sea: 0, open: 3, wood: 3, swamp: 2, desert: 8, mountain: 9 };

/** Rivers begin in mountains, and run from shire to lower shire until a swamp or the sea takes them. */
export function layRivers(shire: Shire): void {
  const { relief, middle, plots } = shire;
  const byHeight = [...plots.values()].sort((a, b) => relief.heightAt(a.at) - relief.heightAt(b.at));
  const drain = drainOf(relief, middle);
  const outlet = drain === undefined ? undefined : gate(shire, 'river', drain);
  const mouth = must(outlet ? plots.get(outlet.inside) : byHeight.find(({ holds }) => !holds));
  if (outlet) mouth.river.push((mouth.downstream = outlet.outside));
  else if (mouth.terrain !== 'sea') mouth.terrain = 'swamp';
  const cost = ({ features, terrain, island }: Plot): number =>
    (features.includes('river') ? 0 : RIVER_COST[terrain]) + (island ? ROUND_AN_ISLAND : 0);
  const flow = (from: Hex): void => lay(shire, 'river', from, (plot) => plot === mouth || plot.river.length > 0, cost);
  const inlets = BORDERS.filter((step) => drainOf(relief, middle + SHIRE * step) === -step);
  for (const { inside, outside } of inlets.map((step) => gate(shire, 'river', step))) {
    flow(inside);
    must(plots.get(inside)).river.push(outside);
  }
  const spring = byHeight.findLast(({ terrain }) => terrain === 'mountain');
  if (spring) flow(spring.at);
  for (const { at, features, island } of byHeight) if (features.includes('ford') && !island) flow(at);
}

const TRAIL_COST: Readonly<Record<Terrain, number>> = { sea: 2, open: 2, wood: 4, swamp: 7, desert: 5, mountain: 8 };

export const hasFord = ({ terrain, river, trail, features, holds }: Plot): boolean =>
  terrain !== 'sea' && river.length > 0 && (trail.length > 0 || features.includes('ford') || holds !== undefined);

/** Where a walker can get to from the trails. */
function walkable(plots: Plots): Set<Hex> {
  const reached = new Set(
    [...plots.values()].filter(({ trail, terrain }) => terrain !== 'sea' && trail.length > 0).map(({ at }) => at),
  );
  const isOpen = (plot: Plot | undefined): boolean =>
    !!plot && plot.terrain !== 'sea' && plot.terrain !== 'mountain' && (plot.river.length === 0 || hasFord(plot));
  for (const at of reached) for (const next of neighbors(at)) if (isOpen(plots.get(next))) reached.add(next);
  return reached;
}

/** Trails on the mainland, or routes at sea: between the gates, the towns, and wherever Table 2.14 puts one. */
export function layTrails(shire: Shire, atSea: boolean): void {
  const { plots, relief } = shire;
  const suits = (hex: Hex): boolean => relief.heightAt(hex) < 0 === atSea;
  const usable = new Set([...plots.values()].filter(({ at }) => suits(at)));
  const gates = BORDERS.map((step) => gate(shire, 'trail', step)).filter(
    ({ inside, outside }) => suits(inside) && suits(outside),
  );
  const cost = (plot: Plot): number => {
    if (!usable.has(plot)) return Infinity;
    if (plot.island) return ROUND_AN_ISLAND;
    if (atSea) return plot.waters === 'reef' || plot.waters === 'storm' ? 9 : TRAIL_COST.sea;
    return plot.holds === 'village' || plot.features.includes('ford')
      ? 0
      : TRAIL_COST[plot.terrain] + 2 * plot.river.length;
  };
  const joined = new Set<Hex>();
  const serve = (stop: Hex): void => {
    lay(shire, 'trail', stop, ({ at, trail }) => joined.has(at) || trail.length > 0, cost);
    joined.add(stop);
  };
  for (const { at, features, holds } of usable) if (features.includes('trail') || holds === 'town') serve(at);
  for (const { inside } of gates) serve(inside);
  for (const { inside, outside } of gates) must(plots.get(inside)).trail.push(outside);
  if (atSea) return;
  const reached = walkable(plots);
  for (const { at, holds } of usable) if (holds && !reached.has(at)) serve(at);
}
