import type { Side } from '../game.ts';

export interface RollNote {
  /** What the roll is for, to finish "Roll 3 dice …": "to hit", "for damage". */
  readonly why: string;
  /** The side whose player would pick up the dice. Absent for the referee's and the world's rolls. */
  readonly by?: Side;
  /** Secret rolls have their own stream, and are never typed in. */
  readonly secret?: boolean;
  /** Which way the roller hopes it goes. Only such rolls count towards a side's luck. */
  readonly wants?: 'high' | 'low';
}

/** Rules read only `total`, since exact odds enumerate totals. `faces` is for events. */
export interface Roll {
  readonly total: number;
  readonly faces: readonly number[];
}

export interface Entrant {
  readonly by?: Side;
  readonly bonus?: number;
}

export interface RollOff {
  /** Indexes into the entrants, winner first. */
  readonly order: readonly number[];
  /** Each entrant's faces: more than one if it tied. */
  readonly throws: readonly (readonly number[])[];
}

export abstract class Dice {
  abstract roll(count: number, sides: number, note?: RollNote): Roll;

  /** One six-sided die each, highest first. Those who tie throw again. */
  rollOff(entrants: readonly Entrant[], why: string): RollOff {
    const throws: number[][] = entrants.map(() => []);
    const order: number[] = [];
    const rank = (group: readonly number[]): void => {
      const scores = group.map((index) => {
        const { total } = this.roll(1, 6, { why, by: entrants[index]?.by, wants: 'high' });
        throws[index]?.push(total);
        return total + (entrants[index]?.bonus ?? 0);
      });
      for (let score = Math.max(...scores), least = Math.min(...scores); score >= least; score--) {
        if (!scores.includes(score)) continue;
        const tied = group.filter((_, place) => scores[place] === score);
        if (tied.length > 1) rank(tied);
        else order.push(...tied);
      }
    };
    rank(entrants.map((_, index) => index));
    return { order, throws };
  }
}

/** Dice that can also choose, for generators and bots. */
export abstract class Random extends Dice {
  /** From 0 up to, but not including, 1. */
  abstract fraction(): number;

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }

  roll(count: number, sides: number, note?: RollNote): Roll;
  roll(count: number, sides: number): Roll {
    const faces = new Array<number>(count);
    let total = 0;
    for (let die = 0; die < count; die++) total += faces[die] = this.below(sides) + 1;
    return { total, faces };
  }
}

export function rollOf(faces: readonly number[]): Roll {
  return { total: faces.reduce((sum, face) => sum + face, 0), faces };
}
