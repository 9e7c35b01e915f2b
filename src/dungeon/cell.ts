/** A square, as one number that means the same on every map. x runs east and y south, from 0. */
export type Cell = number;

export const MAX_SIDE = 500;
/** The difference between a cell and the one south of it. */
export const STRIDE = 512;

export const cellAt = (x: number, y: number): Cell => y * STRIDE + x;
export const xOf = (cell: Cell): number => cell & (STRIDE - 1);
export const yOf = (cell: Cell): number => cell >> 9;
export const pointOf = (cell: Cell): [x: number, y: number] => [xOf(cell), yOf(cell)];

/** In steps, with a diagonal counting one, and walls ignored. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
}

export const COMPASS = ['north', 'east', 'south', 'west'] as const;
export type Compass = (typeof COMPASS)[number];

/** A square's four sides, as the bits of a mask. */
export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const SIDE_BIT: Readonly<Record<Compass, number>> = { north: NORTH, east: EAST, south: SOUTH, west: WEST };
export const OPPOSITE: Readonly<Record<Compass, Compass>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};
const OFFSET: Readonly<Record<Compass, number>> = { north: -STRIDE, east: 1, south: STRIDE, west: -1 };

/** The square across one side. Past the map's edge it is a cell that no map holds. */
export const beside = (cell: Cell, side: Compass): Cell => cell + OFFSET[side];

/** The side of `from` that it shares with `to`, if they share one. */
export function sideTowards(from: Cell, to: Cell): Compass | undefined {
  return COMPASS.find((side) => beside(from, side) === to);
}

export type Rect = readonly [x: number, y: number, width: number, height: number];

export function cellsIn(area: readonly Rect[]): Cell[] {
  const cells: Cell[] = [];
  for (const [left, top, width, height] of area) {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) cells.push(cellAt(x, y));
  }
  return cells;
}

/** Covers exactly these squares with few rectangles. */
export function areaOf(cells: Iterable<Cell>): Rect[] {
  const left = new Set([...cells].sort((a, b) => a - b));
  const area: Rect[] = [];
  for (const corner of left) {
    let width = 1;
    while (left.has(corner + width)) width++;
    const rowFits = (start: Cell): boolean => {
      for (let across = 0; across < width; across++) if (!left.has(start + across)) return false;
      return true;
    };
    let height = 1;
    while (rowFits(corner + height * STRIDE)) height++;
    const rect: Rect = [xOf(corner), yOf(corner), width, height];
    for (const cell of cellsIn([rect])) left.delete(cell);
    area.push(rect);
  }
  return area;
}
