import { expect } from 'vitest';
import { battle, blow, count, damage, inTown, toHit, underground } from '../bench.ts';
import { damageAfterDefenses } from '../../../../../src/games/delving/combat/harm.ts';
import { effectsOn, has } from '../../../../../src/games/delving/model/effect.ts';

export type Case = (id: string) => void;
export const CLERIC = { class: 'cleric' };
export const worn =
  (check, setUp = () => battle('ogre')): Case =>
  (id) => {
    const game = setUp();
    check(game, game.wear(id));
  };
export const guards = (plus): Case => worn((game) => expect(toHit(game, game.foe, game.me)).toBe(-plus));
export const flags = (flag): Case => worn(({ me }) => expect(has(me, flag)).toBe(true));
export const smites: Case = worn(({ me, foe }) => expect(damage(me, foe).dice).toBe(2));
export const used =
  (setUp, power, aim, check, faces: number[] = [], choice?, nature?): Case =>
  (id) => {
    const game = setUp();
    check(game, game.invoke(id, power ?? id, aim && game[aim], faces, choice, nature));
  };
export const masters = (foe, faces, expected, power?, nature?): Case =>
  used(
    () => battle(foe, 5),
    power,
    'foe',
    ({ foes }) => expect(count(foes, ({ side }) => side === 0)).toBe(expected),
    faces,
    undefined,
    nature,
  );
export const detects = (power, mark, faces: number[] = []): Case =>
  used(underground, power, undefined, (game) => expect(game.marks()).toContain(mark), faces);
export const wounds = (power, faces, hp): Case =>
  used(
    () => battle('ogre', 1, {}, 40),
    power,
    'foe',
    ({ foe }) => expect(30 - foe.hp).toBe(hp),
    faces,
  );
export const routs = (power, faces: number[] = []): Case =>
  used(battle, power, 'foe', ({ foe }) => expect(foe.status).toBe('gone'), faces);
export const calls = (power, kind): Case =>
  used(battle, power, undefined, ({ state }) =>
    expect(Object.values(state.creatures).at(-1)).toMatchObject({ kind: expect.stringContaining(kind), side: 0 }),
  );
export const heals = (faces, hp, power?, more?): Case =>
  used(
    () => {
      const game = inTown(more);
      game.guard.hp = 1;
      return game;
    },
    power,
    'guard',
    ({ guard }) => expect(guard.hp).toBe(1 + hp),
    faces,
  );
export const resistsFire = ({ me }) => {
  expect(damageAfterDefenses(me, 9, { cause: '', element: 'fire' })).toBe(0);
  expect(damageAfterDefenses(me, 20, { cause: '', element: 'fire', magical: true, dice: 6 })).toBe(14);
};
export const hit = (game, attacker, margin = 0) =>
  effectsOn(attacker).forEach((active) =>
    active.hooks.onHit?.(game, active, blow(attacker, game.foe), { face: 15, margin }),
  );
