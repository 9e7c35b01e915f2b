/** donjon's dungeons, as JSON and as TSV. */
import { z } from 'zod';
import {
  areaOf,
  type Cell,
  cellAt,
  type Door,
  type DoorKind,
  makeDoor,
  MAX_SIDE,
  type Note,
  type Room,
  type Stairs,
} from '../../dungeon/index.ts';
import { checked, valueAt } from '../checking.ts';
import { BadInput, type Source } from '../faults.ts';
import { canvasOf, checkExtent, type Sketch, warning, wordsIn } from './sketch.ts';

const mask = z.int().min(0).max(0xffff_ffff);
const place = z.object({ row: z.int().min(0), col: z.int().min(0) });
const door = place.extend({ trap: z.string().optional() });

const schema = z.object({
  cell_bit: z.object({ room: mask, corridor: mask }).catchall(mask),
  cells: z.array(z.array(mask)),
  settings: z.object({ name: z.string().optional(), bleed: z.coerce.number().int().min(0).default(0) }).prefault({}),
  details: z.object({ history: z.string().nullish() }).nullish(),
  rooms: z
    .array(
      z
        .object({
          id: z.int(),
          contents: z.object({ summary: z.unknown(), detail: z.unknown() }).partial().nullish(),
          doors: z.record(z.string(), z.array(door)).nullish(),
        })
        .nullable(),
    )
    .default([]),
  corridor_features: z.record(z.string(), z.object({ detail: z.string(), marks: z.array(place) })).nullish(),
  egress: z.array(place).nullish(),
  wandering_monsters: z.unknown().optional(),
});

const DOOR_BITS: readonly (readonly [string, DoorKind])[] = [
  ['secret', 'secret'],
  ['portcullis', 'portcullis'],
  ['locked', 'locked'],
  ['trapped', 'door'],
  ['door', 'door'],
  ['arch', 'arch'],
];

export function readDonjon(source: Source): Sketch {
  const grid = valueAt(source.value, ['cells']);
  if (Array.isArray(grid) && Array.isArray(grid[0])) checkExtent(grid[0].length, grid.length, source);
  const file = checked(schema, source);
  const { cell_bit: bits, cells, settings } = file;
  const canvas = canvasOf(
    cells.reduce((widest, row) => Math.max(widest, row.length), 0),
    cells.length,
    source,
  );
  const idMask = bits.room_id ?? 0;
  const [doors, stairs, roomCells] = [[] as Door[], [] as Stairs[], new Map<number, Cell[]>()];
  cells.forEach((row, y) =>
    row.forEach((flags, x) => {
      const has = (name: string): boolean => (flags & (bits[name] ?? 0)) !== 0;
      const at = cellAt(x, y);
      const kind = DOOR_BITS.find(([name]) => has(name))?.[1];
      const onStairs = has('stair_up') || has('stair_down');
      if (!kind && !onStairs && !has('room') && !has('corridor')) return;
      canvas.paint(at, 'floor');
      if (kind) doors.push(makeDoor(kind, at));
      else if (onStairs) stairs.push({ at, leads: has('stair_up') ? 'up' : 'down' });
      const id = has('room') && idMask ? (flags & idMask) / (idMask & -idMask) : 0;
      if (id > 0) (roomCells.get(id) ?? roomCells.set(id, []).get(id))?.push(at);
    }),
  );

  const onFloor = ({ col, row }: z.output<typeof place>, bleed: number): Cell[] => {
    const [x, y] = [col + bleed, row + bleed];
    return x < canvas.width && y < canvas.height && !canvas.is(cellAt(x, y), 'rock') ? [cellAt(x, y)] : [];
  };
  const listed = new Map(file.rooms.flatMap((room) => (room ? [[room.id, room] as const] : [])));
  const rooms = [...roomCells]
    .sort(([one], [other]) => one - other)
    .map(([id, squares]): Room => {
      const { detail, summary } = listed.get(id)?.contents ?? {};
      const text = wordsIn(detail) || wordsIn(summary);
      return { key: String(id), area: areaOf(squares), ...(text && { text }) };
    });
  // A door between two rooms is listed by both.
  const roomDoors = [...listed.values()].flatMap((room) => Object.values(room.doors ?? {}).flat());
  const traps = new Map(
    roomDoors.flatMap((each) =>
      each.trap ? onFloor(each, settings.bleed).map((at) => [at, wordsIn(each.trap)] as const) : [],
    ),
  );
  const features = Object.values(file.corridor_features ?? {}).flatMap(({ detail, marks }) =>
    marks.flatMap((mark) => onFloor(mark, 0)).map((at): Note => ({ at, text: wordsIn(detail) })),
  );
  const start =
    stairs.find(({ leads }) => leads === 'up')?.at ?? file.egress?.flatMap((way) => onFloor(way, settings.bleed))[0];

  return {
    format: 'donjon',
    title: settings.name,
    description: file.details?.history ?? undefined,
    map: {
      ...canvas.finish(),
      doors,
      stairs,
      rooms,
      notes: [...[...traps].map(([at, text]) => ({ at, text })), ...features],
      start,
    },
    warnings: [
      ...warning(
        rooms.filter(({ text }) => text).length,
        'room',
        'contents kept as notes for the referee, and not put in play',
      ),
      ...warning(traps.size, 'trapped door', 'the trap is kept as a note'),
      ...(file.wandering_monsters ? ['The table of wandering monsters is left out.'] : []),
    ],
  };
}

const TSV_DOORS: Readonly<Record<string, DoorKind>> = { '': 'door', S: 'secret', P: 'portcullis' };
const MOST_CELLS_COUNTED = 10_000;
const TSV_CELL = /^(?:F|D([SP]?)[TBLR]?|S(UU?|DD?))$/;

/** The width is that of the rows that a map could hold, so that a vast file is soon measured. */
function extentOf(text: string): [width: number, height: number] {
  let height = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < text.length - 1; at = text.indexOf('\n', at + 1)) height++;
  const widths = text.split('\n', MAX_SIDE).map((line) => line.split('\t', MOST_CELLS_COUNTED).length);
  return [Math.max(...widths), height];
}

/** Empty rows and cells carry position, so nothing is trimmed from a line. */
export function readDonjonTsv(text: string, file: string): Sketch {
  const canvas = canvasOf(...extentOf(text), { file });
  const lines = text.split('\n');
  const [doors, stairs] = [[] as Door[], [] as Stairs[]];
  lines.forEach((line, y) =>
    line.split('\t').forEach((given, x) => {
      const code = given.replaceAll('"', '').trim().toUpperCase();
      if (code === '') return;
      const [known, doorCode, stairCode] = TSV_CELL.exec(code) ?? [];
      if (!known) {
        const message = `Column ${x + 1} holds "${code.slice(0, 20)}", which is not a donjon square such as F, DL or SU.`;
        throw new BadInput([{ line: y + 1, message }], file);
      }
      const at = cellAt(x, y);
      canvas.paint(at, 'floor');
      if (doorCode !== undefined) doors.push(makeDoor(TSV_DOORS[doorCode] ?? 'door', at));
      // A flight takes two squares, and the doubled letter is its far end.
      if (stairCode?.length === 2) stairs.push({ at, leads: stairCode === 'UU' ? 'up' : 'down' });
    }),
  );
  const start = stairs.find(({ leads }) => leads === 'up')?.at;
  return {
    format: 'donjon-tsv',
    map: { ...canvas.finish(), doors, stairs, rooms: [], notes: [], start },
    warnings: [],
  };
}
