import { expect } from 'vitest';
import { battle, inTown, toeToToe, toHit } from '../bench.ts';
import { slay } from '../../../../../src/games/delving/combat/harm.ts';
import { addCondition } from '../../../../../src/games/delving/model/effect.ts';
import { after, type Case } from './kit.ts';

const cures = (faces, hp): Case =>
  after(
    () => hurt(battle()),
    'guard',
    ({ guard }) => expect(guard.hp).toBe(1 + hp),
    faces,
  );
const causes = (faces, hp): Case => after(toeToToe, 'foe', ({ foe }) => expect(foe.hp).toBe(30 - hp), [20, ...faces]);
function hurt(game) {
  game.guard.hp = 1;
  return game;
}
function bereaved() {
  const game = inTown();
  slay(game, game.guard, { cause: 'a test' });
  return game;
}

export const LIFE: Record<string, Case> = {
  'cure-light-wounds': cures([4], 5),
  'cure-serious-wounds': cures([4, 4], 10),
  'cure-critical-wounds': cures([4, 4, 4], 15),
  'cause-light-wounds': causes([4], 5),
  'cause-serious-wounds': causes([4, 4], 10),
  'cause-critical-wounds': causes([4, 4, 4], 15),
  'cause-disease': after(toeToToe, 'foe', (game) => expect(toHit(game, game.foe, game.me)).toBe(-2), [20, 2]),
  'bestow-curse': after(toeToToe, 'foe', (game) => expect(toHit(game, game.foe, game.me)).toBe(-2), [20, 2]),
  'remove-disease'(id) {
    const game = inTown();
    addCondition(game.guard, { id: 'magic-fevered' });
    game.cast(id, game.guard);
    expect(game.guard.conditions).toEqual([]);
  },
  'remove-curse'(id) {
    const game = inTown();
    const sword = game.wear('sword-2-cursed', game.guard);
    game.cast(id, game.guard);
    expect(sword.nature).toBeUndefined();
  },
  'neutralize-poison': after(
    () => toeToToe('giant-spider'),
    'foe',
    ({ foe }) => expect(foe.traits.map(({ id }) => id)).not.toContain('venomous'),
  ),
  poison(id) {
    const game = battle('ogre');
    game.cast(id, game.guard);
    game.state.battle.feet = 10;
    game.settle();
    game.act({ type: 'fight-turn' });
    game.act({ type: 'fight-turn' }, [6, 1, 20, 1, 1]);
    expect(game.foe.death.cause).toBe('poison');
  },
  'raise-dead': after(bereaved, 'guard', ({ guard }) => expect(guard).toMatchObject({ status: 'alive', hp: 1 }), [70]),
  reincarnate: after(
    bereaved,
    'guard',
    ({ guard }) => expect(guard).toMatchObject({ status: 'alive', kind: 'dwarf', careers: [{ level: 4 }] }),
    [70, 3, 6],
  ),
  'stone-to-flesh'(id) {
    const game = inTown();
    game.guard.status = 'stone';
    game.cast(id, game.guard, [70]);
    expect(game.guard.status).toBe('alive');
  },
};
