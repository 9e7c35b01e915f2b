import { expect, it } from 'vitest';
import { simulate } from '../../src/lab/pool/simulate.ts';
import { playBatch } from '../../src/lab/simulation.ts';
import { wilsonInterval } from '../../src/lab/wilson.ts';
import { builtInScenario } from '../../src/server/built-in-scenarios.ts';
import { toyGame, toyScenario } from '../kit/toy-game.ts';

// Each bound is a root of (wins/games − p)² = z²·p(1 − p)/games.
it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('gives the Wilson interval of %i in %i', (wins, games, low, high) => {
  expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it('counts games that reach the turn limit as unfinished', () => {
  const simulation = { scenario: { ...toyScenario, turnLimit: 2 }, bots: ['hold', 'hold'], seed: 's', games: 10 };
  const tally = playBatch(toyGame, simulation, { first: 0, end: 10 });
  expect(tally).toEqual({ games: 10, wins: [0, 0], draws: 0, unfinished: 10, turns: 20 });
});

it('gives the same counts on any number of threads, and others for another seed', async () => {
  const { scenario } = builtInScenario('melee-flavius-and-wulf')!;
  const counts = async (seed: string, threads: number) => {
    const report = await simulate({ scenario, bots: ['tactician', 'tactician'], seed, games: 203 }, { threads });
    return { ...report, seconds: 0, seed: '' };
  };
  const alone = await counts('a', 1);
  expect(alone.sides[0].wins + alone.sides[1].wins + alone.draws + alone.unfinished).toBe(203);
  expect(await counts('a', 3)).toEqual(alone);
  expect(await counts('b', 1)).not.toEqual(alone);
});
