/**
 * The map as the players have drawn it. They know each square seen and its four sides, and nothing else: rock is as
 * unknown as a room behind a wall, so a secret door cannot be told from plain wall. Rooms and notes are left out.
 */
import { beside, type Cell, cellAt, cellsIn } from './cell.ts';
import { doorState, type Exploration, isSeen, SEEN } from './exploration.ts';
import { type DoorStates, type Ground, groundOf, SPACE, WALLS } from './ground.ts';
import { type Door, type DoorState, type Dungeon, perMap, TERRAIN } from './map.ts';

interface Drawing {
  readonly exploration: Exploration;
  readonly known: Dungeon;
}

/** The latest drawing lends the next its unchanged parts. */
const drawingsOf = perMap((): { all: WeakMap<Exploration, Dungeon>; latest?: Drawing } => ({ all: new WeakMap() }));

function drawRow({ map, flags }: Ground, y: number, seen: string): [terrain: string, walls: string] {
  const terrain = new Array<string>(map.width).fill(TERRAIN.unknown);
  const walls = new Array<string>(seen.length).fill(' ');
  for (let x = seen.indexOf(SEEN); x >= 0; x = seen.indexOf(SEEN, x + 1)) {
    const here = flags[cellAt(x, y)] as number;
    if (!(here & SPACE)) continue;
    terrain[x] = map.rows[y]?.[x] as string;
    if (here & WALLS) walls[x] = (here & WALLS).toString(16);
  }
  return [terrain.join(''), walls.join('').trimEnd()];
}

function asItLooks(door: Door, state: DoorState): Door {
  const looksPlain = state === 'shut' && (door.kind === 'stuck' || door.kind === 'locked' || door.kind === 'barred');
  return looksPlain || state !== door.state ? { ...door, kind: looksPlain ? 'door' : door.kind, state } : door;
}

function knownDoors(map: Dungeon, exploration: Exploration): Door[] {
  const doors: Door[] = [];
  for (const door of map.doors) {
    if (!isSeen(exploration, door.at) && !(door.side && isSeen(exploration, beside(door.at, door.side)))) continue;
    const state = doorState(exploration, door);
    if (state !== 'hidden') doors.push(asItLooks(door, state));
  }
  return doors;
}

function sameSecrets(map: Dungeon, a: DoorStates, b: DoorStates): boolean {
  const hidden = (doors: DoorStates, door: Door): boolean => (doors[door.id] ?? door.state) === 'hidden';
  return a === b || map.doors.every((door) => hidden(a, door) === hidden(b, door));
}

function draw(map: Dungeon, exploration: Exploration, latest: Drawing | undefined): Dungeon {
  const ground = groundOf(map, exploration);
  const earlier = latest && sameSecrets(map, latest.exploration.doors, exploration.doors) ? latest : undefined;
  const rows = earlier?.known.rows.slice() ?? [];
  const walls = earlier?.known.walls.slice() ?? [];
  exploration.seen.forEach((seen, y) => {
    if (seen !== earlier?.exploration.seen[y]) [rows[y], walls[y]] = drawRow(ground, y, seen);
  });
  const shows = (cell: Cell): boolean => isSeen(exploration, cell);
  return {
    width: map.width,
    height: map.height,
    rows,
    walls,
    doors: knownDoors(map, exploration),
    stairs: map.stairs.filter(({ at }) => shows(at)),
    rooms: [],
    notes: [],
    ...(map.start !== undefined && shows(map.start) && { start: map.start }),
    ...(map.picture && { picture: map.picture.filter(({ area }) => cellsIn([area]).some(shows)) }),
  };
}

/** Safe to put in a player's view. Cached, so call it freely. Sight and paths work on `groundOf(known)`. */
export function knownMap(map: Dungeon, exploration: Exploration): Dungeon {
  const drawings = drawingsOf(map);
  let known = drawings.all.get(exploration);
  if (!known) {
    known = draw(map, exploration, drawings.latest);
    drawings.all.set(exploration, known);
    drawings.latest = { exploration, known };
  }
  return known;
}

const currentMaps = perMap(() => new WeakMap<DoorStates, Dungeon>());

/** The whole map with its doors as they stand, for a referee's view. Cached. */
export function currentMap(map: Dungeon, exploration: Exploration): Dungeon {
  let current = currentMaps(map).get(exploration.doors);
  if (!current) {
    current = { ...map, doors: map.doors.map((door) => ({ ...door, state: doorState(exploration, door) })) };
    currentMaps(map).set(exploration.doors, current);
  }
  return current;
}
