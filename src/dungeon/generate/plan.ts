/** A dungeon's outline, before any digging: which plots of a coarse lattice hold a place, and which are joined. */
import type { Random } from '../../core/dice/dice.ts';
import { maxBy } from '../../core/lists.ts';

export interface Plot {
  readonly column: number;
  readonly row: number;
  /** The plot that it grew from, which is nearer the entrance. */
  readonly parent?: Plot;
  readonly depth: number;
  /** A junction is only a meeting of passages. */
  role: 'entrance' | 'goal' | 'room' | 'junction';
}

export interface Link {
  readonly from: Plot;
  readonly to: Plot;
  /** `main` links lead from the entrance to the goal, and a `spur` is the only way into a dead end. */
  readonly role: 'main' | 'branch' | 'spur' | 'loop';
}

export interface Plan {
  readonly plots: readonly Plot[];
  readonly links: readonly Link[];
}

const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const keyOf = (column: number, row: number): number => row * 1000 + column;

/** Grows a tree, mostly from its newest plots, so that it runs deep as well as wide. */
function grow(random: Random, count: number): Map<number, Plot> {
  const rows = Math.max(2, Math.round(Math.sqrt(count * 0.9)));
  const columns = Math.ceil((count * 1.2) / rows);
  const entrance: Plot = { column: 0, row: random.below(rows), depth: 0, role: 'entrance' };
  const plots = new Map([[keyOf(0, entrance.row), entrance]]);
  const growing = [entrance];
  while (plots.size < count) {
    const index = random.chance(0.55) ? growing.length - 1 : random.below(growing.length);
    const parent = growing[index] as Plot;
    const free = WAYS.map(([across, down]) => ({ column: parent.column + across, row: parent.row + down })).filter(
      ({ column, row }) => column >= 0 && column < columns && row >= 0 && row < rows && !plots.has(keyOf(column, row)),
    );
    if (free.length === 0) {
      growing.splice(index, 1);
      continue;
    }
    const plot: Plot = { ...random.pick(free), parent, depth: parent.depth + 1, role: 'room' };
    plots.set(keyOf(plot.column, plot.row), plot);
    growing.push(plot);
  }
  return plots;
}

/** Neighbours that the tree leaves apart. None leads into the goal, so that it stays at the far end. */
function shortCuts(lattice: Map<number, Plot>): Link[] {
  return [...lattice.values()].flatMap((from) =>
    [lattice.get(keyOf(from.column + 1, from.row)), lattice.get(keyOf(from.column, from.row + 1))].flatMap((to) =>
      to && to.parent !== from && from.parent !== to && to.role !== 'goal' && from.role !== 'goal'
        ? [{ from, to, role: 'loop' as const }]
        : [],
    ),
  );
}

export function planDungeon(random: Random, rooms: number): Plan {
  const junctions = Math.floor(rooms / 5);
  const lattice = grow(random, rooms + junctions);
  const plots = [...lattice.values()];
  const goal = maxBy(plots, (plot) => plot.depth);
  goal.role = 'goal';
  const main = new Set<Plot>();
  for (let plot: Plot | undefined = goal; plot; plot = plot.parent) main.add(plot);
  const loops = random.shuffled(shortCuts(lattice)).slice(0, Math.ceil(rooms / 4));
  const passedThrough = new Set([...plots.map(({ parent }) => parent), ...loops.flatMap(({ from, to }) => [from, to])]);
  const ordinary = random.shuffled(plots.filter(({ role }) => role === 'room'));
  ordinary.sort((a, b) => Number(passedThrough.has(b)) - Number(passedThrough.has(a)));
  for (const plot of ordinary.slice(0, junctions)) plot.role = 'junction';
  const sideRole = (plot: Plot): Link['role'] => (passedThrough.has(plot) ? 'branch' : 'spur');
  const tree = plots.flatMap((to): Link[] =>
    to.parent ? [{ from: to.parent, to, role: main.has(to) ? 'main' : sideRole(to) }] : [],
  );
  return { plots, links: [...tree, ...loops] };
}
