/**
 * npx tsx bench/lab.ts [games]
 * Checks `odds` against `sim` for a duel in each game, and two threads against one. It takes a few minutes.
 */
import { isDeepStrictEqual } from 'node:util';
import { simulateOn, withPool } from '../src/lab/pool/pool.ts';
import type { SimulationReport } from '../src/lab/simulation.ts';
import { loadScenario, odds, type Scenario } from '../src/library/index.ts';
import { duelOf, SMALL_DUELS } from '../test/kit/duels.ts';

const games = Number(process.argv[2] ?? 200_000);
const beginners = duelOf(
  'melee',
  { st: 12, dx: 12, ready: ['broadsword'] },
  { st: 14, dx: 10, ready: ['two-handed-sword'] },
);

function sim(scenario: Scenario, threads: number, count = games): Promise<SimulationReport> {
  return withPool(threads, undefined, (pool) =>
    simulateOn(pool, { scenario, bots: ['hold', 'hold'], seed: 'lab', games: count }),
  );
}

for (const [game, document] of Object.entries({ ...SMALL_DUELS, melee: beginners })) {
  const scenario = loadScenario(document);
  const exact = odds(scenario).sides[0]!.win;
  const simulated = (await sim(scenario, 2)).sides[0]!.wins / games;
  const errors = Math.abs(simulated - exact) / Math.sqrt((exact * (1 - exact)) / games);
  console.log(
    `${game}: exact ${exact.toFixed(5)}, simulated ${simulated.toFixed(5)}, ${errors.toFixed(2)} standard errors apart`,
  );
  if (errors > 4) process.exitCode = 1;
}

const one = await sim(loadScenario(beginners), 1, 2 * games);
const two = await sim(loadScenario(beginners), 2, 2 * games);
const same = isDeepStrictEqual({ ...one, seconds: 0 }, { ...two, seconds: 0 });
console.log(
  `two threads: ${(one.seconds / two.seconds).toFixed(2)} times one thread's rate, ${same ? 'with the same' : 'WITH DIFFERENT'} counts`,
);
if (!same) process.exitCode = 1;
