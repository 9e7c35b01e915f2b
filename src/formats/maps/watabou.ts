/** Watabou's One Page Dungeon. */
import { z } from 'zod';
import { sumBy } from '../../core/lists.ts';
import {
  areaOf,
  type Cell,
  cellAt,
  cellsIn,
  type Door,
  type DoorKind,
  makeDoor,
  type Room,
  type Stairs,
  xOf,
  yOf,
} from '../../dungeon/index.ts';
import { checked } from '../checking.ts';
import type { Source } from '../faults.ts';
import { canvasOf, checkWork, type Sketch, warning, wordsIn } from './sketch.ts';

const point = z.object({ x: z.number(), y: z.number() });
const square = z.object({ x: z.int(), y: z.int() });
const rect = square.extend({ w: z.int().min(1), h: z.int().min(1), rotunda: z.boolean().optional() });

const schema = z.object({
  title: z.string().optional(),
  story: z.string().optional(),
  rects: z.array(rect).min(1, 'The map has no rooms.'),
  doors: z.array(square.extend({ type: z.int() })).default([]),
  notes: z.array(z.object({ text: z.string(), pos: point })).default([]),
  columns: z.array(point).default([]),
  water: z.array(point).default([]),
});

const DOORS: Readonly<Record<number, DoorKind>> = {
  0: 'way',
  1: 'door',
  2: 'arch',
  4: 'portcullis',
  5: 'locked',
  6: 'secret',
  7: 'barred',
};
const STAIRS: Readonly<Record<number, Stairs['leads']>> = { 3: 'up', 8: 'down', 9: 'steps' };

export function readWatabou(source: Source): Sketch {
  const file = checked(schema, source);
  const extreme = (pick: (a: number, b: number) => number, of: (each: z.output<typeof rect>) => number): number =>
    file.rects.map(of).reduce((one, other) => pick(one, other));
  const [left, top] = [extreme(Math.min, ({ x }) => x), extreme(Math.min, ({ y }) => y)];
  const canvas = canvasOf(
    extreme(Math.max, ({ x, w }) => x + w) - left,
    extreme(Math.max, ({ y, h }) => y + h) - top,
    source,
  );
  checkWork(
    sumBy(file.rects, ({ w, h }) => w * h),
    'rooms',
    source,
  );

  const rooms: Room[] = [];
  for (const { x, y, w, h, rotunda } of file.rects) {
    const [middleX, middleY] = [x - left + (w - 1) / 2, y - top + (h - 1) / 2];
    const inside = (cell: Cell): boolean =>
      !rotunda || Math.hypot((xOf(cell) - middleX) / w, (yOf(cell) - middleY) / h) <= 0.5;
    const cells = cellsIn([[x - left, y - top, w, h]]).filter(inside);
    for (const cell of cells) canvas.paint(cell, 'floor');
    if (w > 1 && h > 1)
      rooms.push({ key: String(rooms.length + 1), shape: rotunda ? 'round' : 'room', area: areaOf(cells) });
  }

  /** The things that lie on the floor, each with its square. */
  const placed = <Thing>(
    things: readonly Thing[],
    pointOf: (thing: Thing) => z.output<typeof point>,
  ): [Cell, Thing][] =>
    things.flatMap((thing): [Cell, Thing][] => {
      const [x, y] = [Math.floor(pointOf(thing).x - left), Math.floor(pointOf(thing).y - top)];
      return x >= 0 && y >= 0 && x < canvas.width && y < canvas.height && !canvas.is(cellAt(x, y), 'rock')
        ? [[cellAt(x, y), thing]]
        : [];
    });
  const ways = [...new Map(placed(file.doors, (door) => door))];
  const doors = ways.flatMap(([at, { type }]): Door | [] => (STAIRS[type] ? [] : makeDoor(DOORS[type] ?? 'door', at)));
  const stairs = ways.flatMap(([at, { type }]) => (STAIRS[type] ? { at, leads: STAIRS[type] } : []));
  const notes = placed(file.notes, ({ pos }) => pos).map(([at, { text }]) => ({ at, text: wordsIn(text) }));
  for (const [cell] of placed(file.water, (each) => each)) canvas.paint(cell, 'water');
  const start = placed([{ x: 0, y: 0 }], (each) => each)[0]?.[0];

  return {
    format: 'watabou',
    title: file.title,
    description: file.story,
    map: { ...canvas.finish(), doors, stairs, rooms, notes, start },
    warnings: [
      ...warning(file.columns.length, 'column', 'left out, since they stand between squares'),
      ...warning(file.doors.length - ways.length, 'door', 'left out, being off the floor or doubled'),
      ...warning(
        ways.filter(([, { type }]) => !DOORS[type] && !STAIRS[type]).length,
        'door',
        'of an unknown type, made plain',
      ),
      ...warning(file.notes.length - notes.length, 'note', 'left out, being off the floor'),
    ],
  };
}
