import { alignment, directionTo, type Hex, neighbor, qOf, rOf, turned } from './hex.ts';

/**
 * Follows the line from one hex's centre through another's, and on beyond it, until `visit` returns false.
 * Where the line runs along an edge, `visit` gets the hexes on both sides; where it crosses a hex, that hex twice.
 */
export function traceLine(from: Hex, through: Hex, visit: (hex: Hex, twin: Hex) => boolean): void {
  if (from === through) return;
  const line = through - from;
  const q = qOf(line);
  const r = rOf(line);
  const halfWidth = Math.max(Math.abs(q - r), Math.abs(2 * q + r), Math.abs(q + 2 * r));
  const clearance = (offset: Hex): number => 3 * Math.abs(q * rOf(offset) - r * qOf(offset)) - halfWidth;
  const ahead = directionTo(from, through);
  const onward = [-1, 0, 1]
    .map((sixths) => neighbor(0, turned(ahead, sixths)))
    .filter((step) => alignment(step, line) > 0)
    .sort((one, other) => alignment(one, line) - alignment(other, line));

  for (let at = 0; ;) {
    const step = onward.find((each) => clearance(at + each) < 0);
    if (step === undefined) {
      const [left = 0, right = 0] = onward;
      if (!visit(from + at + left, from + at + right)) return;
      at += left + right;
    } else at += step;
    if (!visit(from + at, from + at)) return;
  }
}

/** The hexes that a line passes through between two others. Running along an edge is not passing through. */
export function hexesBetween(from: Hex, to: Hex): Hex[] {
  const hexes: Hex[] = [];
  traceLine(from, to, (hex, twin) => {
    if (hex === twin && hex !== to) hexes.push(hex);
    return hex !== to;
  });
  return hexes;
}
