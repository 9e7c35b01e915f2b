/** Nothing of a finished game may stay behind, in the rules or in the tactician. */
import { games, type MemoryBenchmark } from './harness/benchmark.ts';

export const meleeMemory: MemoryBenchmark = {
  name: 'melee-memory',
  measures: 'memory',
  times: 1000,
  prepare: () => games('melee-flavius-and-wulf', 'tactician'),
};
