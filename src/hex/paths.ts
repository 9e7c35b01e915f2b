import type { Grid } from './grid.ts';
import { angleBetween, type Hex, neighbor, stepDirection } from './hex.ts';

/** The end of a path, linked back to its start. */
export interface Trail {
  readonly hex: Hex;
  readonly cost: number;
  readonly previous: Trail | null;
}

/** The hexes entered along a trail, in order. */
export function pathOf(trail: Trail): Hex[] {
  const path: Hex[] = [];
  for (let at = trail; at.previous; at = at.previous) path.push(at.hex);
  return path.reverse();
}

/**
 * The cheapest trail to each hex within a budget, cheapest first. `extend` offers the trails that lead on from one;
 * each must cost a whole number, and more than the trail that it extends.
 */
export function cheapestTrails<T extends Trail>(
  grid: Grid,
  start: T,
  budget: number,
  extend: (trail: T, offer: (next: T) => void, best: (hex: Hex) => number) => void,
): T[] {
  const bestAt = new Array<T | undefined>(grid.hexes.length);
  const byCost: T[][] = [];
  const best = (hex: Hex): number => {
    const index = grid.indexOf(hex);
    return index < 0 ? 0 : (bestAt[index]?.cost ?? budget + 1);
  };
  const offer = (next: T): void => {
    if (next.cost >= best(next.hex)) return;
    bestAt[grid.indexOf(next.hex)] = next;
    (byCost[next.cost] ??= []).push(next);
  };
  offer(start);
  const trails: T[] = [];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const trail of byCost[cost] ?? []) {
      if (bestAt[grid.indexOf(trail.hex)] !== trail) continue;
      trails.push(trail);
      if (cost < budget) extend(trail, offer, best);
    }
  }
  return trails;
}

/** Every hex that can be walked to from these, nearest first, with the number of steps. */
export function spreadFrom(grid: Grid, starts: readonly Hex[]): Map<Hex, number> {
  const steps = new Map(starts.map((hex) => [hex, 0]));
  for (const [hex, count] of steps) {
    for (let direction = 0; direction < 6; direction++) {
      const next = neighbor(hex, direction);
      if (grid.has(next) && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

/** Whether the last three hexes entered make a straight line: along a row, or zigzagging across the grain. */
export function endsStraight(start: Hex, path: readonly Hex[]): boolean {
  if (path.length < 3) return false;
  const at = (back: number): Hex => path[path.length - 1 - back] ?? start;
  const last = stepDirection(at(1), at(0));
  return stepDirection(at(3), at(2)) === last && angleBetween(stepDirection(at(2), at(1)), last) <= 1;
}
