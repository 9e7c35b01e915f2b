import { clamp } from '../../../core/numbers.ts';

/** The damage table (p. 9), by damage rating and then margin. 0 is the book's S: shaken, with no VIT lost. */
const TABLE = [
  [0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4],
  [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4],
  [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5],
  [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
  [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
];

/** The VIT lost to a margin of 1 or more. */
export function vitLost(rating: number, margin: number): number {
  return TABLE[clamp(rating, 1, 5) - 1]?.[Math.min(margin, 11) - 1] ?? 0;
}
