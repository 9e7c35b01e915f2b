/** A crowd of 22, where the cost of choosing moves shows. */
import { checkScenario } from '../src/formats/scenario.ts';
import { games, type SpeedBenchmark } from './harness/benchmark.ts';

const company = [
  { count: 5, st: 12, dx: 12, armor: 'leather', ready: ['broadsword', 'small-shield'] },
  { count: 3, st: 13, dx: 11, ready: ['halberd'] },
  { count: 3, st: 11, dx: 13, ready: ['longbow'], slung: ['shortsword'] },
];

const battle = { format: 1, game: 'melee', sides: ['North', 'South'].map((name) => ({ name, figures: company })) };

export const meleeBattle: SpeedBenchmark = {
  name: 'melee-battle',
  measures: 'speed',
  target: { milliseconds: 100 },
  prepare: () => games(checkScenario(battle), 'tactician'),
};
