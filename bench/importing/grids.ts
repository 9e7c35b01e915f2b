/** The same map in each format: a square grid of rooms, each with a door to the east and the south. */
import { fromDocument } from '../../src/dungeon/index.ts';
import { writeUniversalVtt } from '../../src/formats/maps/vtt-writing.ts';

/** A room of five squares each way, and its wall. */
export const PITCH = 6;

function marksOf(rooms: number): string[][] {
  const side = rooms * PITCH - 1;
  const isWall = (along: number): boolean => along % PITCH === PITCH - 1;
  const markAt = (x: number, y: number): string => {
    if (!isWall(x) && !isWall(y)) return '.';
    return x % PITCH === 2 || y % PITCH === 2 ? '+' : '#';
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (__, x) => markAt(x, y)));
}

function watabou(rooms: number): string {
  const squares = marksOf(rooms).flatMap((row, y) => row.map((mark, x) => ({ mark, x, y })));
  const doors = squares.filter(({ mark }) => mark === '+').map(({ x, y }) => ({ x, y, type: 1 }));
  const corners = squares.filter(({ x, y }) => x % PITCH === 0 && y % PITCH === 0);
  const rects = [
    ...corners.map(({ x, y }) => ({ x, y, w: PITCH - 1, h: PITCH - 1 })),
    ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 })),
  ];
  return JSON.stringify({ rects, doors });
}

function coded<Code>(rooms: number, codes: Record<string, Code>): Code[][] {
  return marksOf(rooms).map((row) => row.map((mark) => codes[mark]!));
}

export const GRIDS: Readonly<Record<string, (rooms: number) => string>> = {
  Watabou: watabou,
  'donjon JSON': (rooms) =>
    JSON.stringify({ cell_bit: { room: 2, corridor: 4, door: 8 }, cells: coded(rooms, { '.': 2, '+': 8, '#': 0 }) }),
  'donjon TSV': (rooms) =>
    coded(rooms, { '.': 'F', '+': 'DL', '#': '' })
      .map((row) => row.join('\t'))
      .join('\n'),
  'Universal VTT': (rooms) => writeUniversalVtt(fromDocument({ rows: marksOf(rooms).map((row) => row.join('')) })),
};
