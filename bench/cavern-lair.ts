/** A whole crawl: exploring, six or so encounters, and the way out. */
import { games, type SpeedBenchmark } from './harness/benchmark.ts';

export const cavernLair: SpeedBenchmark = {
  name: 'cavern-lair',
  measures: 'speed',
  target: { oneIn: 500_000 },
  prepare: () => games('cavern-orcs-lair', 'tactician'),
};
