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
const ROUNDS = 3;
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

function compareThreads(scenario: string, games: number): void {
  const on = (threads: number) => tenfoot(`sim --seed lab --games ${games} --threads ${threads}`, scenario);
  const counts = (report) => ({ ...report, seconds: 0, threads: 0 });
  const gains = Array.from({ length: ROUNDS }, () => {
    const [one, two] = [on(1), on(2)];
    if (!isDeepStrictEqual(counts(one), counts(two))) throw new Error('Two threads gave different counts.');
    console.log(`${games} games of ${scenario}: ${one.seconds.toFixed(1)} s, and ${two.seconds.toFixed(1)} s on two`);
    return one.seconds / two.seconds;
  });
  const median = gains.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)]!;
  console.log(
    `Two threads: ${median.toFixed(2)} times one thread's rate (target: ${LEAST_GAIN}), with the same counts`,
  );
  if (!(median >= LEAST_GAIN)) process.exitCode = 1;
}

try {
  for (const [game, duel] of Object.entries(DUELS)) writeFileSync(fileOf(game), JSON.stringify(duel));
  if (process.argv[2] !== 'threads') Object.keys(DUELS).forEach(compareOdds);
  if (process.argv[2] !== 'odds') compareThreads('melee-flavius-and-wulf', 50_000);
} finally {
  rmSync(folder, { recursive: true });
}
