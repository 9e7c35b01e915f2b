import {
  beside,
  cellAt,
  type Door,
  type Dungeon,
  EAST,
  groundOf,
  NORTH,
  pointOf,
  regions,
  SOUTH,
  terrainAt,
  wallsAround,
  WEST,
} from '../../dungeon/index.ts';
import type { VttPoint } from './vtt-reading.ts';

type Line = [VttPoint, VttPoint];

/** Every wall as a straight run, the faces of rock included. */
function wallLines(map: Dungeon): Line[] {
  const ground = groundOf({ ...map, doors: [] });
  const walled = (x: number, y: number, side: number): boolean =>
    x >= 0 && y >= 0 && terrainAt(map, cellAt(x, y)) !== 'rock' && (wallsAround(ground, cellAt(x, y)) & side) !== 0;
  const runs: Line[] = [];
  const trace = (
    lanes: number,
    length: number,
    hasWall: (lane: number, step: number) => boolean,
    at: (lane: number, step: number) => VttPoint,
  ): void => {
    for (let lane = 0; lane <= lanes; lane++) {
      for (let step = 0; step < length; step++) {
        const first = step;
        while (step < length && hasWall(lane, step)) step++;
        if (step > first) runs.push([at(lane, first), at(lane, step)]);
      }
    }
  };
  trace(
    map.height,
    map.width,
    (y, x) => walled(x, y, NORTH) || walled(x, y - 1, SOUTH),
    (y, x) => ({ x, y }),
  );
  trace(
    map.width,
    map.height,
    (x, y) => walled(x, y, WEST) || walled(x - 1, y, EAST),
    (x, y) => ({ x, y }),
  );
  return runs;
}

/** A door that fills a square is drawn across its middle. */
function portalOf(map: Dungeon, { at, side, kind, state }: Door): object {
  const [x, y] = pointOf(at);
  const isOpen = (way: 'east' | 'west'): boolean => terrainAt(map, beside(at, way)) !== 'rock';
  const upright = side ? side === 'east' || side === 'west' : isOpen('east') || isOpen('west');
  const offset = side ? Number(side === 'east' || side === 'south') : 0.5;
  const bounds: Line = upright
    ? [
        { x: x + offset, y },
        { x: x + offset, y: y + 1 },
      ]
    : [
        { x, y: y + offset },
        { x: x + 1, y: y + offset },
      ];
  return {
    position: { x: (bounds[0].x + bounds[1].x) / 2, y: (bounds[0].y + bounds[1].y) / 2 },
    bounds,
    rotation: upright ? Math.PI / 2 : 0,
    closed: state !== 'open',
    freestanding: false,
    tenfoot: { kind, fillsSquare: !side },
  };
}

export interface VttPicture {
  /** A PNG of exactly the map's squares, in bare base64. */
  readonly image: string;
  readonly pixelsPerSquare: number;
}

/** The text of a Universal VTT file. Other programs ignore its `tenfoot` keys, which keep door kinds and rock. */
export function writeUniversalVtt(map: Dungeon, picture?: VttPicture): string {
  const seeds = [map.start ?? [], regions(map).flatMap((region) => region.slice(0, 1))].flat();
  return JSON.stringify({
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: map.width, y: map.height },
      pixels_per_grid: picture?.pixelsPerSquare ?? 70,
    },
    line_of_sight: wallLines(map),
    objects_line_of_sight: [],
    portals: map.doors.map((door) => portalOf(map, door)),
    environment: { baked_lighting: true, ambient_light: 'ffffffff' },
    lights: [],
    tenfoot: { floor: seeds.map(pointOf).map(([x, y]) => ({ x, y })) },
    image: picture?.image ?? '',
  });
}
