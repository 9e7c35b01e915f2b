/**
 * Makes a level to explore, empty of monsters and treasure. Every square is connected, and the way from the start
 * to the goal passes no door that is secret, locked or barred, and no portcullis.
 */
import type { Random } from '../../core/dice/dice.ts';
import { clamp } from '../../core/numbers.ts';
import { Canvas } from '../canvas.ts';
import { areaOf, beside, type Cell, COMPASS, type Rect } from '../cell.ts';
import { type Door, type DoorKind, type Dungeon, makeDoor, middleOf, type Room, type Stairs } from '../map.ts';
import { caveIn, type Chamber, furnish, junctionIn, roomIn } from './chambers.ts';
import { erode, isDoorway, passageBetween } from './passages.ts';
import { type Link, planDungeon, type Plot } from './plan.ts';

export const DUNGEON_STYLES = ['halls', 'caves', 'mixed'] as const;
export type DungeonStyle = (typeof DUNGEON_STYLES)[number];
export const MOST_ROOMS = 800;

export interface DungeonOptions {
  /** From 2 to `MOST_ROOMS`; 10 by default. They are keyed from "1", the entrance, outwards; the goal's is last. */
  readonly rooms?: number;
  readonly style?: DungeonStyle;
  /** The longest that a room's side may be, from 5 to 9 squares; 8 by default. */
  readonly roomSize?: number;
  /** The kinds of door that the game knows; by default, all. Any other becomes a plain door. */
  readonly doors?: readonly DoorKind[];
  /** How many stairs lead down; none by default. The first is in the goal's room. The start is always stairs up. */
  readonly stairsDown?: number;
}

const OPEN_DOORS: readonly DoorKind[] = ['door', 'door', 'door', 'door', 'arch', 'stuck'];
const DOORS: Readonly<Record<Link['role'], readonly DoorKind[]>> = {
  main: OPEN_DOORS,
  branch: [...OPEN_DOORS, 'locked'],
  spur: ['door', 'door', 'stuck', 'locked', 'locked', 'secret', 'secret'],
  loop: ['door', 'arch', 'barred', 'portcullis', 'secret', 'secret'],
};

/** Between two plots lie a wall, a gutter for passages to bend in, and another wall. */
const GAP = 3;
const MARGIN = 2;

/** Where each of a line of plots begins, and last, where one more would. */
function offsets(random: Random, count: number, longest: number): number[] {
  const starts = [MARGIN];
  while (starts.length <= count) starts.push((starts.at(-1) as number) + random.between(5, longest) + GAP);
  return starts;
}

/** Cuts a niche for stairs in a chamber's wall, or failing that, sets them on its floor. */
function stairsIn(random: Random, canvas: Canvas, { cells }: Chamber, leads: Stairs['leads'], taken: Stairs[]): Stairs {
  const floor = random.shuffled(
    cells.filter((cell) => canvas.is(cell, 'floor') && !taken.some(({ at }) => at === cell)),
  );
  for (const cell of floor) {
    for (const facing of COMPASS) {
      const at = beside(cell, facing);
      const walledIn = COMPASS.every((side) => beside(at, side) === cell || canvas.is(beside(at, side), 'rock'));
      if (!canvas.is(at, 'rock') || !walledIn) continue;
      canvas.paint(at, 'floor');
      return { at, leads, facing };
    }
  }
  return { at: floor[0] as Cell, leads };
}

export function generateDungeon(random: Random, options: DungeonOptions = {}): Dungeon {
  const { style = 'mixed', roomSize = 8, stairsDown = 0 } = options;
  const { plots, links } = planDungeon(random, clamp(options.rooms ?? 10, 2, MOST_ROOMS));
  const firstRow = Math.min(...plots.map(({ row }) => row));
  const longest = clamp(roomSize, 5, 9);
  const lefts = offsets(random, Math.max(...plots.map(({ column }) => column)) + 1, longest);
  const tops = offsets(random, Math.max(...plots.map(({ row }) => row)) - firstRow + 1, longest);
  const canvas = new Canvas((lefts.at(-1) as number) - GAP + MARGIN, (tops.at(-1) as number) - GAP + MARGIN);
  const rectOf = ({ column, row }: Plot): Rect => {
    const [left, right] = lefts.slice(column, column + 2) as [number, number];
    const [top, bottom] = tops.slice(row - firstRow, row - firstRow + 2) as [number, number];
    return [left, top, right - left - GAP, bottom - top - GAP];
  };

  // In a mixed dungeon the caves lie together, since a plot mostly takes after the one that it grew from.
  const natural = new Set<Plot | undefined>();
  const chambers = new Map<Plot, Chamber>();
  for (const plot of plots) {
    const isCave = style === 'mixed' ? random.chance(natural.has(plot.parent) ? 0.6 : 0.2) : style === 'caves';
    if (isCave) natural.add(plot);
    const hollow = isCave ? caveIn : roomIn;
    const dig = plot.role === 'junction' ? junctionIn : hollow;
    const chamber = dig(random, rectOf(plot), plot.role === 'goal');
    for (const cell of chamber.cells) canvas.paint(cell, 'floor');
    chambers.set(plot, chamber);
  }
  const chamberOf = (plot: Plot): Chamber => chambers.get(plot) as Chamber;

  const passages = links.map((link) => {
    const { from, to } = link;
    const [near, far] = from.column + from.row < to.column + to.row ? [from, to] : [to, from];
    const eastwards = near.row === far.row;
    const gutter = rectOf(far)[eastwards ? 0 : 1] - 2;
    const cells = passageBetween(random, chamberOf(near), chamberOf(far), eastwards, gutter);
    for (const cell of cells) canvas.paint(cell, 'floor');
    return { link, cells: near === from ? cells : cells.reverse() };
  });

  const doors: Door[] = [];
  const tunnels: Cell[][] = [];
  const hang = (kind: DoorKind, cells: readonly Cell[]): void => {
    const at = cells.find((cell) => isDoorway(canvas, cell));
    if (at === undefined || doors.some((door) => door.at === at)) return;
    doors.push(makeDoor(options.doors?.includes(kind) === false ? 'door' : kind, at));
  };
  const isBuilt = (plot: Plot): boolean => plot.role !== 'junction' && !natural.has(plot);
  for (const { link, cells } of passages) {
    const kind = random.pick(DOORS[link.role]);
    if (kind === 'secret') {
      hang(kind, cells);
      if (link.role === 'loop') hang(kind, cells.toReversed());
    } else if (isBuilt(link.to)) {
      hang(kind, cells.toReversed());
      if (isBuilt(link.from) && cells.length > 4 && random.chance(0.4)) hang(random.pick(['arch', 'door']), cells);
    } else if (isBuilt(link.from)) hang(kind, cells);
    else if (natural.has(link.from) || natural.has(link.to)) tunnels.push(cells);
  }
  const doorposts = new Set(doors.flatMap(({ at }) => COMPASS.map((side) => beside(at, side))));
  for (const tunnel of tunnels) erode(random, canvas, tunnel, doorposts);
  for (const chamber of chambers.values()) furnish(random, canvas, chamber);

  const rank = (plot: Plot): number => (plot.role === 'goal' ? plots.length : plot.depth);
  const keyed = plots
    .filter(({ role }) => role !== 'junction')
    .sort((a, b) => rank(a) - rank(b))
    .map(chamberOf);
  const stairs = [stairsIn(random, canvas, keyed[0] as Chamber, 'up', [])];
  const exits = [...keyed.slice(-1), ...random.shuffled(keyed.slice(1, -1))].slice(0, stairsDown);
  for (const chamber of exits) stairs.push(stairsIn(random, canvas, chamber, 'down', stairs));
  const rooms = keyed.map(({ shape, cells }, index): Room => ({
    key: String(index + 1),
    shape: shape as Room['shape'],
    area: areaOf(cells),
  }));
  const map: Dungeon = { ...canvas.finish(), doors, stairs, rooms, notes: [], start: stairs[0]?.at };
  return { ...map, goal: middleOf(map, rooms.at(-1) as Room) };
}
