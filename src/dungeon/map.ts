/** A dungeon level as plain data that never changes. What changes in play is in `exploration.ts`. */
import { minBy, sumBy } from '../core/lists.ts';
import { beside, type Cell, cellsIn, COMPASS, type Compass, type Rect, xOf, yOf } from './cell.ts';

/** How each terrain is written in `rows`. Columns and chasms stop feet but not sight. */
export const TERRAIN = {
  rock: '#',
  floor: '.',
  water: '~',
  rubble: ':',
  column: 'O',
  chasm: '_',
  unknown: ' ',
} as const;
export type Terrain = keyof typeof TERRAIN;

export const DOOR_KINDS = ['way', 'arch', 'door', 'stuck', 'locked', 'barred', 'portcullis', 'secret'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/**
 * `hidden`: a secret door not yet found. `shut`: nobody has tried it, so a stuck, locked or barred door looks plain.
 * `tried`: still shut, and its kind is known. `freed`: shut, but no longer fast.
 */
export const DOOR_STATES = ['hidden', 'shut', 'tried', 'freed', 'open'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** Made from the door's place, so it tells nothing about other doors. */
export type DoorId = number;

export interface Door {
  readonly id: DoorId;
  readonly at: Cell;
  /** The edge of `at` that it is on. Absent if it fills the square, which is then floor in `rows`. */
  readonly side?: Compass;
  readonly kind: DoorKind;
  /** How it starts; on a known map, how it is now. In play, ask `doorState`. */
  readonly state: DoorState;
}

export interface Stairs {
  readonly at: Cell;
  /** `steps` stay within the level. */
  readonly leads: 'up' | 'down' | 'steps';
  /** The way that one faces to take them. */
  readonly facing?: Compass;
}

export const ROOM_SHAPES = ['room', 'hall', 'round', 'cave'] as const;

export interface Room {
  /** Unique on its map: "1", "2", "A". */
  readonly key: string;
  readonly name?: string;
  /** For the referee. */
  readonly text?: string;
  readonly shape?: (typeof ROOM_SHAPES)[number];
  readonly area: readonly Rect[];
}

/** For the referee. */
export interface Note {
  readonly at: Cell;
  readonly text: string;
}

/** A piece of the floor picture, placed in squares. Players get a piece once they have seen any floor under it. */
export interface PictureTile {
  readonly area: Rect;
  /** A `data:` URL of a PNG, JPEG or WebP image. */
  readonly image: string;
}

export interface Dungeon {
  readonly width: number;
  readonly height: number;
  /** One `TERRAIN` character per square. */
  readonly rows: readonly string[];
  /**
   * Walls on edges: one hexadecimal digit per square, adding its `SIDE_BIT`s. Either square may hold a wall, rock
   * needs none, and rows may be short or missing.
   */
  readonly walls: readonly string[];
  readonly doors: readonly Door[];
  readonly stairs: readonly Stairs[];
  readonly rooms: readonly Room[];
  readonly notes: readonly Note[];
  /** Where a party comes in. */
  readonly start?: Cell;
  /** A square in the place most worth reaching. */
  readonly goal?: Cell;
  readonly picture?: readonly PictureTile[];
}

export function doorId(at: Cell, side?: Compass): DoorId {
  return at * 8 + (side ? COMPASS.indexOf(side) + 1 : 0);
}

export function startingState(kind: DoorKind): DoorState {
  if (kind === 'way' || kind === 'arch') return 'open';
  return kind === 'secret' ? 'hidden' : 'shut';
}

export function makeDoor(kind: DoorKind, at: Cell, side?: Compass, state: DoorState = startingState(kind)): Door {
  return { id: doorId(at, side), at, ...(side && { side }), kind, state };
}

const TERRAIN_BY_MARK = new Map<string, Terrain>(
  Object.entries(TERRAIN).map(([name, mark]) => [mark, name as Terrain]),
);

export function terrainAt(map: Dungeon, cell: Cell): Terrain {
  return TERRAIN_BY_MARK.get(map.rows[yOf(cell)]?.[xOf(cell)] ?? TERRAIN.rock) ?? 'rock';
}

/** Whether a figure could stand on this terrain. */
export function isFooting(terrain: Terrain): boolean {
  return terrain === 'floor' || terrain === 'water' || terrain === 'rubble';
}

/** Keeps a table for each map outside the state, for as long as the map lives. */
export function perMap<Table>(build: (map: Dungeon) => Table): (map: Dungeon) => Table {
  const tables = new WeakMap<Dungeon, Table>();
  return (map) => {
    let table = tables.get(map);
    if (table === undefined) tables.set(map, (table = build(map)));
    return table;
  };
}

const doorsById = perMap((map) => new Map(map.doors.map((door) => [door.id, door])));
export const doorWithId = (map: Dungeon, id: DoorId): Door | undefined => doorsById(map).get(id);

/** The squares from which a door can be touched. */
export function doorsteps(map: Dungeon, door: Door): Cell[] {
  const around = door.side ? [door.at, beside(door.at, door.side)] : COMPASS.map((side) => beside(door.at, side));
  return around.filter((cell) => isFooting(terrainAt(map, cell)));
}

const doorsByStep = perMap((map) => {
  const index = new Map<Cell, Door[]>();
  for (const door of map.doors) {
    for (const cell of doorsteps(map, door)) index.set(cell, [...(index.get(cell) ?? []), door]);
  }
  return index;
});
const NO_DOORS: readonly Door[] = [];

/** The doors, hidden ones too, that can be touched from a square. */
export const doorsBeside = (map: Dungeon, cell: Cell): readonly Door[] => doorsByStep(map).get(cell) ?? NO_DOORS;

/** The door that a straight step passes or enters. */
export function doorBetween(map: Dungeon, from: Cell, to: Cell): Door | undefined {
  return doorsBeside(map, from).find(({ at, side }) =>
    side ? (at === from ? beside(at, side) : at) === to : at === to,
  );
}

const roomsByCell = perMap(
  (map) => new Map(map.rooms.flatMap((room) => cellsIn(room.area).map((cell) => [cell, room] as const))),
);
export const roomAt = (map: Dungeon, cell: Cell): Room | undefined => roomsByCell(map).get(cell);

/** The squares of a room where a figure could stand. */
export function floorOf(map: Dungeon, room: Room): Cell[] {
  return cellsIn(room.area).filter((cell) => isFooting(terrainAt(map, cell)));
}

/** The square of a room's floor that is nearest its middle. */
export function middleOf(map: Dungeon, room: Room): Cell | undefined {
  const cells = floorOf(map, room);
  const mean = (of: (cell: Cell) => number): number => sumBy(cells, of) / cells.length;
  const [x, y] = [mean(xOf), mean(yOf)];
  const offset = (cell: Cell): number => (xOf(cell) - x) ** 2 + (yOf(cell) - y) ** 2;
  return cells.length === 0 ? undefined : minBy(cells, offset);
}
