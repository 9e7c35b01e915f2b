/**
 * Plays many games of every built-in scenario, looking for a crash, a dead end or a leak.
 * npm run soak -- [--games 100000] [--only melee] [--bots random] [--audit-every 200] [--seed soak]
 */
import { parseArgs } from 'node:util';
import { botNamed } from '../../src/bots/index.ts';
import { playOut } from '../../src/core/match.ts';
import { gameNamed } from '../../src/games/index.ts';
import { builtInScenarios } from '../../src/server/built-in-scenarios.ts';
import { auditGame } from './audit.ts';

const option = (fallback) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({
  options: {
    games: option('100000'),
    only: option(''),
    bots: option('random,tactician'),
    'audit-every': option('199'),
    seed: option('soak'),
  },
});

const scenarios = builtInScenarios().filter(({ id }) => id.includes(values.only));
const botNames = values.bots.split(',');
const gamesEach = Math.ceil(Number(values.games) / scenarios.length);
let failures = 0;

for (const { id, scenario } of scenarios) {
  const game = gameNamed(scenario.game);
  const started = performance.now();
  let unfinished = 0;
  for (let index = 0; index < gamesEach; index++) {
    const seed = `${values.seed}-${index}`;
    // Counting in base `botNames.length` takes the sides through every pairing.
    const names = scenario.sideNames.map(
      (_, side) => botNames[Math.floor(index / botNames.length ** side) % botNames.length],
    );
    const bots = names.map((name) => botNamed(name, game));
    try {
      const audited = index % Number(values['audit-every']) === 0;
      const outcome = audited
        ? auditGame(game, scenario, names, seed, { inspect: 0.1 })
        : playOut(game.rules, scenario, bots, seed).outcome;
      if (outcome.unfinished) unfinished++;
    } catch (error) {
      if (++failures <= 20) console.error(`tenfoot run ${id} --bots ${names} --seed ${seed}\n${error.stack}\n`);
    }
  }
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${id}: ${gamesEach} games in ${seconds} s, ${unfinished} reached the turn limit`);
}

console.log(`${gamesEach * scenarios.length - failures} passed, ${failures} failed`);
process.exitCode = failures === 0 && scenarios.length > 0 ? 0 : 1;
