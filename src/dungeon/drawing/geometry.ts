import { clamp } from '../../core/numbers.ts';
import { type Cell, cellAt, type Compass, type Door, type Dungeon, xOf, yOf } from '../index.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A square's side, in the drawing's units. */
export const SQUARE = 40;

export const centerOf = (cell: Cell): Point => ({ x: (xOf(cell) + 0.5) * SQUARE, y: (yOf(cell) + 0.5) * SQUARE });

/** The square at a point of the drawing, or the nearest one on the map. */
export function cellUnder({ x, y }: Point, { width, height }: Pick<Dungeon, 'width' | 'height'>): Cell {
  return cellAt(clamp(Math.floor(x / SQUARE), 0, width - 1), clamp(Math.floor(y / SQUARE), 0, height - 1));
}

/** For an SVG `transform` attribute or a CSS one. */
export const translation = ({ x, y }: Point, unit = ''): string => `translate(${x}${unit},${y}${unit})`;

/** Degrees clockwise from north. */
export const BEARING: Readonly<Record<Compass, number>> = { north: 0, east: 90, south: 180, west: 270 };

export function doorCenter({ at, side }: Door): Point {
  const { x, y } = centerOf(at);
  const shift = (towards: Compass, away: Compass): number =>
    ((Number(side === towards) - Number(side === away)) * SQUARE) / 2;
  return { x: x + shift('east', 'west'), y: y + shift('south', 'north') };
}

/** Path data that fills these squares, with each run along a row as one rectangle. */
export function squaresPath(cells: Iterable<Cell>): string {
  const sorted = [...new Set(cells)].sort((a, b) => a - b);
  let path = '';
  for (let first = 0, next = 1; first < sorted.length; first = next++) {
    const cell = sorted[first] as Cell;
    while (sorted[next] === cell + next - first) next++;
    const length = (next - first) * SQUARE;
    path += `M${xOf(cell) * SQUARE} ${yOf(cell) * SQUARE}h${length}v${SQUARE}h${-length}z`;
  }
  return path;
}
