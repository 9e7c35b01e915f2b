import { availableParallelism } from 'node:os';
import { simulate } from '../../lab/pool/simulate.ts';
import type { SimulationReport } from '../../lab/simulation.ts';
import { type ContestOptions, contestOf } from '../contest.ts';
import { columns, type Output, withProgress } from '../output.ts';

interface SimOptions extends ContestOptions {
  readonly games: number;
  readonly threads?: number;
}

/** Unless asked for, a thread is not worth starting for fewer games than this. */
const GAMES_WORTH_A_THREAD = 250;

const number = (count: number): string => count.toLocaleString('en');
const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

function reportLines(title: string, report: SimulationReport): string[] {
  const { games, sides, draws, unfinished, meanTurns, seconds, seed } = report;
  const share = (count: number): string[] => [number(count), percent(count / games)];
  const rows = [
    ['Side', 'Bot', 'Wins', 'Rate', '95% interval'],
    ...sides.map(({ name, bot, wins, interval }) => [name, bot, ...share(wins), interval.map(percent).join(' to ')]),
    ['Drawn', '', ...share(draws)],
    ['Unfinished', '', ...share(unfinished)],
  ];
  return [
    `${title}: ${number(games)} ${games === 1 ? 'game' : 'games'}, seed ${seed}`,
    '',
    ...columns(rows, [2, 3]),
    '',
    `A game lasted ${meanTurns.toFixed(1)} turns on average. Played in ${seconds.toFixed(2)} seconds.`,
  ];
}

export async function sim(scenarioName: string, { games, ...options }: SimOptions): Promise<Output> {
  const { scenario, bots, seed } = await contestOf(scenarioName, options);
  const threads = Math.min(options.threads ?? Math.ceil(games / GAMES_WORTH_A_THREAD), availableParallelism());
  const report = await withProgress((show) =>
    simulate(
      { scenario, bots, seed, games },
      { threads, onProgress: (played) => show(`Played ${number(played)} of ${number(games)} games`) },
    ),
  );
  return { json: report, lines: reportLines(scenario.title, report) };
}
