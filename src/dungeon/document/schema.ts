/** The shape of a dungeon as people write it. See docs/dungeons.md. */
import { z } from 'zod';
import { fields, givenName, oneOf, wholeNumber } from '../../core/schema.ts';
import { type Cell, cellAt, COMPASS, type Compass, MAX_SIDE, type Rect } from '../cell.ts';
import {
  DOOR_KINDS,
  DOOR_STATES,
  type DoorKind,
  type DoorState,
  type PictureTile,
  type Room,
  ROOM_SHAPES,
  type Stairs,
} from '../map.ts';

export type Point = readonly [x: number, y: number];

export interface DungeonDocument {
  /** Rows of marks, or one block of text. */
  readonly rows: readonly string[] | string;
  /** Each runs along the lines between squares, from corner to corner. A square's point is its north-west corner. */
  readonly walls?: readonly { readonly from: Point; readonly to: Point }[];
  readonly doors?: readonly {
    readonly at: Point;
    readonly side?: Compass;
    readonly kind?: DoorKind;
    readonly state?: DoorState;
  }[];
  readonly stairs?: readonly { readonly at: Point; readonly leads: Stairs['leads']; readonly facing?: Compass }[];
  /** A room has an `area`, or spreads from `at` as far as its walls and doors. */
  readonly rooms?: readonly (Omit<Room, 'area'> & { readonly at?: Point; readonly area?: readonly Rect[] })[];
  readonly notes?: readonly { readonly at: Point; readonly text: string }[];
  readonly start?: Point;
  readonly goal?: Point;
  readonly picture?: readonly PictureTile[];
}

export const DOOR_MARKS: Readonly<Record<DoorKind, string>> = {
  way: ',',
  arch: 'A',
  door: '+',
  stuck: 'K',
  locked: 'L',
  barred: 'B',
  portcullis: 'P',
  secret: 'S',
};
export const STAIR_MARKS: Readonly<Record<Stairs['leads'], string>> = { up: '<', down: '>', steps: '=' };

const place = wholeNumber(0, MAX_SIDE);
const length = wholeNumber(1, MAX_SIDE);
const point = z.tuple([place, place], { error: 'Expected a square, as [x, y].' });
const rect = z.tuple([place, place, length, length], { error: 'Expected a rectangle, as [x, y, width, height].' });
const side = oneOf('side', COMPASS, { n: 'north', e: 'east', s: 'south', w: 'west' });
const prose = z.string().max(20_000);
const IMAGE = /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]*$/;

/** A square written as `[x, y]`, for a game's own keys. */
export const cellSchema: z.ZodType<Cell> = point.transform(([x, y]) => cellAt(x, y));

export const documentShape: z.ZodType<DungeonDocument> = fields({
  rows: z.union([z.array(z.string()), z.string()], { error: 'Expected the map as rows of text.' }),
  walls: z.array(fields({ from: point, to: point })).optional(),
  doors: z
    .array(
      fields({
        at: point,
        side: side.optional(),
        kind: oneOf('kind of door', DOOR_KINDS, { 'open way': 'way', archway: 'arch' }).optional(),
        state: oneOf('door state', DOOR_STATES, { closed: 'shut' }).optional(),
      }),
    )
    .optional(),
  stairs: z
    .array(fields({ at: point, leads: oneOf('way', ['up', 'down', 'steps']), facing: side.optional() }))
    .optional(),
  rooms: z
    .array(
      fields({
        key: givenName,
        name: givenName.optional(),
        text: prose.optional(),
        shape: oneOf('shape', ROOM_SHAPES).optional(),
        at: point.optional(),
        area: z.array(rect).min(1).optional(),
      }),
    )
    .optional(),
  notes: z.array(fields({ at: point, text: prose })).optional(),
  start: point.optional(),
  goal: point.optional(),
  picture: z
    .array(
      fields({ area: rect, image: z.string().regex(IMAGE, 'Expected a PNG, JPEG or WebP image, as a data: URL.') }),
    )
    .optional(),
});
