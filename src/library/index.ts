/** The public library. All that is exported here is promised to every later release: see docs/library.md. */
import { botNamed, DEFAULT_BOT } from '../bots/index.ts';
import { Refusal } from '../core/errors.ts';
import type { Bot } from '../core/game.ts';
import type { Scenario } from '../core/scenario.ts';
import { checkScenario, readScenario } from '../formats/scenario.ts';
import { gameNamed } from '../games/index.ts';
import { playBatch } from '../lab/batch.ts';
import { exactOdds, type Odds } from '../lab/odds.ts';
import { runSimulation, type SimulationReport } from '../lab/simulation.ts';
import { botOf, Match, type Player } from './match.ts';

export type { Match, Odds, Player, Scenario, SimulationReport };
export type { Choice, Result } from './match.ts';

/** Reads a scenario file's text or bytes, or checks an object of the same shape. Throws with every fault. */
export function loadScenario(source: string | Uint8Array | object, fileName = 'scenario'): Scenario {
  if (typeof source === 'string') return loadScenario(new TextEncoder().encode(source), fileName);
  return source instanceof Uint8Array ? readScenario(source, fileName).scenario : checkScenario(source);
}

export function startMatch(scenario: Scenario, { seed = '' }: { readonly seed?: string } = {}): Match {
  return new Match(gameNamed(scenario.game), scenario, seed);
}

export interface SimulateOptions {
  readonly games?: number;
  /** One for each side: a built-in bot's name, or your own. */
  readonly bots?: readonly (string | Player)[];
  readonly seed?: string;
}

/** Plays many games on this thread. The report is the one that `tenfoot sim --json` prints. */
export async function simulate(scenario: Scenario, options: SimulateOptions = {}): Promise<SimulationReport> {
  const { games = 1000, bots = scenario.sideNames.map(() => DEFAULT_BOT), seed = '' } = options;
  if (!Number.isInteger(games) || games < 1) throw new Refusal('"games" must be a whole number, at least 1.');
  if (bots.length !== scenario.sideNames.length) throw new Refusal('"bots" must have one bot for each side.');
  const game = gameNamed(scenario.game);
  const players = bots.map((bot): Bot => (typeof bot === 'string' ? botNamed(bot, game) : botOf(game, bot)));
  const names = bots.map((bot) => (typeof bot === 'string' ? bot : bot.name || 'custom'));
  return runSimulation(
    { scenario, bots: names, seed, games },
    { threads: 1, play: async (batch) => playBatch(game, batch, players) },
  );
}

/** The exact odds of a small fight between `hold` bots. Throws if it is too large. */
export function odds(scenario: Scenario): Odds {
  return exactOdds(gameNamed(scenario.game), scenario);
}
