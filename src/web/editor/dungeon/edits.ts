/** Changes to a map. Each leaves one that can be written as a document and read again. */
import {
  areaOf,
  beside,
  Canvas,
  type Cell,
  cellAt,
  cellsIn,
  COMPASS,
  type Compass,
  type Door,
  type DoorKind,
  type Dungeon,
  facingOut,
  floorOf,
  fromDocument,
  isFooting,
  makeDoor,
  OPPOSITE,
  type Room,
  SIDE_BIT,
  type Stairs,
  TERRAIN,
  type Terrain,
  terrainAt,
  xOf,
  yOf,
} from '../../../dungeon/index.ts';

export function blankDungeon(): Dungeon {
  const rock = fromDocument({ rows: Array.from({ length: 22 }, () => '.'.repeat(32)) });
  const porch = cellsIn([[2, 8, 5, 5]]);
  return withStairs(
    withRoom({ ...rock, rows: rock.rows.map((row) => '#'.repeat(row.length)) }, porch),
    cellAt(2, 10),
    'up',
  );
}

/** The rectangle between a stroke's two ends. */
export function boxOf(stroke: readonly Cell[]): Cell[] {
  const [from = 0, to = 0] = [stroke[0], stroke.at(-1)];
  const [left, top] = [Math.min(xOf(from), xOf(to)), Math.min(yOf(from), yOf(to))];
  return cellsIn([[left, top, Math.abs(xOf(from) - xOf(to)) + 1, Math.abs(yOf(from) - yOf(to)) + 1]]);
}

/** Drops whatever has lost its floor. */
function settled(map: Dungeon): Dungeon {
  const stands = (cell: Cell | undefined): boolean => cell !== undefined && isFooting(terrainAt(map, cell));
  return {
    ...map,
    doors: map.doors.filter(({ at }) => stands(at)),
    stairs: map.stairs.filter(({ at }) => stands(at)),
    rooms: map.rooms.filter((room) => floorOf(map, room).length > 0),
    start: stands(map.start) ? map.start : undefined,
    goal: stands(map.goal) ? map.goal : undefined,
  };
}

export function painted(map: Dungeon, cells: readonly Cell[], terrain: Terrain): Dungeon {
  const grid = map.rows.map((row) => [...row]);
  for (const cell of cells) grid[yOf(cell)]?.splice(xOf(cell), 1, TERRAIN[terrain]);
  const next = { ...map, rows: grid.map((row) => row.join('')) };
  return next.rows.some((row) => /[.~:]/.test(row)) ? settled(next) : map;
}

function floored(map: Dungeon, cells: readonly Cell[]): Dungeon {
  return painted(
    map,
    cells.filter((cell) => !isFooting(terrainAt(map, cell))),
    'floor',
  );
}

/** Adds rock to the east and south. */
export function enlarged(map: Dungeon, width: number, height: number): Dungeon {
  const rows = Array.from({ length: height }, (_, y) => (map.rows[y] ?? '').padEnd(width, TERRAIN.rock));
  return { ...map, width, height, rows };
}

type EdgeTest = (at: Cell, side: Compass) => boolean;

/** An edge belongs to both of its squares. */
function edgesOf(cells: readonly Cell[], sides: readonly Compass[]): EdgeTest {
  const chosen = new Set(cells);
  const owns: EdgeTest = (at, side) => chosen.has(at) && sides.includes(side);
  return (at, side) => owns(at, side) || owns(beside(at, side), OPPOSITE[side]);
}

function withEdges(map: Dungeon, edges: EdgeTest, walled: boolean): Dungeon {
  const canvas = new Canvas(map.width, map.height);
  for (const at of cellsIn([[0, 0, map.width, map.height]])) {
    const before = parseInt(map.walls[yOf(at)]?.[xOf(at)] ?? '', 16) || 0;
    for (const side of COMPASS) if (edges(at, side) ? walled : before & SIDE_BIT[side]) canvas.wall(at, side);
  }
  const doors = map.doors.filter(({ at, side }) => !side || !edges(at, side));
  return { ...map, walls: canvas.finish().walls, doors };
}

export function withWalls(map: Dungeon, cells: readonly Cell[], side: Compass): Dungeon {
  return withEdges(map, edgesOf(cells, [side]), true);
}

export function withDoor(map: Dungeon, at: Cell, kind: DoorKind, side?: Compass): Dungeon {
  const ready = floored(side ? withEdges(map, edgesOf([at], [side]), false) : map, [at]);
  const door: Door = makeDoor(kind, at, side);
  return { ...ready, doors: [...ready.doors.filter(({ id }) => id !== door.id), door] };
}

export function withStairs(map: Dungeon, at: Cell, leads: Stairs['leads']): Dungeon {
  const ready = floored(map, [at]);
  const stairs = [...ready.stairs.filter((each) => each.at !== at), facingOut(ready, { at, leads })];
  return { ...ready, stairs, start: ready.start ?? (leads === 'up' ? at : undefined) };
}

export function withMark(map: Dungeon, mark: 'start' | 'goal', at: Cell): Dungeon {
  return { ...floored(map, [at]), [mark]: at };
}

/** Digs a room, which takes its squares from any other. */
export function withRoom(map: Dungeon, cells: readonly Cell[]): Dungeon {
  const taken = new Set(cells);
  const others = map.rooms.map((room) => ({
    ...room,
    area: areaOf(cellsIn(room.area).filter((cell) => !taken.has(cell))),
  }));
  const key = String(map.rooms.reduce((last, room) => Math.max(last, parseInt(room.key, 10) || 0), 0) + 1);
  return floored({ ...map, rooms: [...others, { key, area: areaOf(cells) }] }, cells);
}

export function withRoomChanged(map: Dungeon, room: Room, change: Partial<Room>): Dungeon {
  return { ...map, rooms: map.rooms.map((each) => (each === room ? { ...room, ...change } : each)) };
}

export function withNote(map: Dungeon, at: Cell, text: string | undefined): Dungeon {
  const index = map.notes.findIndex((note) => note.at === at);
  return {
    ...map,
    notes: map.notes.toSpliced(index < 0 ? map.notes.length : index, 1, ...(text ? [{ at, text }] : [])),
  };
}

/** Takes the doors, thin walls, stairs and notes from some squares. */
export function cleared(map: Dungeon, cells: readonly Cell[]): Dungeon {
  const chosen = new Set(cells);
  const stays = ({ at }: { readonly at: Cell }): boolean => !chosen.has(at);
  const bare = withEdges(map, edgesOf(cells, COMPASS), false);
  return {
    ...bare,
    doors: bare.doors.filter(stays),
    stairs: bare.stairs.filter(stays),
    notes: bare.notes.filter(stays),
  };
}
