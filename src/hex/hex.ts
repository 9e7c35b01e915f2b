import { minBy } from '../core/lists.ts';

/** Axial coordinates (q, r) packed into one integer, so that hexes compare with `===` and add like vectors. */
export type Hex = number;

/** One of the six ways out of a hex, 0 to 5, clockwise from +q. */
export type Direction = number;

/** The largest coordinate that a map may use, leaving room for lines that fly past its edge. */
export const FARTHEST_COORDINATE = 1000;

export function hexAt(q: number, r: number): Hex {
  return ((r << 13) + q) | 0;
}

export function qOf(hex: Hex): number {
  return (hex << 19) >> 19;
}

export function rOf(hex: Hex): number {
  return (hex - qOf(hex)) >> 13;
}

export function coordinatesOf(hex: Hex): [q: number, r: number] {
  return [qOf(hex), rOf(hex)];
}

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3, 4, 5];

const STEPS = [hexAt(1, 0), hexAt(0, 1), hexAt(-1, 1), hexAt(-1, 0), hexAt(0, -1), hexAt(1, -1)];

/** Turns clockwise by sixths of a circle, or back by up to a whole one. */
export function turned(direction: Direction, sixths: number): Direction {
  return (direction + sixths + 6) % 6;
}

/** How many sixths of a circle lie between two directions, 0 to 3. */
export function angleBetween(one: Direction, other: Direction): number {
  const gap = Math.abs(one - other);
  return gap > 3 ? 6 - gap : gap;
}

export function neighbor(hex: Hex, direction: Direction): Hex {
  return hex + (STEPS[direction] as Hex);
}

export function neighbors(hex: Hex): Hex[] {
  return STEPS.map((step) => hex + step);
}

export function distance(from: Hex, to: Hex): number {
  const q = qOf(to - from);
  const r = rOf(to - from);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** The direction of a step, or -1 if the hexes are not neighbours. */
export function stepDirection(from: Hex, to: Hex): Direction {
  return STEPS.indexOf(to - from);
}

/** Twice the dot product of two offsets: positive when they point the same way, 0 when square to each other. */
export function alignment(one: Hex, other: Hex): number {
  return qOf(one) * (2 * qOf(other) + rOf(other)) + rOf(one) * (2 * rOf(other) + qOf(other));
}

/** The direction that points most nearly at a hex. Of two that are as near, the lower. */
export function directionTo(from: Hex, to: Hex): Direction {
  let best = 0;
  let most = -Infinity;
  for (let direction = 0; direction < 6; direction++) {
    const along = alignment(to - from, neighbor(0, direction));
    if (along > most) {
      best = direction;
      most = along;
    }
  }
  return best;
}

/** An offset swung clockwise about (0, 0). */
export function rotated(offset: Hex, sixths: number): Hex {
  for (let turn = 0; turn < sixths; turn++) offset = hexAt(-rOf(offset), qOf(offset) + rOf(offset));
  return offset;
}

/** Where to draw a hex: point upwards, 1 from centre to corner, y downwards, with direction `east` to the right. */
export function centerOf(hex: Hex, east: Direction = 0): { x: number; y: number } {
  const upright = rotated(hex, turned(0, -east));
  return { x: Math.sqrt(3) * (qOf(upright) + rOf(upright) / 2), y: 1.5 * rOf(upright) };
}

/** The hex drawn at a point: the reverse of `centerOf`. */
export function hexUnder(x: number, y: number, east: Direction = 0): Hex {
  const r = Math.round(y / 1.5);
  const near = rotated(hexAt(Math.round(x / Math.sqrt(3) - r / 2), r), east);
  return minBy([near, ...neighbors(near)], (hex) => Math.hypot(centerOf(hex, east).x - x, centerOf(hex, east).y - y));
}
