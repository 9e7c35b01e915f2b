import { expect } from 'vitest';
import { battle, inTown, isOut, toHit, underground } from '../bench.ts';
import { calls, type Case, CLERIC, detects, heals, hit, masters, routs, smites, used, worn, wounds } from './kit.ts';

export const WANDS: Record<string, Case> = {
  'serpent-staff': worn(
    (game) => expect((hit(game, game.me), isOut(game.foe))).toBe(true),
    () => battle('orc', 1, CLERIC),
  ),
  'staff-of-healing': heals([3], 4, 'healing-touch', CLERIC),
  'staff-of-mastery': masters('gray-ooze', [2], 2, 'plant-mastery'),
  'staff-of-power': used(
    battle,
    'final-strike',
    undefined,
    ({ me, guard }) => expect([me.hp, guard.hp]).toEqual([20, 20]),
    [],
    undefined,
    { charges: 10 },
  ),
  'staff-of-smiting': smites,
  'staff-of-sorcery': routs('whirlwind'),
  'staff-of-wasting': worn((game) => expect((hit(game, game.me), toHit(game, game.foe, game.me))).toBe(-1)),
  'wand-of-cancellation': used(
    () => {
      const game = battle('orc', 1, { level: 5 });
      game.cast('slow', game.foe);
      return game;
    },
    'dispel-magic',
    'foe',
    ({ foe }) => expect(foe.conditions).toEqual([]),
  ),
  'wand-of-detecting-enemies': detects('detect-enemies', 'noise'),
  'wand-of-detecting-magic'(id) {
    const game = inTown();
    const ring = game.give('ring-of-wishes', game.guard, {}, false);
    game.invoke(id, 'identify', undefined, [], ring.id);
    expect(ring.known).toBe(true);
  },
  'wand-of-detecting-metal': detects('detect-metal', 'treasure'),
  'wand-of-detecting-secrets': used(
    () => underground({}, true),
    'detect-secret-doors',
    undefined,
    (game) => expect(game.view().place.map.doors.map(({ kind }) => kind)).toContain('secret'),
  ),
  'wand-of-detecting-traps': detects('detect-traps', 'trap'),
  'wand-of-fear': routs('fear'),
  'wand-of-fireball': wounds('fireball', [2, 2, 2, 2, 2, 2, 2], 12),
  'wand-of-ice': wounds('cone-of-cold', [2, 2, 2, 2, 2, 2, 20], 6),
  'wand-of-lightning-bolt': wounds('lightning-bolt', [2, 2, 2, 2, 2, 2, 2], 12),
  'wand-of-paralysis': used(battle, 'paralysis', 'foe', ({ foe }) => expect(isOut(foe)).toBe(true), [2]),
  'wand-of-phantasm': calls('phantasm', 'ogre'),
  'wand-of-polymorph': used(
    battle,
    'baleful-polymorph',
    'foe',
    ({ foe }) => expect(isOut(foe)).toBe(true),
    [2, 1],
    'frog',
  ),
};
