/** A map with its doors as they stand, compiled into a table for sight and paths. It never enters a game's state. */
import {
  beside,
  type Cell,
  COMPASS,
  type Compass,
  EAST,
  NORTH,
  OPPOSITE,
  SIDE_BIT,
  SOUTH,
  STRIDE,
  WEST,
} from './cell.ts';
import { type Door, type DoorId, type DoorState, type Dungeon, perMap, TERRAIN } from './map.ts';

/** The doors that are no longer as they started. */
export type DoorStates = Readonly<Record<DoorId, DoorState>>;

export interface Ground {
  readonly map: Dungeon;
  readonly doors: DoorStates;
  /** By cell: the flags below. */
  readonly flags: Uint16Array;
  /** What `sight` has already worked out. */
  readonly sights: Map<number, readonly Cell[]>;
}

/** Three masks of sides: those that look like wall, those that stop sight, and those that a shut door closes. */
export const WALLS = 0xf;
export const BLIND_SHIFT = 4;
export const SHUT_SHIFT = 8;
/** Anything but rock and the unknown. */
export const SPACE = 0x1000;
export const FOOTING = 0x2000;
/** A shut door fills this square: it can be seen, but not seen through. */
export const OPAQUE = 0x4000;
const ROCK = 0x8000;

const WALL = 1 | (1 << BLIND_SHIFT);
const FLAGS_BY_MARK = new Uint16Array(128).fill(ROCK);
for (const mark of [TERRAIN.floor, TERRAIN.water, TERRAIN.rubble]) FLAGS_BY_MARK[mark.charCodeAt(0)] = SPACE | FOOTING;
for (const mark of [TERRAIN.column, TERRAIN.chasm]) FLAGS_BY_MARK[mark.charCodeAt(0)] = SPACE;
FLAGS_BY_MARK[TERRAIN.unknown.charCodeAt(0)] = 0;

function raise(flags: Uint16Array, cell: Cell, bits: number): void {
  if (cell >= 0) flags[cell] = (flags[cell] as number) | bits;
}

/** Marks an edge from both its squares. `layers` has the lowest bit of each mask to mark. */
function markEdge(flags: Uint16Array, cell: Cell, side: Compass, layers: number): void {
  raise(flags, cell, SIDE_BIT[side] * layers);
  raise(flags, beside(cell, side), SIDE_BIT[OPPOSITE[side]] * layers);
}

function markWalls(flags: Uint16Array, cell: Cell, sides: number): void {
  raise(flags, cell, sides * WALL);
  if (sides & NORTH) raise(flags, cell - STRIDE, SOUTH * WALL);
  if (sides & EAST) raise(flags, cell + 1, WEST * WALL);
  if (sides & SOUTH) raise(flags, cell + STRIDE, NORTH * WALL);
  if (sides & WEST) raise(flags, cell - 1, EAST * WALL);
}

function withoutDoors({ width, height, rows, walls, doors }: Dungeon): Uint16Array {
  const flags = new Uint16Array((height + 1) * STRIDE);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) flags[y * STRIDE + x] = FLAGS_BY_MARK[row.charCodeAt(x)] ?? ROCK;
  });
  const isRock = (cell: Cell): number => (flags[cell] as number) & ROCK;
  for (let y = 0; y < height; y++) {
    const digits = walls[y] ?? '';
    for (let x = 0, cell = y * STRIDE; x < width; x++, cell++) {
      const code = x < digits.length ? digits.charCodeAt(x) : 0;
      let sides = (code > 96 ? code - 87 : code) & WALLS;
      if ((flags[cell] as number) & SPACE) {
        if (y === 0 || isRock(cell - STRIDE)) sides |= NORTH;
        if (x === width - 1 || isRock(cell + 1)) sides |= EAST;
        if (y === height - 1 || isRock(cell + STRIDE)) sides |= SOUTH;
        if (x === 0 || isRock(cell - 1)) sides |= WEST;
      }
      if (sides) markWalls(flags, cell, sides);
    }
  }
  // A door on an edge is a gap in whatever wall was drawn through it.
  for (const { at, side } of doors) {
    if (!side || at + STRIDE >= flags.length || isRock(at) || isRock(beside(at, side))) continue;
    const across = beside(at, side);
    if (across < 0 || across % STRIDE >= width || across >= height * STRIDE) continue;
    flags[at] = (flags[at] as number) & ~(SIDE_BIT[side] * WALL);
    flags[across] = (flags[across] as number) & ~(SIDE_BIT[OPPOSITE[side]] * WALL);
  }
  return flags;
}

function hang(flags: Uint16Array, { at, side, kind }: Door, state: DoorState): void {
  if (state === 'open') return;
  const solid = kind !== 'portcullis';
  if (side) {
    markEdge(flags, at, side, state === 'hidden' ? WALL : (1 << SHUT_SHIFT) | (solid ? 1 << BLIND_SHIFT : 0));
  } else if (state === 'hidden') {
    flags[at] = ROCK;
    markWalls(flags, at, WALLS);
  } else {
    for (const each of COMPASS) markEdge(flags, at, each, 1 << SHUT_SHIFT);
    if (solid) raise(flags, at, OPAQUE);
  }
}

const AS_BUILT: DoorStates = {};
const groundsOf = perMap((map) => ({ bare: withoutDoors(map), byDoors: new WeakMap<DoorStates, Ground>() }));

/** Cached, so call it freely. A known map needs no second argument. */
export function groundOf(map: Dungeon, exploration?: { readonly doors: DoorStates }): Ground {
  const doors = exploration?.doors ?? AS_BUILT;
  const { bare, byDoors } = groundsOf(map);
  let ground = byDoors.get(doors);
  if (!ground) {
    const flags = bare.slice();
    for (const door of map.doors) hang(flags, door, doors[door.id] ?? door.state);
    byDoors.set(doors, (ground = { map, doors, flags, sights: new Map() }));
  }
  return ground;
}

/** Whether a figure could stand here, were any door that fills the square open. */
export const canStand = (ground: Ground, cell: Cell): boolean => ((ground.flags[cell] ?? 0) & FOOTING) !== 0;

/** The sides of a square that look like wall, as `SIDE_BIT`s: rock, walls on edges, and unfound secret doors. */
export const wallsAround = (ground: Ground, cell: Cell): number => (ground.flags[cell] ?? 0) & WALLS;
