/**
 * Plays many games of every built-in scenario, looking for a crash, a dead end or a leak.
 * npm run soak -- [--games 100000 | --each 2000] [--only melee] [--bots random] [--audit-every 199] [--seed soak]
 */
import { parseArgs } from 'node:util';
import { botNamed } from '../../src/bots/index.ts';
import { playOut } from '../../src/core/match.ts';
import { gameNamed } from '../../src/games/index.ts';
import { builtInScenarios } from '../../src/server/built-in-scenarios.ts';
import { auditGame } from './audit.ts';

const MOST_FAILURES_SHOWN = 3;

const option = (fallback) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({
  options: {
    games: option('100000'),
    each: { type: 'string' },
    only: option(''),
    bots: option('random,tactician'),
    'audit-every': option('199'),
    seed: option('soak'),
  },
});

const botNames = values.bots.split(',');
const runs = builtInScenarios()
  .filter(({ id }) => id.includes(values.only))
  .map(({ id, scenario }) => ({ id, scenario, games: 0, audited: 0, unfinished: 0, failures: 0, seconds: 0 }));
const total = values.each ? Number(values.each) * runs.length : Number(values.games);

function playNext(run) {
  const { id, scenario } = run;
  const index = run.games++;
  const game = gameNamed(scenario.game);
  const seed = `${values.seed}-${index}`;
  // Counting in base `botNames.length` takes the sides through every pairing.
  const names = scenario.sideNames.map(
    (_, side) => botNames[Math.floor(index / botNames.length ** side) % botNames.length],
  );
  const bots = names.map((name) => botNamed(name, game));
  const audited = index % Number(values['audit-every']) === 0;
  const before = process.cpuUsage();
  try {
    const outcome = audited
      ? auditGame(game, scenario, names, seed, { inspect: 0.1 })
      : playOut(game.rules, scenario, bots, seed).outcome;
    if (audited) run.audited++;
    if (outcome.unfinished) run.unfinished++;
  } catch (error) {
    if (++run.failures <= MOST_FAILURES_SHOWN) {
      console.error(`tenfoot run ${id} --bots ${names} --seed ${seed}\n${error.stack}\n`);
    }
  }
  run.seconds += process.cpuUsage(before).user / 1e6;
}

/** A campaign costs hundreds of duels, so without `--each` the scenarios share the time equally, not the games. */
const served = ({ games, seconds }) => (values.each ? games : seconds);

for (let played = 1; played <= total && runs.length > 0; played++) {
  playNext(runs.reduce((least, run) => (served(run) < served(least) ? run : least)));
  if (played % 10_000 === 0) console.error(`${played} games…`);
}

console.table(
  Object.fromEntries(
    runs.map(({ id, games, audited, unfinished, failures, seconds }) => [
      id,
      { games, audited, unfinished, failures, seconds: Math.round(seconds) },
    ]),
  ),
);
const failures = runs.reduce((sum, run) => sum + run.failures, 0);
console.log(`${total - failures} passed, ${failures} failed`);
process.exitCode = failures === 0 && runs.length > 0 ? 0 : 1;
