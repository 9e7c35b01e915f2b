/** The driver and the rules at their simplest: two fighters who stand and trade blows. */
import { checkScenario } from '../src/formats/scenario.ts';
import { games, type SpeedBenchmark } from './harness/benchmark.ts';

const duel = {
  format: 1,
  game: 'melee',
  start: 'engaged',
  sides: [
    { name: 'Quick', figures: [{ st: 12, dx: 12, ready: ['broadsword'] }] },
    { name: 'Strong', figures: [{ st: 14, dx: 10, ready: ['two-handed-sword'] }] },
  ],
};

export const meleeHoldDuel: SpeedBenchmark = {
  name: 'melee-hold-duel',
  measures: 'speed',
  target: { oneIn: 250 },
  prepare: () => games(checkScenario(duel), 'hold'),
};
