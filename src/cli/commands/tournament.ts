import { existsSync } from 'node:fs';
import { botNamed } from '../../bots/index.ts';
import { Refusal } from '../../core/errors.ts';
import { looseKey } from '../../core/names.ts';
import { counted, percent } from '../../core/words.ts';
import { csvLines } from '../../formats/csv-writing.ts';
import { readRoster, type Roster } from '../../formats/roster.ts';
import { checkFigure } from '../../formats/scenario.ts';
import { gameNamed, games as allGames } from '../../games/index.ts';
import { playTournament, withPool } from '../../lab/pool/pool.ts';
import type { Standing } from '../../lab/tournament.ts';
import { freshSeed } from '../contest.ts';
import { readBytes } from '../files.ts';
import { longTask, threadsFor } from '../long-task.ts';
import { columns, type Output } from '../output.ts';

interface TournamentOptions {
  readonly game?: string;
  readonly games?: number;
  readonly opponents?: number;
  readonly bot: string;
  readonly engaged?: boolean;
  readonly csv?: boolean;
  readonly seed?: string;
  readonly threads?: number;
}

/** Without `--games`, a tournament aims at about this many in all. */
const USUAL_TOTAL = 50_000;
const MOST_USUAL_GAMES = 100;

/** A file comes before a built-in roster of the same name. */
async function rosterNamed(name: string, gameName: string | undefined): Promise<Roster> {
  for (const { id: game, rosters = {} } of existsSync(name) ? [] : allGames) {
    const [, figures] = Object.entries(rosters).find(([id]) => looseKey(id) === looseKey(name)) ?? [];
    if (figures) return { game, figures: figures() };
  }
  return readRoster(await readBytes(name), name, gameName);
}

function csvOf(standings: readonly Standing[]): string[] {
  const rows = standings.map(({ rank, name, wins, losses, draws, rate, interval }) => [
    rank,
    name,
    wins,
    losses,
    draws,
    ...[rate, ...interval].map((share) => Number(share.toFixed(4))),
  ]);
  return csvLines([['rank', 'name', 'wins', 'losses', 'draws', 'rate', 'low', 'high'], ...rows]);
}

function tableOf(standings: readonly Standing[]): string[] {
  const rows = standings.map(({ rank, name, wins, losses, draws, rate, interval }) => [
    ...[rank, name, wins, losses, draws].map(String),
    percent(rate, 1),
    interval.map((end) => percent(end, 1)).join(' to '),
  ]);
  return columns([['', 'Figure', 'Wins', 'Losses', 'Draws', 'Rate', '95% interval'], ...rows], [0, 2, 3, 4, 5]);
}

export async function tournament(rosterName: string, options: TournamentOptions): Promise<Output> {
  const { figures, game: rosterGame } = await rosterNamed(rosterName, options.game);
  const game = gameNamed(options.game ?? rosterGame);
  if (game.id !== rosterGame) for (const figure of figures) checkFigure(game, figure);
  if (figures.length < 2) throw new Refusal('A tournament needs at least two figures.');
  botNamed(options.bot, game);
  const opponents = Math.min(options.opponents ?? Infinity, figures.length - 1);
  const pairings = figures.length * opponents;
  const {
    games = Math.min(MOST_USUAL_GAMES, Math.ceil(USUAL_TOTAL / pairings)),
    seed = freshSeed(),
    engaged = false,
  } = options;
  const bot = looseKey(options.bot);
  const threads = Math.min(figures.length, threadsFor(pairings * games, options.threads, [bot]));
  const { standings, interrupted } = await longTask(({ signal, progress }) =>
    withPool(threads, signal, async (pool) => ({
      standings: await playTournament(
        pool,
        { game: game.id, figures, bot, seed, games, engaged, opponents },
        (rows) => {
          progress(rows / figures.length, `${rows} of ${figures.length} figures`);
          return !signal.aborted;
        },
      ),
      interrupted: signal.aborted,
    })),
  );
  if (!interrupted && standings.every(({ wins, losses, draws }) => wins + losses + draws === 0)) {
    throw new Refusal(`No two of these figures can fight each other in ${game.title}.`);
  }
  const heading = `${game.title}: ${counted(games, 'game')} for each pair from each side, bot ${bot}, seed ${seed}`;
  const lines = options.csv
    ? csvOf(standings)
    : [`${heading}${interrupted ? ' (stopped early)' : ''}`, '', ...tableOf(standings)];
  return { json: { game: game.id, bot, seed, games, interrupted, standings }, lines };
}
