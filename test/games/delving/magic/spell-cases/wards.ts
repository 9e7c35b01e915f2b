import { expect } from 'vitest';
import { battle, count, isDead, isWarded, toHit } from '../bench.ts';
import { speedOf } from '../../../../../src/games/delving/characters/gear.ts';
import { has } from '../../../../../src/games/delving/model/effect.ts';
import { after, type Case, hasFled } from './kit.ts';

const walls: Case = after(
  () => battle('orc', 6),
  undefined,
  ({ foes }) => expect(count(foes, hasFled)).toBe(3),
);

const protects = (who, foe): Case =>
  after(
    () => battle(foe),
    undefined,
    (game) => {
      expect(toHit(game, game.foe, game[who])).toBe(-2);
      expect(isWarded({ ...game.foe, types: ['enchanted'] }, game[who])).toBe(true);
    },
  );

export const WARDS: Record<string, Case> = {
  'protection-from-evil': protects('me', 'ogre'),
  'protection-from-good': protects('me', 'unicorn'),
  'circle-of-protection-from-evil': protects('guard', 'ogre'),
  'circle-of-protection-from-good': protects('guard', 'unicorn'),
  bless: after(battle, undefined, (game) => expect(toHit(game, game.guard, game.foe)).toBe(1)),
  bane: after(battle, 'foe', (game) => expect(toHit(game, game.foe, game.guard)).toBe(-1)),
  haste: after(battle, undefined, (game) =>
    expect([toHit(game, game.guard, game.foe), speedOf(game.guard)]).toEqual([2, 24]),
  ),
  slow: after(battle, 'foe', (game) =>
    expect([toHit(game, game.foe, game.guard), speedOf(game.foe)]).toEqual([-2, 4.5]),
  ),
  'protection-from-missiles': after(battle, 'guard', ({ foe, guard }) =>
    expect([isWarded(foe, guard, { missile: true }), isWarded(foe, guard)]).toEqual([true, false]),
  ),
  'fog-wall': after(battle, undefined, ({ foe, guard }) => expect(isWarded(foe, guard, { missile: true })).toBe(true)),
  'project-image': after(battle, undefined, ({ foe, me }) => expect(isWarded(foe, me)).toBe(true)),
  gazeback: after(battle, undefined, ({ me }) => expect(has(me, 'reflects-gaze')).toBe(true)),
  'anti-magic-shield'(id) {
    const game = battle({ class: 'magic-user', level: 9, spells: ['feeblemind'] });
    game.cast(id);
    game.use({ power: 'feeblemind', target: game.me.id }, [1], game.foe);
    expect(has(game.me, 'witless')).toBe(false);
  },
  'wall-of-fire': walls,
  'wall-of-ice': walls,
  'wall-of-stone': walls,
  'wall-of-iron': walls,
  'dispel-magic'(id) {
    const game = battle('orc', 2);
    game.cast('charm-person', game.foe, [2]);
    game.cast(id, game.foe);
    expect(game.foe.side).toBe(1);
  },
  'dispel-evil': after(
    () => battle('zombie', 3),
    undefined,
    ({ foes }) => expect(count(foes, isDead)).toBe(3),
  ),
  'dispel-good': after(
    () => battle('djinni'),
    undefined,
    ({ foe }) => expect(foe.status).toBe('gone'),
  ),
};
