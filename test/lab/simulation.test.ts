import { expect, it } from 'vitest';
import { playBatch } from '../../src/lab/batch.ts';
import { simulateOn, withPool } from '../../src/lab/pool/pool.ts';
import { marginOf } from '../../src/lab/simulation.ts';
import { wilsonInterval } from '../../src/lab/wilson.ts';
import { builtInScenario } from '../../src/server/built-in-scenarios.ts';
import { toyGame, toyScenario } from '../kit/toy-game.ts';

const simulate = (simulation, { threads, ...watching }) =>
  withPool(threads, watching.signal, (pool) => simulateOn(pool, simulation, watching));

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
  const tally = playBatch(toyGame, { simulation, first: 0, end: 10 });
  expect(tally).toMatchObject({ games: 10, wins: [], draws: 0, unfinished: 10, lengths: new Map([[2, 10]]) });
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

const guardroom = { scenario: builtInScenario('deathmaze-orc-guardroom')!.scenario, bots: ['hold', 'hold'], seed: 's' };

it('stops at a precision, at the same game on any number of threads', async () => {
  const simulation = { ...guardroom, games: 1e9, precision: 0.05 };
  const alone = await simulate(simulation, { threads: 1 });
  expect(marginOf(alone)).toBeLessThanOrEqual(0.05);
  expect(marginOf(await simulate({ ...guardroom, games: alone.games - 100 }, { threads: 1 }))).toBeGreaterThan(0.05);
  expect({ ...(await simulate(simulation, { threads: 2 })), seconds: 0 }).toEqual({ ...alone, seconds: 0 });
});

it('reports what is known when it is stopped', async () => {
  const stopping = new AbortController();
  const onProgress = ({ games }) => games > 20 && stopping.abort();
  const report = await simulate({ ...guardroom, games: 1e9 }, { threads: 1, signal: stopping.signal, onProgress });
  expect(report.interrupted).toBe(true);
  expect(report.sides[0].wins + report.sides[1].wins).toBe(report.games);
});

it('gives each copy of a figure its own survival and damage', async () => {
  const { figures, sides } = await simulate({ ...guardroom, games: 50 }, { threads: 1 });
  const total = (side, key) => figures.filter((one) => one.side === side).reduce((sum, one) => sum + one[key], 0);
  expect(figures.map(({ name }) => name).slice(3, 6)).toEqual(['Dara', 'Orc 1', 'Orc 2']);
  expect(total('The party', 'dealt')).toBeCloseTo(total('The guards', 'taken'));
  expect(figures[0].survival).toBeLessThanOrEqual(sides[0].wins / 50);
});
