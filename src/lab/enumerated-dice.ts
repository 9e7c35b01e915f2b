import { Dice, type Entrant, type Roll, type RollNote, type RollOff } from '../core/dice/dice.ts';
import { totalChances } from '../core/dice/odds.ts';
import { must } from '../core/errors.ts';

interface Way<Result> {
  readonly chance: number;
  readonly result: Result;
}

const FACES = [1, 2, 3, 4, 5, 6];

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}

/** The chance of each finishing order, when those who tie throw again among themselves. */
function orders(group: readonly number[], bonuses: readonly number[]): Way<number[]>[] {
  if (group.length === 1) return [{ chance: 1, result: [...group] }];
  const throws = group.reduce<number[][]>(
    (sofar, entrant) => sofar.flatMap((scores) => FACES.map((face) => [...scores, face + (bonuses[entrant] ?? 0)])),
    [[]],
  );
  // A throw in which all tie only repeats the question.
  const decisive = throws.filter((scores) => new Set(scores).size > 1);
  const [merged, ties] = [new Map<string, Way<number[]>>(), new Map<string, Way<number[]>[]>()];
  for (const scores of decisive) {
    let ways: Way<number[]>[] = [{ chance: 1 / decisive.length, result: [] }];
    for (const score of [...new Set(scores)].sort((one, other) => other - one)) {
      const tied = group.filter((_, place) => scores[place] === score);
      const among = remembered(ties, tied.join(), () => orders(tied, bonuses));
      ways = ways.flatMap((way) =>
        among.map(({ chance, result }) => ({ chance: way.chance * chance, result: [...way.result, ...result] })),
      );
    }
    for (const { chance, result } of ways)
      merged.set(result.join(), { chance: chance + (merged.get(result.join())?.chance ?? 0), result });
  }
  return [...merged.values()];
}

function mergedBy(reading: RollNote['reading'], ways: readonly Way<Roll>[]): readonly Way<Roll>[] {
  if (!reading) return ways;
  const merged = new Map<unknown, Way<Roll>>();
  for (const { chance, result } of ways) {
    const read = reading(result.total);
    merged.set(read, { chance: chance + (merged.get(read)?.chance ?? 0), result });
  }
  return [...merged.values()];
}

/** Dice that go every way in turn: run a step, then call `advance` and run it again, until that returns false. */
export class EnumeratedDice extends Dice {
  /** The chance of the way that the dice have gone in this run. */
  chance = 1;
  private used = 0;
  private readonly path: { index: number; readonly ways: readonly Way<unknown>[] }[] = [];
  private readonly rolls = new Map<number, Way<Roll>[]>();
  private readonly rollOffs = new Map<string, Way<RollOff>[]>();

  get wereRolled(): boolean {
    return this.used > 0;
  }

  roll(count: number, sides: number, note?: RollNote): Roll {
    const totals = (): Way<Roll>[] =>
      totalChances(count, sides).flatMap((chance, total) =>
        chance > 0 ? { chance, result: { total, faces: [] } } : [],
      );
    return this.take(() => mergedBy(note?.reading, remembered(this.rolls, count * 0x10000 + sides, totals)));
  }

  override rollOff(entrants: readonly Entrant[]): RollOff {
    const bonuses = entrants.map(({ bonus }) => bonus ?? 0);
    const ways = (): Way<RollOff>[] =>
      orders([...bonuses.keys()], bonuses).map(({ chance, result }) => ({
        chance,
        result: { order: result, throws: bonuses.map(() => []) },
      }));
    return this.take(() => remembered(this.rollOffs, bonuses.join(), ways));
  }

  advance(): boolean {
    this.used = 0;
    this.chance = 1;
    for (let last = this.path.at(-1); last; last = this.path.at(-1)) {
      if (++last.index < last.ways.length) return true;
      this.path.pop();
    }
    return false;
  }

  /** Abandons the ways not yet taken. */
  reset(): void {
    this.path.length = 0;
    this.advance();
  }

  private take<Result>(listWays: () => readonly Way<Result>[]): Result {
    const { index, ways } = (this.path[this.used++] ??= { index: 0, ways: listWays() });
    const { chance, result } = must(ways[index]);
    this.chance *= chance;
    return result as Result;
  }
}
