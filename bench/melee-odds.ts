/** Exact odds for the book's pair, face to face. Armour makes it one of the longer duels between beginners. */
import { loadScenario, odds } from '../src/library/index.ts';
import { duelOf } from '../test/kit/duels.ts';
import type { SpeedBenchmark } from './harness/benchmark.ts';

const flavius = { st: 12, dx: 12, armor: 'chainmail', ready: ['shortsword', 'large-shield'] };
const wulf = { st: 14, dx: 10, ready: ['two-handed-sword'] };

export const meleeOdds: SpeedBenchmark = {
  name: 'melee-odds',
  measures: 'speed',
  target: { milliseconds: 10_000 },
  prepare() {
    const duel = loadScenario(duelOf('melee', flavius, wulf));
    return (times) => {
      for (let count = 0; count < times; count++) odds(duel);
    };
  },
};
