/** Walking. A diagonal costs one step, and never cuts the corner of a wall, a column, a chasm or a shut door. */
import { type Cell, EAST, MAX_SIDE, NORTH, SOUTH, STRIDE, WEST, xOf, yOf } from './cell.ts';
import { canStand, FOOTING, type Ground, groundOf, SHUT_SHIFT } from './ground.ts';
import { type Door, doorBetween, doorId, doorWithId, type Dungeon } from './map.ts';

export interface Walk {
  /** The most steps to take. */
  readonly limit?: number;
  /** Squares that may not be entered, such as those with a figure in them. */
  readonly blocked?: (cell: Cell) => boolean;
  /** Squares that may be entered but not left. The start is not asked. */
  readonly stops?: (cell: Cell) => boolean;
  /** The shut doors to plan through; by default, none. Hidden doors are wall. */
  readonly through?: (door: Door) => boolean;
}

/** Straight steps come first, so that paths run straight where they can. */
const STEPS = [-STRIDE, 1, STRIDE, -1, 1 - STRIDE, 1 + STRIDE, STRIDE - 1, -STRIDE - 1] as const;
const CLOSED = 1 | (1 << SHUT_SHIFT);

function isClear(flags: Uint16Array, cell: Cell, side: number, step: number): boolean {
  return !((flags[cell] as number) & (side * CLOSED)) && ((flags[cell + step] as number) & FOOTING) !== 0;
}

function turnsClear(flags: Uint16Array, cell: Cell, sideX: number, sideY: number): boolean {
  const stepX = sideX === EAST ? 1 : -1;
  const stepY = sideY === SOUTH ? STRIDE : -STRIDE;
  return isClear(flags, cell + stepX, sideY, stepY) && isClear(flags, cell + stepY, sideX, stepX);
}

function opens({ flags, map }: Ground, cell: Cell, way: number, through: (door: Door) => boolean): boolean {
  const to = cell + (STEPS[way] as number);
  if ((flags[cell] as number) & (1 << way) || !((flags[to] as number) & FOOTING)) return false;
  const door = doorBetween(map, cell, to) ?? doorWithId(map, doorId(cell));
  return door !== undefined && through(door);
}

/** The ways out of a square, as bits that index `STEPS`. */
function exits(ground: Ground, cell: Cell, through?: Walk['through']): number {
  const { flags } = ground;
  let ways = 0;
  for (let way = 0; way < 4; way++) if (isClear(flags, cell, 1 << way, STEPS[way] as number)) ways |= 1 << way;
  if (ways & NORTH && ways & EAST && turnsClear(flags, cell, EAST, NORTH)) ways |= 16;
  if (ways & SOUTH && ways & EAST && turnsClear(flags, cell, EAST, SOUTH)) ways |= 32;
  if (ways & SOUTH && ways & WEST && turnsClear(flags, cell, WEST, SOUTH)) ways |= 64;
  if (ways & NORTH && ways & WEST && turnsClear(flags, cell, WEST, NORTH)) ways |= 128;
  const shut = ((flags[cell] as number) >> SHUT_SHIFT) & 0xf;
  if (through && shut) {
    for (let way = 0; way < 4; way++) if (shut & (1 << way) && opens(ground, cell, way, through)) ways |= 1 << way;
  }
  return ways;
}

/** The squares one step away. */
export function neighbours(ground: Ground, cell: Cell, through?: Walk['through']): Cell[] {
  const ways = exits(ground, cell, through);
  const cells: Cell[] = [];
  for (let way = 0; way < 8; way++) if (ways & (1 << way)) cells.push(cell + (STEPS[way] as number));
  return cells;
}

export function canStep(ground: Ground, from: Cell, to: Cell, through?: Walk['through']): boolean {
  const way = (STEPS as readonly number[]).indexOf(to - from);
  return way >= 0 && (exits(ground, from, through) & (1 << way)) !== 0;
}

interface Scratch {
  readonly queue: Int32Array;
  readonly steps: Int32Array;
  readonly cameFrom: Int32Array;
  /** A square has been reached if it holds the current search's number. */
  readonly stamps: Float64Array;
  search: number;
}

/** Searches reuse their tables. A callback may itself search, so there may be several sets. */
const spare: Scratch[] = [];

function withScratch<Result>(use: (scratch: Scratch) => Result): Result {
  const size = (MAX_SIDE + 1) * STRIDE;
  const table = (): Int32Array => new Int32Array(size);
  const scratch = spare.pop() ?? {
    queue: table(),
    steps: table(),
    cameFrom: table(),
    stamps: new Float64Array(size),
    search: 0,
  };
  const result = use(scratch);
  spare.push(scratch);
  return result;
}

/** Visits squares nearest first, until `visit` says that it has found what it wants. */
function spread(
  scratch: Scratch,
  ground: Ground,
  from: Cell,
  { limit = Infinity, blocked, stops, through }: Walk,
  visit: (cell: Cell, steps: number) => boolean,
): Cell | undefined {
  const { queue, steps, cameFrom, stamps } = scratch;
  const search = ++scratch.search;
  queue[0] = from;
  steps[from] = 0;
  stamps[from] = search;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head] as Cell;
    const taken = steps[cell] as number;
    if (visit(cell, taken)) return cell;
    if (taken >= limit || (taken > 0 && stops?.(cell))) continue;
    for (let way = 0, ways = exits(ground, cell, through); ways; way++, ways >>= 1) {
      const next = cell + (STEPS[way] as number);
      if (!(ways & 1) || stamps[next] === search) continue;
      stamps[next] = search;
      if (blocked?.(next)) continue;
      steps[next] = taken + 1;
      cameFrom[next] = cell;
      queue[tail++] = next;
    }
  }
  return undefined;
}

/** A shortest path to a square, or to the nearest that passes a test. It leaves out `from`. */
export function pathTo(
  ground: Ground,
  from: Cell,
  goal: Cell | ((cell: Cell) => boolean),
  walk: Walk = {},
): Cell[] | undefined {
  return withScratch((scratch) => {
    const end = spread(scratch, ground, from, walk, typeof goal === 'number' ? (cell) => cell === goal : goal);
    if (end === undefined) return undefined;
    const path: Cell[] = [];
    for (let cell = end; cell !== from; cell = scratch.cameFrom[cell] as Cell) path.push(cell);
    return path.reverse();
  });
}

/** The steps to every square within reach, nearest first and starting with `from`. */
export function reach(ground: Ground, from: Cell, walk: Walk = {}): Map<Cell, number> {
  const found = new Map<Cell, number>();
  withScratch((scratch) => spread(scratch, ground, from, walk, (cell, steps) => !found.set(cell, steps)));
  return found;
}

/** Every square where a figure could stand. */
export function floorCells(ground: Ground): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < ground.map.height; y++) {
    for (let cell = y * STRIDE; xOf(cell) < ground.map.width; cell++) if (canStand(ground, cell)) cells.push(cell);
  }
  return cells;
}

/** The map with every door open that passes the test, and the others as they start. */
export function groundWithOpen(map: Dungeon, opened: (door: Door) => boolean = () => true): Ground {
  return groundOf(map, { doors: Object.fromEntries(map.doors.filter(opened).map(({ id }) => [id, 'open'])) });
}

/** The parts of the map that are cut off from each other when these doors are open, largest first. */
export function regions(map: Dungeon, opened?: (door: Door) => boolean): Cell[][] {
  const ground = groundWithOpen(map, opened);
  const placed = new Uint8Array(ground.flags.length);
  const found: Cell[][] = [];
  for (const first of floorCells(ground)) {
    if (placed[first]) continue;
    const region = [...reach(ground, first).keys()];
    for (const cell of region) placed[cell] = 1;
    found.push(region);
  }
  return found.sort((a, b) => b.length - a.length);
}

/** On a known map: whether a side of this square leads on into the unknown, by an opening or a door. */
export function isFrontier({ flags, map }: Ground, cell: Cell): boolean {
  for (let way = 0; way < 4; way++) {
    const next = cell + (STEPS[way] as number);
    if (!((flags[cell] as number) & (1 << way)) && map.rows[yOf(next)]?.[xOf(next)] === ' ') return true;
  }
  return false;
}
