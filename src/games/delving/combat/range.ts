/** Table 2.1: the dice to throw for a range such as "2-12". */
import type { Dice, Roll, RollNote } from '../../../core/dice/dice.ts';
import { readDice } from '../../../core/dice/notation.ts';

/** Six-sided unless `sides` says otherwise. */
export interface Throw {
  readonly dice: number;
  readonly sides?: number;
  readonly plus: number;
}

const SIDES = [6, 4, 8, 10, 12, 20, 2, 3, 100];

/** Whole dice of one sort where they fit, and otherwise six-sided dice and an addition. `1d6+2` is itself. */
export function throwFor(range: string): Throw {
  const written = range.includes('d') && readDice(range);
  if (written) return written;
  const [least = 1, most = least] = range.split('-').map(Number);
  if (least === most) return { dice: 0, plus: least };
  if (SIDES.includes(most / least)) return { dice: least, sides: most / least, plus: 0 };
  const sides = SIDES.find((each) => (most - least) % (each - 1) === 0) ?? 2;
  const dice = (most - least) / (sides - 1);
  return { dice, sides, plus: least - dice };
}

export function rollThrow(dice: Dice, { dice: count, sides = 6, plus }: Throw, note?: RollNote): Roll {
  if (count === 0) return { total: plus, faces: [] };
  const roll = dice.roll(count, sides, note);
  return plus === 0 ? roll : { total: roll.total + plus, faces: roll.faces };
}

export function rollRange(dice: Dice, range: string, note?: RollNote): number {
  if (range === '2-10') return dice.roll(1, 6, note).total + dice.roll(1, 4, note).total;
  return rollThrow(dice, throwFor(range), note).total;
}

export function meanOf({ dice, sides = 6, plus }: Throw): number {
  return (dice * (sides + 1)) / 2 + plus;
}

export function rangeText({ dice, sides = 6, plus }: Throw): string {
  return `${dice + plus}-${dice * sides + plus}`;
}
