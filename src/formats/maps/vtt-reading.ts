/** Universal VTT. Its walls run anywhere, so each is moved to the edges between the squares that it parts. */
import { z } from 'zod';
import {
  type Cell,
  cellAt,
  cellsIn,
  type Door,
  DOOR_KINDS,
  type Dungeon,
  makeDoor,
  type PictureTile,
  regions,
} from '../../dungeon/index.ts';
import { checked } from '../checking.ts';
import type { Source } from '../faults.ts';
import { canvasOf, checkWork, type Sketch, warning } from './sketch.ts';

const FAR = 1e6;
const point = z.object({ x: z.number().min(-FAR).max(FAR), y: z.number().min(-FAR).max(FAR) });
export type VttPoint = z.output<typeof point>;
const lines = z.array(z.array(point)).nullish();

const frame = z.object({ resolution: z.object({ map_origin: point.default({ x: 0, y: 0 }), map_size: point }) });

const schema = z.object({
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z
    .array(
      z.object({
        bounds: z.tuple([point, point], 'A portal’s bounds are two points.'),
        closed: z.boolean().default(true),
        /** What the format cannot say of a door that Tenfoot exported. */
        tenfoot: z.object({ kind: z.enum(DOOR_KINDS), fillsSquare: z.boolean() }).optional(),
      }),
    )
    .nullish(),
  lights: z.array(z.unknown()).nullish(),
  image: z.string().nullish(),
  /** A square in each part of the map that is floor. */
  tenfoot: z.object({ floor: z.array(point) }).optional(),
});

interface Edge {
  readonly at: Cell;
  readonly side: 'north' | 'west';
}

/** Squares are judged from just off their middles, so that a wall through a middle falls cleanly on one side. */
const MIDDLE = { x: 0.500_013, y: 0.500_007 };

/** The inner edges at which a line passes between the middles of two squares. */
function edgesAlong(from: VttPoint, to: VttPoint, size: VttPoint): Edge[] {
  const edges: Edge[] = [];
  for (const [along, across, side] of [
    ['y', 'x', 'west'],
    ['x', 'y', 'north'],
  ] as const) {
    const [low, high] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
    for (
      let lane = Math.max(0, Math.ceil(low - MIDDLE[along]));
      lane < size[along] && lane + MIDDLE[along] < high;
      lane++
    ) {
      const share = (lane + MIDDLE[along] - from[along]) / (to[along] - from[along]);
      const line = Math.ceil(from[across] + share * (to[across] - from[across]) - MIDDLE[across]);
      if (line > 0 && line < size[across])
        edges.push({ at: side === 'west' ? cellAt(line, lane) : cellAt(lane, line), side });
    }
  }
  return edges;
}

/** A door narrower than a square is widened to one, so that it is not lost between two middles. */
function widened(from: VttPoint, to: VttPoint): [VttPoint, VttPoint] {
  const span = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const stretch = span > 0 && span < 1 ? (1 / span - 1) / 2 : 0;
  const [x, y] = [(to.x - from.x) * stretch, (to.y - from.y) * stretch];
  return [
    { x: from.x - x, y: from.y - y },
    { x: to.x + x, y: to.y + y },
  ];
}

const IMAGE_TYPES = { iVBOR: 'png', UklGR: 'webp', '/9j/': 'jpeg' };

function pictureOf(image: string, { x, y }: VttPoint): PictureTile[] | undefined {
  const base64 = image.replace(/^data:[^,]{0,40},/, '').replace(/\s/g, '');
  const type = Object.entries(IMAGE_TYPES).find(([start]) => base64.startsWith(start))?.[1];
  return type && !/[^A-Za-z0-9+/=]/.test(base64)
    ? [{ area: [0, 0, x, y], image: `data:image/${type};base64,${base64}` }]
    : undefined;
}

export function readUniversalVtt(source: Source): Sketch {
  const { map_origin: origin, map_size } = checked(frame, source).resolution;
  const size = { x: Math.ceil(map_size.x), y: Math.ceil(map_size.y) };
  const canvas = canvasOf(size.x, size.y, source);
  const file = checked(schema, source);
  const local = ({ x, y }: VttPoint): VttPoint => ({ x: x - origin.x, y: y - origin.y });
  const squareAt = ({ x, y }: VttPoint): Cell[] =>
    x >= 0 && y >= 0 && x < size.x && y < size.y ? [cellAt(Math.floor(x), Math.floor(y))] : [];
  let work = 0;
  const crossed = (from: VttPoint, to: VttPoint): Edge[] => {
    checkWork(
      (work += Math.min(size.x, Math.abs(to.x - from.x)) + Math.min(size.y, Math.abs(to.y - from.y))),
      'walls',
      source,
    );
    return edgesAlong(from, to, size);
  };
  for (const cell of cellsIn([[0, 0, size.x, size.y]])) canvas.paint(cell, 'floor');

  const portals = (file.portals ?? []).map(({ bounds, closed, tenfoot }) => {
    const [from, to] = widened(local(bounds[0]), local(bounds[1]));
    const kind = tenfoot?.kind ?? (closed ? 'door' : 'portcullis');
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const doors = tenfoot?.fillsSquare
      ? squareAt(middle).map((at) => makeDoor(kind, at))
      : crossed(from, to).map(({ at, side }) => makeDoor(kind, at, side));
    return { doors, kind, isWindow: !closed && !tenfoot };
  });
  const kept = portals.filter(({ doors }) => doors.length > 0);
  const doors = new Map(kept.flatMap((portal) => portal.doors).map((door): [number, Door] => [door.id, door]));

  let slanting = 0;
  for (const line of [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])]) {
    line.map(local).forEach((to, index, points) => {
      const from = points[index - 1] ?? to;
      const edges = crossed(from, to);
      if (edges.length > 0 && ![from.x, from.y, to.x, to.y].every(Number.isInteger)) slanting++;
      for (const { at, side } of edges) if (!doors.has(makeDoor('door', at, side).id)) canvas.wall(at, side);
    });
  }

  const picture = file.image ? pictureOf(file.image, size) : undefined;
  const finished = (): Dungeon => ({
    ...canvas.finish(),
    doors: [...doors.values()],
    stairs: [],
    rooms: [],
    notes: [],
    ...(picture && { picture }),
  });
  const floor = file.tenfoot?.floor.flatMap(squareAt);
  if (floor) {
    const seeds = new Set(floor);
    const solid = regions(finished()).filter((region) => !region.some((cell) => seeds.has(cell)));
    for (const cell of solid.flat()) canvas.paint(cell, 'rock');
  }
  return {
    format: 'universal-vtt',
    map: { ...finished(), start: floor?.[0] },
    doorCount: kept.filter(({ kind }) => kind !== 'way' && kind !== 'arch').length,
    warnings: [
      ...warning(portals.length - kept.length, 'door', 'left out, being outside the map or on its rim'),
      ...warning(
        kept.filter(({ isWindow }) => isWindow).length,
        'open portal',
        'probably windows, made portcullises that can be seen through',
      ),
      ...warning(slanting, 'wall', 'moved to the nearest edges of squares'),
      ...warning(file.lights?.length ?? 0, 'light', 'left out'),
      ...(file.image && !picture ? ['The picture is left out: it is not a PNG, WebP or JPEG image.'] : []),
    ],
  };
}
