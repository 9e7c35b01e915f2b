/**
 * Sight runs from the middle of one square to the middle of another, so it is symmetric. A line that only grazes
 * a corner passes. On a known map the unknown does not block it, so whatever is truly in sight is in sight there too.
 */
import { type Cell, EAST, MAX_SIDE, NORTH, SOUTH, STRIDE, WEST, xOf, yOf } from './cell.ts';
import { BLIND_SHIFT, type Ground, OPAQUE, SPACE } from './ground.ts';

/** Whether nothing stands between two squares, at any range. The squares that the line crosses are added to `crossed`. */
export function clearLine({ flags }: Ground, from: Cell, to: Cell, crossed?: Cell[]): boolean {
  const [dx, dy] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const [wide, high] = [Math.abs(dx), Math.abs(dy)];
  const [stepX, stepY] = [dx < 0 ? -1 : 1, dy < 0 ? -STRIDE : STRIDE];
  const blindX = (dx < 0 ? WEST : EAST) << BLIND_SHIFT;
  const blindY = (dy < 0 ? NORTH : SOUTH) << BLIND_SHIFT;
  // Below zero, the line next crosses a side; above, a top or bottom; at zero, a corner.
  let lead = high - wide;
  for (let cell = from; cell !== to;) {
    const here = flags[cell] ?? OPAQUE;
    if (here & OPAQUE && cell !== from) return false;
    crossed?.push(cell);
    if (lead < 0 && here & blindX) return false;
    if (lead > 0 && here & blindY) return false;
    if (lead === 0) {
      const sideFirst = !(here & blindX) && !((flags[cell + stepX] as number) & (blindY | OPAQUE));
      if (!sideFirst && (here & blindY || (flags[cell + stepY] as number) & (blindX | OPAQUE))) return false;
      crossed?.push(cell + (sideFirst ? stepX : stepY));
    }
    const crossing = lead;
    if (crossing <= 0) [cell, lead] = [cell + stepX, lead + 2 * high];
    if (crossing >= 0) [cell, lead] = [cell + stepY, lead - 2 * wide];
  }
  return true;
}

const reaches = (dx: number, dy: number, radius: number): boolean => dx * dx + dy * dy <= radius * (radius + 1);

/** Whether `to` is among `sight(ground, from, radius)`. */
export function sees(ground: Ground, from: Cell, to: Cell, radius = Infinity): boolean {
  const isSpace = ((ground.flags[to] ?? 0) & SPACE) !== 0;
  return isSpace && reaches(xOf(to) - xOf(from), yOf(to) - yOf(from), radius) && clearLine(ground, from, to);
}

const reached = new Uint8Array(MAX_SIDE + 1);

/** A line never turns back, so only squares that a staircase of steps can reach need a line drawn to them. */
function scanQuarter(ground: Ground, from: Cell, radius: number, east: boolean, south: boolean, seen: Cell[]): void {
  const { flags, map } = ground;
  const [stepX, stepY] = [east ? 1 : -1, south ? STRIDE : -STRIDE];
  const backX = (east ? WEST : EAST) << BLIND_SHIFT;
  const backY = (south ? NORTH : SOUTH) << BLIND_SHIFT;
  const wide = Math.min(radius, east ? map.width - 1 - xOf(from) : xOf(from));
  const high = Math.min(radius, south ? map.height - 1 - yOf(from) : yOf(from));
  for (let dy = 0, last = 0; dy <= high && last >= 0; dy++) {
    const lastAbove = last;
    last = -1;
    for (let dx = 0, open = false; dx <= wide && (open || dx <= lastAbove) && reaches(dx, dy, radius); dx++) {
      const cell = from + dx * stepX + dy * stepY;
      const here = flags[cell] as number;
      const fromAbove = dy > 0 && dx <= lastAbove && reached[dx] === 1 && !(here & backY);
      open = cell === from || fromAbove || (open && !(here & backX));
      const inThisQuarter = (east || dx > 0) && (south || dy > 0);
      if (open && inThisQuarter && here & SPACE && clearLine(ground, from, cell)) seen.push(cell);
      if (here & OPAQUE && cell !== from) open = false;
      reached[dx] = open ? 1 : 0;
      if (open) last = dx;
    }
  }
}

const MOST_SIGHTS_KEPT = 4096;

/** The squares in sight within a round pool of light, `from` included. Rock is never among them. */
export function sight(ground: Ground, from: Cell, radius = Infinity): readonly Cell[] {
  const range = Math.min(Math.floor(radius), 1023);
  const key = from * 1024 + range;
  const known = ground.sights.get(key);
  if (known) return known;
  const seen: Cell[] = [];
  for (let quarter = 0; quarter < 4; quarter++) scanQuarter(ground, from, range, quarter < 2, quarter % 2 === 0, seen);
  if (ground.sights.size >= MOST_SIGHTS_KEPT) ground.sights.clear();
  ground.sights.set(key, seen);
  return seen;
}
