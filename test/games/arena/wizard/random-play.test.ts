import { expect, it } from 'vitest';
import { playOut } from '../../../../src/core/match.ts';
import { randomBot } from '../../../../src/bots/random.ts';
import { wizard } from '../../../../src/games/arena/index.ts';
import { builtInScenarios } from '../../../../src/server/built-in-scenarios.ts';
import { castInRandomPlay } from './random-duels.ts';

it('random play with random legal lists casts all 62 spells', () => {
  expect(castInRandomPlay(150, true).size).toBe(62);
}, 60_000);

it.each([0, 1])(
  'the tactician beats random in the mirror duel, as side %i',
  (side) => {
    const { scenario } = builtInScenarios().find(({ id }) => id === 'wizard-mirror');
    const bots = [0, 1].map((each) => (each === side ? wizard.bots.tactician : randomBot(wizard.rules)));
    const outcomes = Array.from({ length: 20 }, (_, game) => playOut(wizard.rules, scenario, bots, `${game}`).outcome);
    expect(outcomes.filter(({ winner }) => winner === side).length).toBeGreaterThanOrEqual(18);
    expect(outcomes.filter(({ unfinished }) => unfinished)).toEqual([]);
  },
  30_000,
);
