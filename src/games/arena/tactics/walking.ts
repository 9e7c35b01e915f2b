/** How far it is round the walls. */
import { gridOf, type Hex, spreadFrom } from '../../../hex/index.ts';
import type { Scene } from '../state.ts';

const NO_WAY = 0xffff;
/** A map's tables are forgotten when they hold this many entries in all. */
const MOST_ENTRIES = 2_000_000;

const tablesByMap = new WeakMap<readonly Hex[], Map<Hex, Uint16Array>>();

/** Counts the steps from any hex to a goal, as if nobody stood in the way. */
export function stepsTo({ map: { hexes } }: Pick<Scene, 'map'>, goal: Hex): (hex: Hex) => number {
  const grid = gridOf(hexes);
  let tables = tablesByMap.get(hexes);
  if (!tables || tables.size * hexes.length > MOST_ENTRIES) tablesByMap.set(hexes, (tables = new Map()));
  let table = tables.get(goal);
  if (!table) {
    tables.set(goal, (table = new Uint16Array(hexes.length).fill(NO_WAY)));
    for (const [hex, steps] of spreadFrom(grid, [goal])) table[grid.indexOf(hex)] = Math.min(steps, NO_WAY);
  }
  return (hex) => table[grid.indexOf(hex)] ?? NO_WAY;
}
