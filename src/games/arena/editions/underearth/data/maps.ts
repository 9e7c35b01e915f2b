/** Combat 2.0. The printed map is lost, so this is a stand-in with the same features. */
import { type Hex, hexAt } from '../../../../../hex/index.ts';
import type { ArenaMap } from '../../../state.ts';

/** Columns zigzag across the rows, from the attackers' end to the defenders'. */
const [FIRST_COLUMN, LAST_COLUMN] = [-11, 10];
const STARRED_COLUMNS = 2;
const STARRED_ROWS = 7;
const WALL_COLUMN = -8;
const DOOR_ROWS = [0, 1];
/** Two megahexes across. */
const [NEAR_BRINK, FAR_BRINK] = [-2, 2];
const FULL_WIDTH = 11;
const TUNNEL_WIDTH = 3;

interface Cell {
  readonly hex: Hex;
  readonly column: number;
  readonly row: number;
}

function isWithin(width: number, { row }: Cell): boolean {
  return 2 * Math.abs(row) < width;
}

function cellsOf(width: number): Cell[] {
  const cells: Cell[] = [];
  for (let row = -(width >> 1); 2 * row < width; row++) {
    for (let column = FIRST_COLUMN; column <= LAST_COLUMN; column++) {
      cells.push({ hex: hexAt(column - (row >> 1), row), column, row });
    }
  }
  return cells;
}

function arena(name: string, width: number, { door = false, chasm = false } = {}): ArenaMap {
  const cells = cellsOf(width);
  const hexesOf = (chosen: readonly Cell[]): Hex[] => chosen.map(({ hex }) => hex);
  const isDoor = ({ column, row }: Cell): boolean => column === WALL_COLUMN && DOOR_ROWS.includes(row);
  const isWall = (cell: Cell): boolean => door && cell.column === WALL_COLUMN && !isDoor(cell);
  const isPit = (cell: Cell): boolean =>
    chasm && cell.column >= NEAR_BRINK && cell.column <= FAR_BRINK && !isWithin(TUNNEL_WIDTH, cell);
  // The front rank fills first, from its middle.
  const stars = (end: number): Hex[] =>
    hexesOf(
      cells
        .filter((cell) => Math.abs(cell.column - end) < STARRED_COLUMNS && isWithin(STARRED_ROWS, cell))
        .sort((a, b) => Math.abs(a.column) - Math.abs(b.column) || Math.abs(a.row) - Math.abs(b.row)),
    );
  return {
    name,
    hexes: hexesOf(cells.filter((cell) => !isWall(cell) && !isPit(cell))),
    entrances: [stars(FIRST_COLUMN), stars(LAST_COLUMN)],
    east: 0,
    ...(door && { doorway: hexesOf(cells.filter(isDoor)) }),
    ...(chasm && { pits: hexesOf(cells.filter(isPit)) }),
  };
}

const WIDTHS = [
  ['arena', 'The full arena', FULL_WIDTH],
  ['wide-corridor', 'A wide corridor', 7],
  ['narrow-corridor', 'A narrow corridor', 5],
  ['tunnel', 'A tunnel', TUNNEL_WIDTH],
] as const;

export const MAPS: Readonly<Record<string, ArenaMap>> = Object.fromEntries([
  ...WIDTHS.map(([id, name, width]) => [id, arena(name, width)]),
  ...WIDTHS.map(([id, name, width]) => [`${id}-with-door`, arena(`${name}, with a door`, width, { door: true })]),
  ['chasm', arena('The chasm', FULL_WIDTH, { door: true, chasm: true })],
]);
