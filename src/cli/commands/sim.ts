import { Refusal } from '../../core/errors.ts';
import { percent } from '../../core/words.ts';
import { simulateOn, withPool } from '../../lab/pool/pool.ts';
import { gameSeed, marginOf, type SimulationReport } from '../../lab/simulation.ts';
import { type ContestOptions, contestOf } from '../contest.ts';
import { longTask, threadsFor } from '../long-task.ts';
import { columns, type Output } from '../output.ts';
import { checkSaveName, recordContest } from '../recording.ts';

interface SimOptions extends ContestOptions {
  readonly games?: number;
  readonly precision?: number;
  readonly threads?: number;
  readonly save?: string;
  readonly pick?: number;
}

const USUAL_GAMES = 1000;
const MOST_GAMES = 1e9;

const number = (count: number): string => count.toLocaleString('en');

function reportLines(report: SimulationReport): string[] {
  const { title, games, sides, draws, unfinished, meanTurns, seconds, seed, figures, grades } = report;
  const share = (count: number): string[] => [number(count), percent(count / Math.max(1, games), 1)];
  const results = [
    ['Side', 'Bot', 'Wins', 'Rate', '95% interval'],
    ...sides.map(({ name, bot, wins, interval }) => [
      name,
      bot,
      ...share(wins),
      interval.map((end) => percent(end, 1)).join(' to '),
    ]),
    ['Drawn', '', ...share(draws)],
    ['Unfinished', '', ...share(unfinished)],
    ...Object.entries(grades).map(([grade, count]) => [grade, '', ...share(count)]),
  ];
  const fates = [
    ['Figure', 'Side', 'Survives', 'Deals', 'Takes'],
    ...figures.map(({ name, side, survival, dealt, taken }) => [
      name,
      side,
      percent(survival, 1),
      dealt.toFixed(1),
      taken.toFixed(1),
    ]),
  ];
  return [
    `${title}: ${number(games)} ${games === 1 ? 'game' : 'games'}, seed ${seed}${report.interrupted ? ' (stopped early)' : ''}`,
    '',
    ...columns(results, [2, 3]),
    '',
    ...(figures.length > 0 ? [...columns(fates, [2, 3, 4]), ''] : []),
    `A game lasted ${meanTurns.toFixed(1)} turns on average. Played in ${seconds.toFixed(2)} seconds.`,
  ];
}

export async function sim(scenarioName: string, options: SimOptions): Promise<Output> {
  const { precision, games = precision ? MOST_GAMES : USUAL_GAMES, save, pick = 1 } = options;
  if (options.pick !== undefined && save === undefined) throw new Refusal('--pick needs --save, to name the file.');
  if (pick > games) throw new Refusal(`--pick ${pick} is past the last of ${number(games)} games.`);
  checkSaveName(save, scenarioName);
  const contest = await contestOf(scenarioName, options);
  const { scenario, bots, seed } = contest;
  if (save !== undefined) await recordContest({ ...contest, seed: gameSeed(seed, pick - 1) }, save);
  const report = await longTask(({ signal, progress }) => {
    const onProgress = (sofar: SimulationReport): void => {
      const share = Math.max(sofar.games / games, ((precision ?? 0) / marginOf(sofar)) ** 2);
      progress(share, `${number(sofar.games)} games, within ${percent(marginOf(sofar), 1)}`);
    };
    const simulation = { scenario, bots, seed, games, precision };
    return withPool(threadsFor(games, options.threads, bots), signal, (pool) =>
      simulateOn(pool, simulation, { signal, onProgress }),
    );
  });
  const saved =
    save === undefined ? [] : [`Game ${number(pick)} is saved in ${save}. Open it on the home page to watch it.`];
  return { json: report, lines: [...reportLines(report), ...saved] };
}
