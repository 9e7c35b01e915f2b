import { z } from 'zod';
import { Refusal } from '../../core/errors.ts';
import { Canvas } from '../canvas.ts';
import { areaOf, beside, type Cell, cellAt, COMPASS, MAX_SIDE, OPPOSITE, type Rect } from '../cell.ts';
import { groundOf } from '../ground.ts';
import {
  type Door,
  doorId,
  type DoorKind,
  type Dungeon,
  isFooting,
  makeDoor,
  type Room,
  type Stairs,
  type Terrain,
  TERRAIN,
  terrainAt,
} from '../map.ts';
import { reach } from '../paths.ts';
import { documentShape, DOOR_MARKS, type DungeonDocument, type Point, STAIR_MARKS } from './schema.ts';

type Path = (string | number)[];
type Fault = (path: Path, message: string) => void;

function byMark<Name extends string>(marks: Readonly<Record<Name, string>>): Map<string, Name> {
  return new Map(Object.entries<string>(marks).map(([name, mark]) => [mark, name as Name]));
}

const TERRAINS = byMark<Terrain>(TERRAIN).set(' ', 'rock');
const DOORS = byMark<DoorKind>(DOOR_MARKS);
const STAIRS = byMark<Stairs['leads']>(STAIR_MARKS);
const LEGEND = [...TERRAINS.keys(), ...DOORS.keys(), ...STAIRS.keys()].filter((mark) => mark !== ' ').join(' ');
/** Keeps a small file of overlapping rooms or walls from costing far more than the largest map. */
const MOST_SQUARES_COVERED = 4 * MAX_SIDE * MAX_SIDE;

function drawWalls(canvas: Canvas, { walls = [] }: DungeonDocument, fault: Fault): void {
  let covered = 0;
  for (const [index, { from, to }] of walls.entries()) {
    const [left, top] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
    const [right, bottom] = [Math.max(from[0], to[0]), Math.max(from[1], to[1])];
    covered += right - left + bottom - top;
    if (covered > MOST_SQUARES_COVERED) return fault(['walls', index], 'Too many walls lie on top of each other.');
    if (left !== right && top !== bottom) fault(['walls', index], 'A wall must run straight across or straight down.');
    else if (right > canvas.width || bottom > canvas.height) fault(['walls', index], 'This wall runs off the map.');
    for (let x = left; x < right; x++) canvas.wall(cellAt(x, top), 'north');
    for (let y = top; y < bottom; y++) canvas.wall(cellAt(left, y), 'west');
  }
}

function roomsOf(
  map: Dungeon,
  { rooms = [] }: DungeonDocument,
  square: (point: Point, path: Path) => Cell,
  fault: Fault,
): Room[] {
  const walledIn = groundOf({ ...map, doors: map.doors.map((door) => ({ ...door, state: 'hidden' })) });
  const keys = new Set<string>();
  let covered = 0;
  return rooms.flatMap(({ at, area: given, ...room }, index) => {
    if (covered > MOST_SQUARES_COVERED) return [];
    if (keys.has(room.key)) fault(['rooms', index, 'key'], `Two rooms have the key "${room.key}".`);
    keys.add(room.key);
    if (!at === !given) fault(['rooms', index], 'A room needs either "at" or "area".');
    const area: readonly Rect[] =
      given ?? (at ? areaOf(reach(walledIn, square(at, ['rooms', index, 'at'])).keys()) : []);
    if (area.some(([x, y, width, height]) => x + width > map.width || y + height > map.height)) {
      fault(['rooms', index, 'area'], 'This room runs off the map.');
    }
    for (const [, , width, height] of area) covered += width * height;
    if (covered > MOST_SQUARES_COVERED) fault(['rooms', index], 'Too many rooms lie on top of each other.');
    return [{ ...room, area }];
  });
}

function build(document: DungeonDocument, fault: Fault): Dungeon | undefined {
  const rows = typeof document.rows === 'string' ? document.rows.replace(/\r?\n$/, '').split(/\r?\n/) : document.rows;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width > MAX_SIDE || rows.length > MAX_SIDE) {
    fault(['rows'], `A map can be at most ${MAX_SIDE} by ${MAX_SIDE} squares, but this is ${width} by ${rows.length}.`);
    return undefined;
  }
  const canvas = new Canvas(width, rows.length);
  const doors = new Map<number, Door>();
  const stairs = new Map<Cell, Stairs>();
  const strangeMarks = new Set<string>();
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const [at, mark] = [cellAt(x, y), (row[x] as string).toUpperCase()];
      const [kind, leads] = [DOORS.get(mark), STAIRS.get(mark)];
      canvas.paint(at, TERRAINS.get(mark) ?? 'floor');
      if (kind) doors.set(doorId(at), makeDoor(kind, at));
      else if (leads) stairs.set(at, { at, leads });
      else if (!TERRAINS.has(mark) && !strangeMarks.has(mark) && strangeMarks.add(mark).size <= 10) {
        fault(['rows'], `Unknown mark ${JSON.stringify(row[x])} at [${x}, ${y}]. Choose from: ${LEGEND}`);
      }
    }
  });
  if (!rows.some((row) => /[^# ]/.test(row))) fault(['rows'], 'The map has no floor.');
  drawWalls(canvas, document, fault);
  const bare: Dungeon = { ...canvas.finish(), doors: [], stairs: [], rooms: [], notes: [] };
  const onMap = ([x, y]: Point, path: Path): Cell => {
    if (x >= width || y >= rows.length)
      fault(path, `[${x}, ${y}] is off the map, which is ${width} by ${rows.length}.`);
    return cellAt(Math.min(x, width - 1), Math.min(y, rows.length - 1));
  };
  const square = (point: Point, path: Path): Cell => {
    const cell = onMap(point, path);
    const terrain = terrainAt(bare, cell);
    if (cell === cellAt(...point) && !isFooting(terrain))
      fault(path, `[${point.join(', ')}] is ${terrain}, not floor.`);
    return cell;
  };
  document.doors?.forEach(({ at: point, side, kind, state }, index) => {
    const at = square(point, ['doors', index, 'at']);
    if (side && doors.has(doorId(beside(at, side), OPPOSITE[side])))
      fault(['doors', index], 'This edge already has a door.');
    const door = makeDoor(kind ?? doors.get(doorId(at, side))?.kind ?? 'door', at, side, state);
    doors.set(door.id, door);
  });
  document.stairs?.forEach(({ at: point, ...rest }, index) => {
    const at = square(point, ['stairs', index, 'at']);
    stairs.set(at, { at, ...rest });
  });
  document.picture?.forEach(({ area: [x, y] }, index) => onMap([x, y], ['picture', index, 'area']));
  const map = {
    ...bare,
    doors: [...doors.values()],
    stairs: [...stairs.values()].map((each) => facingOut(bare, each)),
  };
  const start = document.start ? square(document.start, ['start']) : map.stairs.find(({ leads }) => leads === 'up')?.at;
  return {
    ...map,
    rooms: roomsOf(map, document, square, fault),
    notes: document.notes?.map(({ at, text }, index) => ({ at: onMap(at, ['notes', index, 'at']), text })) ?? [],
    ...(start !== undefined && { start }),
    ...(document.goal && { goal: square(document.goal, ['goal']) }),
    ...(document.picture && { picture: document.picture }),
  };
}

/** Stairs in a dead end lead away from its one opening. */
export function facingOut(map: Dungeon, stairs: Stairs): Stairs {
  const [opening, another] = COMPASS.filter((side) => terrainAt(map, beside(stairs.at, side)) !== 'rock');
  return stairs.facing || !opening || another ? stairs : { ...stairs, facing: OPPOSITE[opening] };
}

/** Checks a dungeon document, and gives the map. */
export const dungeonSchema: z.ZodType<Dungeon> = documentShape.transform(
  (document, context) =>
    build(document, (path, message) => context.addIssue({ code: 'custom', path, message })) ?? z.NEVER,
);

/** For documents made in code. It refuses with the first fault. */
export function fromDocument(document: DungeonDocument): Dungeon {
  return build(document, (_, message) => {
    throw new Refusal(message);
  }) as Dungeon;
}
