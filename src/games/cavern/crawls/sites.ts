/** Finding places for things on any map, including one that came with no rooms, start or goal. */
import { must } from '../../../core/errors.ts';
import {
  areaOf,
  type Cell,
  distance,
  doorsBeside,
  type Dungeon,
  floorOf,
  groundWithOpen,
  neighbours,
  reach,
  regions,
  type Room,
} from '../../../dungeon/index.ts';

export const startOf = (map: Dungeon): Cell => map.start ?? must(regions(map)[0]?.[0], 'some floor');

export interface Site {
  readonly room: Room;
  /** Its free floor, furthest from the start first. */
  readonly cells: Cell[];
  /** It can be reached without finding a secret door. */
  readonly open: boolean;
  readonly depth: number;
}

const CHAMBER = 4;

/** Where a map names no rooms, each stretch of open floor counts as one. */
function findRooms(map: Dungeon, steps: ReadonlyMap<Cell, number>): Room[] {
  const [open, closed] = [groundWithOpen(map), groundWithOpen(map, () => false)];
  const taken = new Set<Cell>();
  const rooms: Room[] = [];
  const roomy = (cell: Cell): boolean =>
    neighbours(open, cell).length >= 3 && !map.doors.some(({ at, side }) => !side && at === cell);
  for (const cell of steps.keys()) {
    if (taken.has(cell) || neighbours(closed, cell).length < 8) continue;
    const cells = [
      ...reach(closed, cell, { limit: CHAMBER * 2, blocked: (each) => taken.has(each) || !roomy(each) }).keys(),
    ];
    for (const each of cells) taken.add(each);
    if (cells.length >= 9) rooms.push({ key: String(rooms.length + 1), area: areaOf(cells) });
  }
  return rooms;
}

/** The map with its rooms, and those that can be reached, nearest first. */
export function sitesOf(given: Dungeon): {
  map: Dungeon;
  start: Cell;
  sites: Site[];
  plain: ReadonlyMap<Cell, number>;
} {
  const start = startOf(given);
  const steps = reach(groundWithOpen(given), start);
  const plain = reach(
    groundWithOpen(given, ({ state }) => state !== 'hidden'),
    start,
  );
  const map = given.rooms.length > 0 ? given : { ...given, rooms: findRooms(given, steps) };
  const isFree = (cell: Cell): boolean =>
    steps.has(cell) &&
    distance(cell, start) > 2 &&
    doorsBeside(map, cell).length === 0 &&
    ![...map.stairs, ...map.doors].some(({ at }) => at === cell);
  const depthOf = (cell: Cell): number => plain.get(cell) ?? steps.get(cell) ?? 0;
  const sites = map.rooms.flatMap((room): Site[] => {
    const cells = floorOf(map, room)
      .filter(isFree)
      .sort((a, b) => depthOf(b) - depthOf(a));
    const [far] = cells;
    return far === undefined || cells.length < 3
      ? []
      : [{ room, cells, open: cells.every((cell) => plain.has(cell)), depth: depthOf(far) }];
  });
  return { map, start, sites: sites.sort((a, b) => a.depth - b.depth), plain };
}
