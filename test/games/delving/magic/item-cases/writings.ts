import { expect } from 'vitest';
import { battle, blow, inTown } from '../bench.ts';
import { effectsOn, has } from '../../../../../src/games/delving/model/effect.ts';
import { type Case, used } from './kit.ts';

const wardsOff = (foe): Case =>
  used(
    () => battle(foe),
    undefined,
    'foe',
    (game) =>
      expect(
        effectsOn(game.foe).some((active) => active.hooks.balks?.(active, blow(game.foe, game.guard), game.state)),
      ).toBe(true),
  );
const scroll: Case = used(
  () => battle('ogre', 1, {}, 60),
  'fireball',
  'foe',
  ({ foe }) => expect(foe.hp).toBe(25),
  [1, 1, 1, 1, 1, 2],
  undefined,
  { list: 'magic-user', spells: ['fireball'] },
);
const book =
  (spell): Case =>
  (id) => {
    const game = inTown();
    const prepare = { type: 'prepare', figure: game.me.id, spells: [spell] };
    game.me.items = [];
    expect(game.refusal(prepare)).toMatch(/no book/);
    const { nature } = game.give(id, game.me, { list: 'magic-user' });
    nature.levels = [1, 2, 3, 4, 5, 6].slice(0, Number(id.at(-9)));
    game.act(prepare);
    expect(game.me.casting.memorized).toContain(spell);
  };

export const WRITINGS: Record<string, Case> = {
  'scroll-cursed'(id) {
    const game = inTown();
    game.use({ power: 'try-item', item: game.give(id, game.me, {}, false).id }, [4, 5]);
    expect([has(game.me, 'blind'), has(game.guard, 'blind')]).toEqual([true, true]);
  },
  'scroll-1-spell': scroll,
  'scroll-2-spells': scroll,
  'scroll-3-spells': scroll,
  'spell-book-1st-2nd-level': book('knock'),
  'spell-book-1st-4th-level': book('witch-eye'),
  'spell-book-1st-6th-level': book('geas'),
  'ward-against-elementals': wardsOff('fire-elemental'),
  'ward-against-lycanthropes': wardsOff('werewolf'),
  'ward-against-golems': wardsOff('flesh-golem'),
  'ward-against-undead': wardsOff('wight'),
  'ward-against-magic': used(battle, undefined, undefined, ({ guard }) => expect(has(guard, 'anti-magic')).toBe(true)),
};
