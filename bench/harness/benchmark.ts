import { botNamed } from '../../src/bots/index.ts';
import { must } from '../../src/core/errors.ts';
import { playOut } from '../../src/core/match.ts';
import type { Scenario } from '../../src/core/scenario.ts';
import { gameNamed } from '../../src/games/index.ts';
import { builtInScenario } from '../../src/server/built-in-scenarios.ts';

/** Does the measured thing this many times. */
export type Work = (times: number) => void;

interface Subject {
  readonly name: string;
  /** Everything that is not to be measured, such as reading a scenario. */
  prepare(): Work;
}

export interface SpeedBenchmark extends Subject {
  readonly measures: 'speed';
  /** It must reach one part in so many of the bare loop's rate, or take at most so long. */
  readonly target?: { readonly oneIn: number } | { readonly milliseconds: number };
}

export interface MemoryBenchmark extends Subject {
  readonly measures: 'memory';
  /** The live heap is read after this many runs, and again after ten times as many. */
  readonly times: number;
}

export type Benchmark = SpeedBenchmark | MemoryBenchmark;

/** Whole games, each with a new seed, between bots of one kind. The scenario is a built-in id or a checked file. */
export function games(source: string | Scenario, botName: string): Work {
  const scenario = typeof source === 'string' ? must(builtInScenario(source), source).scenario : source;
  const game = gameNamed(scenario.game);
  const bots = scenario.sideNames.map(() => botNamed(botName, game));
  let played = 0;
  return (times) => {
    for (let count = 0; count < times; count++) playOut(game.rules, scenario, bots, String(played++));
  };
}
