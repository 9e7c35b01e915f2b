/** A map's terrain and walls while they are being drawn. Outside it, all is rock. */
import { type Cell, type Compass, SIDE_BIT, xOf, yOf } from './cell.ts';
import { type Dungeon, type Terrain, TERRAIN } from './map.ts';

export class Canvas {
  private readonly marks: string[][];
  private readonly sides: number[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.marks = Array.from({ length: height }, () => new Array<string>(width).fill(TERRAIN.rock));
    this.sides = Array.from({ length: height }, () => []);
  }

  holds(cell: Cell): boolean {
    return cell >= 0 && xOf(cell) < this.width && yOf(cell) < this.height;
  }

  is(cell: Cell, terrain: Terrain): boolean {
    return (this.marks[yOf(cell)]?.[xOf(cell)] ?? TERRAIN.rock) === TERRAIN[terrain];
  }

  paint(cell: Cell, terrain: Terrain): void {
    if (this.holds(cell)) (this.marks[yOf(cell)] as string[])[xOf(cell)] = TERRAIN[terrain];
  }

  wall(cell: Cell, side: Compass): void {
    const row = this.sides[yOf(cell)];
    if (row && this.holds(cell)) row[xOf(cell)] = (row[xOf(cell)] ?? 0) | SIDE_BIT[side];
  }

  finish(): Pick<Dungeon, 'width' | 'height' | 'rows' | 'walls'> {
    const walls = this.sides.map((row) => Array.from(row, (sides) => (sides ? sides.toString(16) : ' ')).join(''));
    return {
      width: this.width,
      height: this.height,
      rows: this.marks.map((row) => row.join('')),
      walls: walls.slice(0, walls.findLastIndex((row) => row !== '') + 1),
    };
  }
}
