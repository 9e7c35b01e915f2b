/** The shapes of rooms, and what lies in them. */
import type { Random } from '../../core/dice/dice.ts';
import type { Canvas } from '../canvas.ts';
import { beside, type Cell, cellAt, cellsIn, COMPASS, type Rect, STRIDE, xOf, yOf } from '../cell.ts';
import type { Room } from '../map.ts';

export interface Chamber {
  readonly shape: NonNullable<Room['shape']> | 'junction';
  readonly bounds: Rect;
  readonly cells: readonly Cell[];
}

function within(random: Random, [x, y, width, height]: Rect, wide: number, high: number): Rect {
  return [x + random.between(0, width - wide), y + random.between(0, height - high), wide, high];
}

/** A blob whose edge swells and shrinks. Only what is joined to its middle is kept. */
function caveCells(random: Random, [left, top, width, height]: Rect): Cell[] {
  const [midX, midY] = [left + (width - 1) / 2, top + (height - 1) / 2];
  const [twist, ripple] = [random.fraction() * 7, random.fraction() * 7];
  const inside = (cell: Cell): boolean => {
    const [dx, dy] = [(xOf(cell) - midX) / (width / 2), (yOf(cell) - midY) / (height / 2)];
    const angle = Math.atan2(dy, dx);
    const edge = 0.98 + 0.17 * Math.sin(3 * angle + twist) + 0.1 * Math.sin(5 * angle + ripple);
    return Math.abs(dx) < 1 && Math.abs(dy) < 1 && dx * dx + dy * dy < edge * edge;
  };
  const cells = new Set([cellAt(Math.round(midX), Math.round(midY))]);
  for (const cell of cells) for (const side of COMPASS) if (inside(beside(cell, side))) cells.add(beside(cell, side));
  return [...cells];
}

function withoutCorners(bounds: Rect, isCut: (fromSide: number, fromEnd: number) => boolean): Cell[] {
  const [left, top, width, height] = bounds;
  const inset = (at: number, length: number): number => Math.min(at, length - 1 - at);
  return cellsIn([bounds]).filter((cell) => !isCut(inset(xOf(cell) - left, width), inset(yOf(cell) - top, height)));
}

export function junctionIn(random: Random, [x, y, width, height]: Rect): Chamber {
  const bounds = within(random, [x + 1, y + 1, width - 2, height - 2], 1, 1);
  return { shape: 'junction', bounds, cells: cellsIn([bounds]) };
}

export function caveIn(random: Random, plot: Rect): Chamber {
  return { shape: 'cave', bounds: plot, cells: caveCells(random, plot) };
}

/** A grand room fills its plot. */
export function roomIn(random: Random, plot: Rect, grand: boolean): Chamber {
  const side = (most: number): number => (grand ? most : random.between(Math.max(3, most - 3), most));
  const [wide, high] = [side(plot[2]), side(plot[3])];
  const least = Math.min(wide, high);
  const style = least < 5 ? 'plain' : random.pick(['plain', 'hall', 'hall', 'round', 'cross', 'ell'] as const);
  const bounds = style === 'round' ? within(random, plot, least, least) : within(random, plot, wide, high);
  if (style === 'round') {
    return { shape: 'round', bounds, cells: withoutCorners(bounds, (x, y) => x + y < (least > 6 ? 2 : 1)) };
  }
  if (style === 'cross') {
    const arm = least > 6 ? 2 : 1;
    return { shape: 'room', bounds, cells: withoutCorners(bounds, (x, y) => x < arm && y < arm) };
  }
  const notch: Rect = [bounds[0] + random.pick([0, wide - 2]), bounds[1] + random.pick([0, high - 2]), 2, 2];
  const cut = style === 'ell' ? cellsIn([notch]) : [];
  const cells = cellsIn([bounds]).filter((cell) => !cut.includes(cell));
  return { shape: style === 'hall' ? 'hall' : 'room', bounds, cells };
}

const AROUND = [-STRIDE - 1, -STRIDE, 1 - STRIDE, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1];

/** A column stands only where there is floor all round it, so it never cuts a way. */
function raiseColumn(canvas: Canvas, cell: Cell): void {
  if (AROUND.every((step) => canvas.is(cell + step, 'floor'))) canvas.paint(cell, 'column');
}

function colonnade(canvas: Canvas, [left, top, width, height]: Rect): void {
  const spaced = (length: number): number[] =>
    Array.from({ length: Math.floor((length + 1) / 4) }, (_, index) => [1 + index * 2, length - 2 - index * 2]).flat();
  const [columns, rows] = width >= height ? [spaced(width), [1, height - 2]] : [[1, width - 2], spaced(height)];
  for (const x of columns) for (const y of rows) raiseColumn(canvas, cellAt(left + x, top + y));
}

function spill(
  random: Random,
  canvas: Canvas,
  cells: readonly Cell[],
  terrain: 'water' | 'rubble',
  size: number,
): void {
  const patch = [random.pick(cells)];
  for (let tries = size * 2; tries > 0 && patch.length < size; tries--) {
    const next = beside(random.pick(patch), random.pick(COMPASS));
    if (cells.includes(next) && !patch.includes(next)) patch.push(next);
  }
  for (const cell of patch) if (canvas.is(cell, 'floor')) canvas.paint(cell, terrain);
}

export function furnish(random: Random, canvas: Canvas, { shape, bounds, cells }: Chamber): void {
  if (shape === 'junction') return;
  if (shape === 'hall') colonnade(canvas, bounds);
  if (shape === 'cave') raiseColumn(canvas, random.pick(cells));
  if (random.chance(shape === 'cave' ? 0.4 : 0.15)) spill(random, canvas, cells, 'water', cells.length / 3);
  else if (random.chance(0.25)) spill(random, canvas, cells, 'rubble', random.between(2, 4));
}
