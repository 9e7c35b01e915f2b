/** A whole fight from the entrances, with an approach, archery and a change of weapons. */
import { games, type SpeedBenchmark } from './harness/benchmark.ts';

export const meleeTacticians: SpeedBenchmark = {
  name: 'melee-tacticians',
  measures: 'speed',
  target: { oneIn: 5000 },
  prepare: () => games('melee-flavius-and-wulf', 'tactician'),
};
