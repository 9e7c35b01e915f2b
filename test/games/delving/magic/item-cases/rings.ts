import { expect } from 'vitest';
import { battle, inTown, isOut } from '../bench.ts';
import { abilityOf } from '../../../../../src/games/delving/characters/abilities.ts';
import { harm } from '../../../../../src/games/delving/combat/harm.ts';
import { savingThrow } from '../../../../../src/games/delving/combat/saves.ts';
import { passTime } from '../../../../../src/games/delving/engine/time.ts';
import { has } from '../../../../../src/games/delving/model/effect.ts';
import { calls, type Case, detects, flags, guards, masters, resistsFire, used, worn } from './kit.ts';

export const RINGS: Record<string, Case> = {
  'ring-of-animal-mastery': masters('bear', [3], 3, 'animal-mastery'),
  'ring-of-mastery-over-men': masters('bandit', [1, 1, 2, 20], 1, 'mastery-over-men'),
  'ring-of-darkvision': flags('darkvision'),
  'ring-of-deception'(id) {
    const game = inTown();
    game.wear(id, game.me, { seems: 'ring-of-protection' });
    expect(game.view().creatures[game.me.id].items.at(-1).nature).toEqual({
      id: 'ring-of-protection',
      name: 'Ring of Protection',
    });
    game.load(6);
    expect(savingThrow(game, game.me, { save: 'poison' })).toBe(false);
  },
  'ring-of-invisibility': worn(({ me }) => expect(has(me, 'invisible')).toBe(true), inTown),
  'ring-of-protection': guards(2),
  'ring-of-regeneration': worn((game) => {
    game.load(1);
    harm(game, game.me, 99, { cause: 'a test' });
    passTime(game, 3);
    expect(game.me).toMatchObject({ status: 'alive', hp: 4 });
  }),
  'ring-of-resistance-to-fire': worn(resistsFire),
  'ring-of-spell-storing'(id) {
    const game = inTown({ spells: ['light'] });
    const ring = game.wear(id, game.me, { list: 'magic-user', room: 2, spells: [] });
    game.use({ power: 'store-spell', item: ring.id, choice: 'light' });
    game.use({ power: 'light', item: ring.id });
    expect([game.me.casting.memorized.includes('light'), game.me.conditions.length]).toEqual([false, 1]);
  },
  'ring-of-spell-turning': worn(
    (game) => {
      game.use({ power: 'charm-person', target: game.me.id }, [8, 2], game.foe);
      expect([game.me.side, game.foe.side]).toEqual([0, 0]);
    },
    () => battle({ class: 'magic-user', spells: ['charm-person'] }),
  ),
  'ring-of-telekinesis': used(battle, 'telekinesis', 'foe', ({ foe }) => expect(isOut(foe)).toBe(true), [2]),
  'ring-of-the-djinn': calls('call-djinni', 'djinni'),
  'ring-of-water-walking': flags('walks-on-water'),
  'ring-of-weariness': worn((game, ring) => {
    expect(abilityOf(game.me, 'strength')).toBe(5);
    expect(game.refusal({ type: 'equip', figure: game.me.id, item: ring.id, on: false })).toBeDefined();
  }, inTown),
  'ring-of-wishes': used(
    inTown,
    'wish',
    undefined,
    (game, ring) => {
      game.act({ type: 'rule', answer: true });
      expect([game.guard.abilities.strength, ring.nature.charges]).toEqual([11, 2]);
    },
    [],
    'I wish Guard had more strength',
    { charges: 3 },
  ),
  'ring-of-x-ray-vision': detects('x-ray-vision', 'trap'),
};
