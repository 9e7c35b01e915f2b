import { type Cell, cellAt, NORTH, pointOf, STRIDE, WEST, xOf, yOf } from '../cell.ts';
import { groundOf, wallsAround } from '../ground.ts';
import { type Door, type Dungeon, middleOf, startingState, terrainAt } from '../map.ts';
import { DOOR_MARKS, type DungeonDocument, type Point, STAIR_MARKS } from './schema.ts';

function marked(rows: readonly string[], marks: Iterable<readonly [Cell, string]>): string[] {
  const grid = rows.map((row) => row.split(''));
  for (const [cell, mark] of marks) grid[yOf(cell)]?.splice(xOf(cell), 1, mark);
  return grid.map((row) => row.join(''));
}

function rowsOf({ rows, doors, stairs }: Dungeon): string[] {
  return marked(rows, [
    ...stairs.map(({ at, leads }) => [at, STAIR_MARKS[leads]] as const),
    ...doors.filter(({ side }) => !side).map(({ at, kind }) => [at, DOOR_MARKS[kind]] as const),
  ]);
}

/** The walls that stand between two open squares, joined into runs. */
function wallRuns(map: Dungeon): { from: Point; to: Point }[] {
  if (map.walls.length === 0) return [];
  const ground = groundOf({ ...map, doors: [] });
  const isOpen = (cell: Cell): boolean => terrainAt(map, cell) !== 'rock';
  const runs: { from: Point; to: Point }[] = [];
  for (const [side, behind, onward] of [
    [NORTH, -STRIDE, 1],
    [WEST, -1, STRIDE],
  ] as const) {
    const walled = (cell: Cell): boolean =>
      (wallsAround(ground, cell) & side) !== 0 && isOpen(cell) && isOpen(cell + behind);
    for (let y = 0; y < map.height; y++) {
      for (let cell = cellAt(0, y); xOf(cell) < map.width; cell++) {
        if (!walled(cell) || walled(cell - onward)) continue;
        let end = cell;
        while (walled(end)) end += onward;
        runs.push({ from: pointOf(cell), to: pointOf(end) });
      }
    }
  }
  return runs;
}

const startsOddly = ({ kind, state }: Door): boolean => state !== startingState(kind);

export function toDocument(map: Dungeon): DungeonDocument & { readonly rows: readonly string[] } {
  const lists = {
    walls: wallRuns(map),
    doors: map.doors
      .filter((door) => door.side || startsOddly(door))
      .map((door) => ({
        at: pointOf(door.at),
        ...(door.side && { side: door.side }),
        kind: door.kind,
        ...(startsOddly(door) && { state: door.state }),
      })),
    stairs: map.stairs.map((stairs) => ({ ...stairs, at: pointOf(stairs.at) })),
    rooms: map.rooms,
    notes: map.notes.map(({ at, text }) => ({ at: pointOf(at), text })),
  };
  return {
    rows: rowsOf(map),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...(map.start !== undefined && { start: pointOf(map.start) }),
    ...(map.goal !== undefined && { goal: pointOf(map.goal) }),
    ...(map.picture && { picture: map.picture }),
  };
}

/** The map for a terminal, two characters to a square, with each room's key in it. Edges are not shown. */
export function mapText(map: Dungeon): string[] {
  const keys = new Map(map.rooms.map((room) => [middleOf(map, room), room.key.slice(-2)]));
  const nearFloor = (cell: Cell): boolean =>
    [-STRIDE, 0, STRIDE].some((down) => [-1, 0, 1].some((across) => terrainAt(map, cell + down + across) !== 'rock'));
  const drawn = (mark: string, cell: Cell): string => {
    if (mark === '#') return nearFloor(cell) ? '##' : '  ';
    return (keys.get(cell) ?? mark).padEnd(2);
  };
  return rowsOf(map).map((row, y) =>
    Array.from(row, (mark, x) => drawn(mark, cellAt(x, y)))
      .join('')
      .trimEnd(),
  );
}
