/** What play changes on a map. It is replaced, never edited, so a state's copies share it and caches can key on it. */
import { beside, type Cell, cellAt, COMPASS, SIDE_BIT, xOf, yOf } from './cell.ts';
import { type DoorStates, type Ground, groundOf, SPACE, wallsAround } from './ground.ts';
import { type Door, doorId, type DoorState, doorWithId, type Dungeon } from './map.ts';
import { clearLine, sight } from './sight.ts';

export interface Exploration {
  /** A row for each of the map's, with an `x` for each square seen. Rows may be short. */
  readonly seen: readonly string[];
  readonly doors: DoorStates;
}

export const SEEN = 'x';

export function unexplored(map: Dungeon): Exploration {
  return { seen: map.rows.map(() => ''), doors: {} };
}

export const isSeen = ({ seen }: Exploration, cell: Cell): boolean => seen[yOf(cell)]?.[xOf(cell)] === SEEN;

export const doorState = (exploration: Exploration, door: Door): DoorState => exploration.doors[door.id] ?? door.state;

/** Whether it takes more than a push to open: it is still stuck, locked or barred, or a lowered portcullis. */
export function isFast(door: Door, state: DoorState = door.state): boolean {
  return (state === 'shut' || state === 'tried') && door.kind !== 'door' && door.kind !== 'secret';
}

/** Opens, shuts or finds a door. To find a secret one, make it `shut`. */
export function withDoor(exploration: Exploration, door: Door, state: DoorState): Exploration {
  if (doorState(exploration, door) === state) return exploration;
  const changed = { seen: exploration.seen, doors: { ...exploration.doors, [door.id]: state } };
  return door.side || doorState(exploration, door) !== 'hidden' ? changed : withSeen(changed, [door.at]);
}

/** Gives back the same object if nothing is new. */
export function withSeen(exploration: Exploration, cells: Iterable<Cell>): Exploration {
  const fresh = new Map<number, number[]>();
  for (const cell of cells) {
    if (isSeen(exploration, cell)) continue;
    const columns = fresh.get(yOf(cell));
    if (columns) columns.push(xOf(cell));
    else fresh.set(yOf(cell), [xOf(cell)]);
  }
  if (fresh.size === 0) return exploration;
  const seen = exploration.seen.map((row, y) => {
    const columns = fresh.get(y);
    if (!columns) return row;
    const marks = row.padEnd(Math.max(...columns) + 1).split('');
    for (const x of columns) marks[x] = SEEN;
    return marks.join('');
  });
  return { seen, doors: exploration.doors };
}

/** A doorway set into a wall shows from the floor before it, even where no line reaches its middle. */
function doorwaysOff(ground: Ground, cell: Cell): Cell[] {
  const walls = wallsAround(ground, cell);
  return COMPASS.filter((side) => !(walls & SIDE_BIT[side]))
    .map((side) => beside(cell, side))
    .filter((next) => doorWithId(ground.map, doorId(next)));
}

/**
 * Adds what can be seen from a square, and the squares glimpsed on the way there, so that what is known has no gaps.
 * Gives back the same object if nothing is new.
 */
export function look(map: Dungeon, exploration: Exploration, from: Cell, radius = Infinity): Exploration {
  const ground = groundOf(map, exploration);
  const isNew = (cell: Cell): boolean => !isSeen(exploration, cell);
  const sighted = sight(ground, from, radius).filter(isNew);
  if (sighted.length === 0) return exploration;
  const crossed = [...sighted];
  for (const cell of sighted) clearLine(ground, from, cell, crossed);
  const fresh = [...new Set(crossed)].filter(isNew);
  const doorways = fresh.filter((cell) => !doorWithId(map, doorId(cell))).flatMap((cell) => doorwaysOff(ground, cell));
  return withSeen(exploration, [...fresh, ...doorways]);
}

/** Shows the whole map, but finds no secret door. */
export function withAllSeen(map: Dungeon, exploration: Exploration): Exploration {
  const { flags } = groundOf(map, exploration);
  const mark = (x: number, y: number): string => ((flags[cellAt(x, y)] as number) & SPACE ? SEEN : ' ');
  const seen = map.rows.map((row, y) =>
    Array.from(row, (_, x) => mark(x, y))
      .join('')
      .trimEnd(),
  );
  return { seen, doors: exploration.doors };
}
