/** Megahexes are seven hexes each, and form a hex grid of their own with coordinates (a, b). */
import { distance, type Hex, hexAt, neighbors, qOf, rOf } from './hex.ts';

export function megahexCenter(megahex: Hex): Hex {
  const a = qOf(megahex);
  const b = rOf(megahex);
  return hexAt(2 * a - b, 1 + a + 3 * b);
}

export function hexesOfMegahex(megahex: Hex): Hex[] {
  const center = megahexCenter(megahex);
  return [center, ...neighbors(center)];
}

export function megahexOf(hex: Hex): Hex {
  // A hex is at most 3/7 of a megahex from its centre along either axis, so rounding finds it.
  const q = qOf(hex);
  const r = rOf(hex) - 1;
  return hexAt(Math.round((3 * q + r) / 7), Math.round((2 * r - q) / 7));
}

export function megahexDistance(from: Hex, to: Hex): number {
  return distance(megahexOf(from), megahexOf(to));
}
