import { describe, expect, it } from 'vitest';
import { melee } from '../../../../src/games/arena/index.ts';
import { playBatch } from '../../../../src/lab/batch.ts';
import { builtInScenario, builtInScenarioIds } from '../../../../src/server/built-in-scenarios.ts';
import { duel } from '../kit.ts';

function play(scenario, games, bots = scenario.sideNames.map(() => 'tactician')) {
  return playBatch(melee, { simulation: { scenario, bots, seed: 'strength', games }, first: 0, end: games });
}

describe('the tactician', { timeout: 120_000 }, () => {
  it.each([0, 1])('beats random in 95 of 100 mirror matches, as side %i', (side) => {
    const bots = side === 0 ? ['tactician', 'random'] : ['random', 'tactician'];
    expect(play(builtInScenario('melee-mirror').scenario, 400, bots).wins[side]).toBeGreaterThanOrEqual(380);
  });

  it.each(builtInScenarioIds().filter((id) => id.startsWith('melee-')))('finishes %s against itself', (id) => {
    expect(play(builtInScenario(id).scenario, 101).unfinished).toBeLessThanOrEqual(1);
  });

  it.each([
    ['two pikes', { st: 15, ready: ['pike-axe'] }],
    ['two with bare hands', { ready: [] }],
    ['two slings against plate', { armor: 'plate', dx: 15, ready: ['sling'], slung: ['broadsword'] }],
    ['two giants', { monster: 'giant' }],
    ['two gargoyles', { monster: 'gargoyle' }],
  ])('brings %s to blows', (_who, figure) => {
    expect(play(duel(figure, { ...figure, at: [14, 0] }).scenario, 20).unfinished).toBe(0);
  });
});
