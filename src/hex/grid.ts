import { type Hex, qOf, rOf } from './hex.ts';

/** Numbers the hexes of a map from 0, so that facts about them fit in flat arrays. */
export class Grid {
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly height: number;
  private readonly indexes: Int32Array;

  constructor(readonly hexes: readonly Hex[]) {
    const span = (part: (hex: Hex) => number): [number, number] => {
      const least = hexes.reduce((low, hex) => Math.min(low, part(hex)), part(hexes[0] ?? 0));
      return [least, hexes.reduce((high, hex) => Math.max(high, part(hex)), least) - least + 1];
    };
    const [left, width] = span(qOf);
    const [top, height] = span(rOf);
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.indexes = new Int32Array(width * height).fill(-1);
    hexes.forEach((hex, index) => (this.indexes[(rOf(hex) - top) * width + qOf(hex) - left] = index));
  }

  /** A hex's place in `hexes`, or -1 if it is off the map. */
  indexOf(hex: Hex): number {
    const column = qOf(hex) - this.left;
    const row = rOf(hex) - this.top;
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return -1;
    return this.indexes[row * this.width + column] as number;
  }

  has(hex: Hex): boolean {
    return this.indexOf(hex) >= 0;
  }
}

const grids = new WeakMap<readonly Hex[], Grid>();

/** The grid of these hexes, built once for each list. */
export function gridOf(hexes: readonly Hex[]): Grid {
  let grid = grids.get(hexes);
  if (!grid) grids.set(hexes, (grid = new Grid(hexes)));
  return grid;
}
