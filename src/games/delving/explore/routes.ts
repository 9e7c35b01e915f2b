/** Finding the way, on the party's own map. */
import {
  type Cell,
  cellsIn,
  type Door,
  doorsteps,
  doorWithId,
  type Dungeon,
  groundOf,
  isFrontier,
  pathTo,
  roomAt,
  type Walk,
} from '../../../dungeon/index.ts';
import type { Mark } from '../dungeon/level.ts';
import type { Errand } from '../scenes.ts';

/** All that routes are planned from. A view's place is one. */
export interface Bearings {
  readonly map: Dungeon;
  readonly at: Cell;
  readonly depth: number;
  readonly marks: readonly Mark[];
  readonly baffling: readonly number[];
  /** The squares of rooms where the party has met monsters and left them. */
  readonly perilous: readonly Cell[];
}

/** The squares of the rooms that are marked as having monsters in them, so far as `shown` allows. */
export function perilousCells(map: Dungeon, marks: readonly Mark[], shown: (cell: Cell) => boolean): Cell[] {
  const rooms = marks.flatMap(({ kind, at }) => (kind === 'monsters' ? (roomAt(map, at) ?? []) : []));
  return rooms.flatMap((room) => cellsIn(room.area)).filter(shown);
}

function goalOf({ map, depth }: Bearings, errand: Errand): (cell: Cell) => boolean {
  if (errand.to === 'cell') return (cell) => cell === errand.cell;
  if (errand.to === 'unknown') {
    const ground = groundOf(map);
    return (cell) => isFrontier(ground, cell);
  }
  const door = errand.to === 'door' ? doorWithId(map, errand.door) : undefined;
  const leads = errand.to === 'depth' && errand.depth > depth ? 'down' : 'up';
  const stairs = errand.to === 'depth' ? map.stairs.filter((each) => each.leads === leads).map(({ at }) => at) : [];
  const cells = door ? doorsteps(map, door) : stairs;
  return (cell) => cells.includes(cell);
}

/** A way round known monsters and beaten doors. Only if `bold`, and there is no such way, does it go through them. */
export function routeFor(bearings: Bearings, errand: Errand, bold = errand.to !== 'unknown'): Cell[] | undefined {
  const { map, at, baffling } = bearings;
  const goal = goalOf(bearings, errand);
  const perilous = new Set(bearings.perilous);
  const careful: Walk = { through: ({ id }: Door) => !baffling.includes(id), blocked: (cell) => perilous.has(cell) };
  const wanted = errand.to === 'unknown' ? (cell: Cell): boolean => cell !== at && goal(cell) : goal;
  const found = pathTo(groundOf(map), at, wanted, careful);
  return found ?? (bold ? pathTo(groundOf(map), at, wanted, { through: () => true }) : undefined);
}
