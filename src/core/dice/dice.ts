import type { Side } from '../game.ts';
import { totalOf } from '../lists.ts';

export interface RollNote {
  /** What the roll is for, to finish "Roll 3 dice …": "to hit", "for damage". */
  readonly why: string;
  /** The side whose player would pick up the dice. Absent for the referee's and the world's rolls. */
  readonly by?: Side;
  /** Secret rolls have their own stream, and are never typed in. */
  readonly secret?: boolean;
  /** Which way the roller hopes it goes. Only such rolls count towards a side's luck. */
  readonly wants?: 'high' | 'low';
  /** All that the rule takes from the total. Exact odds then try only one of the totals that read the same. */
  reading?(total: number): unknown;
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
    const throws = entrants.map((): number[] => []);
    const everyone = entrants.map((_, index) => index);
    const order: number[] = [];
    this.rank(entrants, everyone, why, throws, order);
    return { order, throws };
  }

  /** Appends a group to `order`. Every turn of a fight comes through here, so it keeps to plain loops. */
  private rank(entrants: readonly Entrant[], group: number[], why: string, throws: number[][], order: number[]): void {
    const scores = group.map((index) => {
      const { by, bonus = 0 } = entrants[index] as Entrant;
      const { total } = this.roll(1, 6, { why, by, wants: 'high' });
      throws[index]?.push(total);
      return total + bonus;
    });
    for (let ceiling = Infinity, left = group.length; left > 0;) {
      let best = -Infinity;
      for (const score of scores) if (score < ceiling && score > best) best = score;
      const first = scores.indexOf(best);
      const tied = scores.includes(best, first + 1) ? group.filter((_, place) => scores[place] === best) : undefined;
      if (tied) this.rank(entrants, tied, why, throws, order);
      else order.push(group[first] as number);
      left -= tied?.length ?? 1;
      ceiling = best;
    }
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
  return { total: totalOf(faces), faces };
}
