/** The yardstick: the dice and damage of `melee-hold-duel`, with no map, choices or events. */
import { seededDice } from '../src/core/dice/seeded.ts';
import type { SpeedBenchmark } from './harness/benchmark.ts';

export const bareLoop: SpeedBenchmark = {
  name: 'bare-loop',
  measures: 'speed',
  prepare() {
    const dice = seededDice('bare loop');
    const die = (): number => dice.below(6) + 1;
    return (times) => {
      for (let duel = 0; duel < times; duel++) {
        let broadswordSt = 12;
        let twoHanderSt = 14;
        while (broadswordSt > 0) {
          if (die() + die() + die() <= 12) twoHanderSt -= die() + die();
          if (twoHanderSt <= 0) break;
          if (die() + die() + die() <= 10) broadswordSt -= die() + die() + die() - 1;
        }
      }
    };
  },
};
