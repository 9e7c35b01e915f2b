import { expect } from 'vitest';
import { battle, blow, damage, isDead, isWarded, toHit } from '../bench.ts';
import { armorClassOf, speedOf } from '../../../../../src/games/delving/characters/gear.ts';
import { damageAfterDefenses } from '../../../../../src/games/delving/combat/harm.ts';
import { passTime } from '../../../../../src/games/delving/engine/time.ts';
import { has } from '../../../../../src/games/delving/model/effect.ts';
import { type Case, detects, heals, masters, resistsFire, used } from './kit.ts';

const drunk = (check, faces: number[] = [], choice?): Case =>
  used(
    () => battle('ogre'),
    undefined,
    undefined,
    (game, potion) => {
      expect(game.me.items).not.toContain(potion);
      check(game);
    },
    faces,
    choice,
  );

export const POTIONS: Record<string, Case> = {
  'potion-of-abbreviation': drunk((game) => expect(toHit(game, game.foe, game.me)).toBe(-4)),
  'potion-of-exaggeration': drunk(({ me, foe }) => expect(damage(me, foe).dice).toBe(2)),
  'potion-of-giants-strength': drunk(({ me, foe }) => expect(damage(me, foe).dice).toBe(2)),
  'potion-of-animal-mastery': masters('bear', [3], 3),
  'potion-of-dragon-mastery': masters('red-dragon', [1, 2, 2, 20], 2, undefined, { quarry: 'red dragons' }),
  'potion-of-giant-mastery': masters('hill-giant', [1, 2, 2, 2, 2], 4, undefined, { quarry: 'hill giants' }),
  'potion-of-mastery-over-men': masters('bandit', [1, 1, 1, 2, 20], 1),
  'potion-of-plant-mastery': masters('gray-ooze', [2], 2),
  'potion-of-undead-mastery': masters('ghoul', [1, 2], 3),
  'potion-of-curing': heals([3], 4),
  'potion-of-extra-curing': heals([3, 3, 3], 12),
  'potion-of-deception': used(
    battle,
    'potion-of-inviolability',
    undefined,
    ({ me }) => expect(me.conditions).toEqual([]),
    [],
    undefined,
    { seems: 'potion-of-inviolability' },
  ),
  'potion-of-flight': drunk(({ me }) => expect(has(me, 'flying')).toBe(true)),
  'potion-of-gaseous-form': drunk(({ me, foe }) => expect(isWarded(foe, me)).toBe(true)),
  'potion-of-haste': drunk(({ me }) => expect(speedOf(me)).toBe(24)),
  'potion-of-heroism': used(
    () => battle('ogre', 1, { class: 'fighter', level: 3 }),
    undefined,
    undefined,
    (game) => {
      expect(game.me).toMatchObject({ careers: [{ level: 6 }], hitDice: { dice: 6 }, maxHp: 36 });
      passTime(game, 120);
      expect(game.me).toMatchObject({ careers: [{ level: 3 }], hitDice: { dice: 3 }, maxHp: 30 });
    },
    [2, 2, 2],
  ),
  'potion-of-inviolability': used(battle, undefined, undefined, ({ me, foe }) =>
    expect(damageAfterDefenses(me, 6, { cause: '', blow: blow(foe, me) })).toBe(0),
  ),
  'potion-of-invisibility': drunk((game) => expect(toHit(game, game.foe, game.me)).toBeLessThan(0)),
  'potion-of-poison': drunk(({ me }) => expect(isDead(me)).toBe(true), [2]),
  'potion-of-polymorph': drunk(({ me }) => expect(armorClassOf(me)).toBe(6), [], 'tiger'),
  'potion-of-resistance-to-fire': drunk(resistsFire),
  'potion-of-sixth-sense': detects(undefined, 'noise'),
  'potion-of-treasure-detection': detects(undefined, 'treasure'),
  'potion-of-x-ray-vision': detects(undefined, 'trap'),
  'potion-of-water-breathing': drunk(({ me }) => expect(has(me, 'breathes-water')).toBe(true)),
  'potion-of-weightlessness': used(battle, undefined, undefined, ({ me, foe }) => expect(isWarded(foe, me)).toBe(true)),
  'potion-of-youthfulness': drunk(({ me }) => expect(me.aged).toBe(-10)),
};
