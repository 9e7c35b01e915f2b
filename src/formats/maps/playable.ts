/** Gives a sketch what a game needs and its file lacked: a start, rooms and a goal. */
import { must } from '../../core/errors.ts';
import { sumBy } from '../../core/lists.ts';
import {
  areaOf,
  type Cell,
  type Dungeon,
  facingOut,
  floorOf,
  groundOf,
  groundWithOpen,
  neighbours,
  reach,
  regions,
  type Room,
  STRIDE,
  xOf,
  yOf,
} from '../../dungeon/index.ts';
import { warning } from './sketch.ts';

/** A larger open space is cut into parts about this wide, so that each can be stocked. */
const LARGEST_ROOM = 12;

/** A `Set` of a large map's squares outgrows the processor's cache. */
function flagsFor({ height }: Dungeon, cells: Iterable<Cell>): Uint8Array {
  const flags = new Uint8Array(height * STRIDE);
  for (const cell of cells) flags[cell] = 1;
  return flags;
}

/** A room is open floor at least two squares wide, as far as its walls and doors. */
function findRooms(map: Dungeon, reachable: readonly Cell[]): Room[] {
  const walledIn = groundOf({ ...map, doors: map.doors.map((door) => ({ ...door, state: 'hidden' })) });
  const doorways = new Set(map.doors.flatMap(({ at, side }) => (side ? [] : at)));
  const isWide = (cell: Cell): boolean =>
    neighbours(walledIn, cell).some((next) => xOf(next) !== xOf(cell) && yOf(next) !== yOf(cell));
  const wide = Int32Array.from(reachable.filter((cell) => !doorways.has(cell) && isWide(cell))).sort();
  const left = flagsFor(map, wide);
  const rooms: Room[] = [];
  for (const corner of wide) {
    if (!left[corner]) continue;
    const near = (cell: Cell): boolean =>
      Math.abs(xOf(cell) - xOf(corner)) < LARGEST_ROOM && cell - corner < LARGEST_ROOM * STRIDE - LARGEST_ROOM;
    const cells = [...reach(walledIn, corner, { blocked: (cell) => !left[cell] || !near(cell) }).keys()];
    for (const cell of cells) left[cell] = 0;
    if (cells.length >= 4) rooms.push({ key: String(rooms.length + 1), area: areaOf(cells) });
  }
  return rooms;
}

/** The part with the most doors is the one that the map is about. The way in is at its rim, and if it can be, in front. */
function chooseStart(map: Dungeon, parts: readonly Cell[][]): Cell {
  const doors = new Set(map.doors.map(({ at }) => at));
  const counts = parts.map((part) => part.filter((cell) => doors.has(cell)).length);
  const main = must(parts[counts.indexOf(counts.reduce((one, other) => Math.max(one, other)))]);
  const depth = (cell: Cell): number =>
    Math.min(xOf(cell), yOf(cell), map.width - 1 - xOf(cell), map.height - 1 - yOf(cell)) +
    (doors.has(cell) ? map.width : 0);
  const fromFront = (cell: Cell): number => Math.abs(xOf(cell) - map.width / 2) + map.height - yOf(cell);
  return main.reduce((best, cell) =>
    (depth(cell) - depth(best) || fromFront(cell) - fromFront(best)) < 0 ? cell : best,
  );
}

export function madePlayable(map: Dungeon): { map: Dungeon; warnings: string[] } {
  const parts = regions(map);
  const start = map.start ?? chooseStart(map, parts);
  const reached = [...reach(groundWithOpen(map), start).keys()];
  const rooms = map.rooms.length > 0 ? map.rooms : findRooms(map, reached);
  const floors = rooms.flatMap((room) => floorOf(map, room));
  const inRooms = flagsFor(map, floors);
  const farthest = reached.findLast((cell) => floors.length === 0 || inRooms[cell]);
  return {
    map: {
      ...map,
      stairs: map.stairs.map((stairs) => facingOut(map, stairs)),
      start,
      rooms,
      goal: map.goal ?? farthest ?? start,
    },
    warnings: [
      ...(map.start === undefined
        ? [`The file has no entrance, so the party starts at [${xOf(start)}, ${yOf(start)}].`]
        : []),
      ...warning(sumBy(parts, (part) => part.length) - reached.length, 'floor square', 'out of reach from the start'),
    ],
  };
}
