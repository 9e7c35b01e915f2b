/**
 * `tsx bench/lab.ts [odds | threads]`, after a build. It runs the command line, so that each run has fresh threads.
 * Checks `odds` against `sim` for a duel in each game, and two threads against one. It takes a few minutes.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { duelOf, SMALL_DUELS } from '../test/kit/duels.ts';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const GAMES = 200_000;
const MOST_STANDARD_ERRORS = 4;
const LEAST_GAIN = 1.6;
const DUELS = {
  ...SMALL_DUELS,
  melee: duelOf('melee', { st: 12, dx: 12, ready: ['broadsword'] }, { st: 14, dx: 10, ready: ['two-handed-sword'] }),
};

const folder = mkdtempSync(join(tmpdir(), 'tenfoot-lab-'));
const fileOf = (game: string): string => join(folder, `${game}.json`);
const tenfoot = (line: string, scenario: string) =>
  JSON.parse(String(execFileSync(process.execPath, [COMMAND, ...line.split(' '), scenario, '--json'])));

function compareOdds(game: string): void {
  const exact = tenfoot('odds', fileOf(game)).sides[0].win;
  const simulated = tenfoot(`sim --bots hold,hold --seed lab --games ${GAMES}`, fileOf(game)).sides[0].wins / GAMES;
  const errors = Math.abs(simulated - exact) / Math.sqrt((exact * (1 - exact)) / GAMES);
  console.log(
    `${game}: exact ${exact.toFixed(5)}, simulated ${simulated.toFixed(5)}, ${errors.toFixed(2)} standard errors apart`,
  );
  if (!(errors <= MOST_STANDARD_ERRORS)) process.exitCode = 1;
}

function gainOfTwoThreads(games: number): number {
  const [one, two] = [1, 2].map((threads) =>
    tenfoot(`sim --seed lab --games ${games} --threads ${threads}`, 'melee-flavius-and-wulf'),
  );
  if (!isDeepStrictEqual({ ...one, seconds: 0 }, { ...two, seconds: 0 })) throw new Error('The counts differ.');
  const gain = one.seconds / two.seconds;
  const [slow, fast] = [one, two].map(({ seconds }) => seconds.toFixed(1));
  console.log(
    `${games} games: ${slow} s on one thread, ${fast} s on two: ${gain.toFixed(2)} times, with the same counts`,
  );
  return gain;
}

/** Each thread compiles the rules for itself, so a short run gains less. Both are shown. */
function compareThreads(): void {
  gainOfTwoThreads(GAMES / 4);
  if (!(gainOfTwoThreads(GAMES) >= LEAST_GAIN)) process.exitCode = 1;
}

try {
  for (const [game, duel] of Object.entries(DUELS)) writeFileSync(fileOf(game), JSON.stringify(duel));
  if (process.argv[2] !== 'threads') Object.keys(DUELS).forEach(compareOdds);
  if (process.argv[2] !== 'odds') compareThreads();
} finally {
  rmSync(folder, { recursive: true });
}
