import { expect, it } from 'vitest';
import { searchBot } from '../../src/bots/search.ts';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { begin } from '../../src/core/record/advance.ts';
import { toyGame, toyScenario } from '../kit/toy-game.ts';

const { rules } = toyGame;
const { state } = begin(rules, toyScenario, 'seed').position;

/** A toy whose tactician never raises its stake, though more dice always score more. */
const game = {
  ...toyGame,
  bots: { ...toyGame.bots, tactician: toyGame.bots.hold },
  rules: {
    ...rules,
    imagine: (view, random) => ({
      ...structuredClone(state),
      stake: view.stake,
      charms: view.charms.map((charm) => charm ?? random.between(1, 6)),
    }),
  },
  guide: {
    budget: () => 7000,
    alternatives: (view) => rules.offers(view),
    worth: ({ scores }, side) => scores[side] / (scores[0] + scores[1]),
  },
};

it('finds the better action that the tactician overlooks', () => {
  expect(searchBot(game).choose(rules.view(state, 0), seededDice('1'))).toEqual({ type: 'raise' });
});

it('keeps to the tactician when nothing else is better', () => {
  expect(searchBot(game).choose(rules.view({ ...state, stake: 3 }, 0), seededDice('1'))).toEqual({ type: 'throw' });
});
