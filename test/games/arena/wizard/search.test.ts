import { expect, it } from 'vitest';
import { searchBot } from '../../../../src/bots/search.ts';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { wizard } from '../../../../src/games/arena/index.ts';
import { annAnd, FIGHTER, sides } from './kit.ts';

const { rules, guide } = wizard;

/** Ann has made a wolf, in one way or another, and it is Bob's turn to act. */
function facingAWolf(spell, more = {}) {
  const ann = { st: 12, iq: 12, spells: ['summon-wolf', 'illusion', 'image'] };
  const bob = { at: [5, 0], st: 12, dx: 12, iq: 12, spells: ['fireball', 'blur', 'summon-wolf'] };
  return annAnd(bob, ann).conjure(spell, [1, 0], more).asked('act', 'Bob').view;
}

it('imagines that an enemy has tired, and that its creation may be anything that it could have made', () => {
  const view = facingAWolf('summon-wolf');
  const states = Array.from({ length: 80 }, (_, seed) => rules.imagine(view, seededDice(`${seed}`)));
  const origins = states.map(({ figures }) => figures.at(-1).effects[0]);
  expect(new Set(origins.map(({ spell }) => spell))).toEqual(new Set(['summon-wolf', 'illusion', 'image']));
  expect(new Set(origins.map(({ caster }) => caster))).toEqual(new Set([view.figures[0].id]));
  expect(new Set(states.map(({ figures }) => figures[0].st))).toEqual(new Set([9, 10, 11]));
  for (const state of states) expect(rules.view(state, 1).figures).toEqual(view.figures);
});

it('chooses alike whatever the creation really is', () => {
  const bot = searchBot({ ...wizard, guide: { ...guide, budget: () => 100 } });
  const choice = (view) => bot.choose(view, seededDice('1'));
  expect(choice(facingAWolf('illusion', { choice: 'wolf' }))).toEqual(choice(facingAWolf('summon-wolf')));
});

it('thinks for only some of a crowd in each turn, and for all in time', () => {
  const rank = (q, name) => Array.from({ length: 8 }, (_, r) => ({ ...FIGHTER, name: name + r, at: [q, r - 4] }));
  const fight = sides(rank(0, 'Left'), rank(3, 'Right')).asked('move', 'Left0');
  const thoughtFor = (turn) =>
    fight.view.figures.filter(({ id, side, facing }) => {
      const stay = { type: 'move', figure: id, path: [], facing };
      return side === 0 && guide.shortlist({ ...fight.view, turn }, stay, seededDice('1')).length > 0;
    });
  expect(thoughtFor(1)).toHaveLength(3);
  expect(new Set([1, 2, 3].flatMap(thoughtFor).map(({ id }) => id)).size).toBe(8);
});
