/** Many games between bots, counted. Nothing is kept of a game but its result, so memory stays flat. */
import { botNamed } from '../bots/index.ts';
import type { GameModule } from '../core/module.ts';
import { playOut } from '../core/match.ts';
import type { Scenario } from '../core/scenario.ts';
import { wilsonInterval } from './wilson.ts';

export interface Simulation {
  readonly scenario: Scenario;
  /** One name for each side. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly games: number;
}

/** Some of a simulation's games, numbered from 0: from `first` up to, but not including, `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
}

/** Whole numbers only, so tallies add up alike in any order. */
export interface Tally {
  readonly games: number;
  readonly wins: readonly number[];
  readonly draws: number;
  readonly unfinished: number;
  readonly turns: number;
}

export interface SimulationReport {
  readonly games: number;
  readonly sides: readonly { name: string; bot: string; wins: number; interval: [low: number, high: number] }[];
  readonly draws: number;
  readonly unfinished: number;
  readonly meanTurns: number;
  readonly seconds: number;
  readonly seed: string;
}

export const NO_GAMES: Tally = { games: 0, wins: [], draws: 0, unfinished: 0, turns: 0 };

/** Each game has a seed of its own, so it goes the same way on any thread, and can be played again by itself. */
export function gameSeed(seed: string, index: number): string {
  return `${seed}/${index + 1}`;
}

export function playBatch(game: GameModule, { scenario, bots, seed }: Simulation, { first, end }: Batch): Tally {
  const players = bots.map((name) => botNamed(name, game));
  const tally = { ...NO_GAMES, games: end - first, wins: bots.map(() => 0) };
  for (let index = first; index < end; index++) {
    const { outcome, turns } = playOut(game.rules, scenario, players, gameSeed(seed, index));
    tally.turns += turns;
    if (outcome.unfinished) tally.unfinished++;
    else if (outcome.winner === null) tally.draws++;
    else tally.wins[outcome.winner] = (tally.wins[outcome.winner] ?? 0) + 1;
  }
  return tally;
}

export function added(total: Tally, batch: Tally): Tally {
  return {
    games: total.games + batch.games,
    wins: batch.wins.map((wins, side) => wins + (total.wins[side] ?? 0)),
    draws: total.draws + batch.draws,
    unfinished: total.unfinished + batch.unfinished,
    turns: total.turns + batch.turns,
  };
}

export function reportOf({ scenario, bots, seed }: Simulation, tally: Tally, seconds: number): SimulationReport {
  const { games, draws, unfinished, turns } = tally;
  const sides = scenario.sideNames.map((name, side) => {
    const wins = tally.wins[side] ?? 0;
    return { name, bot: bots[side] ?? '', wins, interval: wilsonInterval(wins, games) };
  });
  return { games, sides, draws, unfinished, meanTurns: turns / games, seconds, seed };
}
