/** The book's largest battle: 22 figures, a bridge, missiles and magic. */
import { games, type SpeedBenchmark } from './harness/benchmark.ts';

export const underearthChasm: SpeedBenchmark = {
  name: 'underearth-chasm',
  measures: 'speed',
  target: { oneIn: 500_000 },
  prepare: () => games('underearth-battle-of-the-chasm', 'tactician'),
};
