import { expect } from 'vitest';
import { battle, damage, isDead, toHit } from '../bench.ts';
import { type Case, guards, hit, worn } from './kit.ts';

/** The guard's bonuses to hit and to damage against a foe. */
const arm =
  (hit, plus, foe = 'ogre', nature = {}, alignment = 'lawful'): Case =>
  (id) => {
    const game = battle(foe);
    game.guard.alignment = alignment;
    const item = game.wear(id, game.guard, { alignment: undefined, ...nature });
    if (item.gear === 'hand-axe') item.gear = 'battle-axe';
    const more = id.startsWith('arrows') ? { weapon: undefined, ammunition: item } : { weapon: item };
    expect([toHit(game, game.guard, game.foe, more), damage(game.guard, game.foe, more).plus]).toEqual([hit, plus]);
  };

export const ARMS: Record<string, Case> = {
  'shield-1': guards(1),
  'shield-2': guards(2),
  'shield-3': guards(3),
  'plate-armor-1': guards(1),
  'plate-armor-2': guards(2),
  'arrows-or-bolts-1': arm(1, 1),
  'arrows-or-bolts-2': arm(2, 2),
  'axe-1': arm(1, 1),
  'axe-2': arm(2, 2),
  'bow-1': arm(1, 0),
  'dagger-1-2-vs-goblins-and-hobgoblins': arm(2, 0, 'hobgoblin'),
  'dagger-1-2-vs-kobolds-and-lizard-men': arm(2, 0, 'lizardman'),
  'dagger-1-2-vs-orcs-and-gnolls': arm(2, 0, 'gnoll'),
  'dagger-1-3-vs-men': arm(3, 0, 'bandit'),
  'flail-1': arm(0, 1),
  'mace-1': arm(0, 1),
  'mace-2': arm(0, 2),
  'morning-star-1': arm(0, 1),
  'short-sword-1': arm(1, 0),
  'short-sword-1-3-vs-man-types': arm(3, 0, 'orc'),
  'spear-1': arm(1, 0),
  'spear-2': arm(2, 0),
  'spear-3': arm(3, 0),
  'war-hammer-1': arm(0, 1),
  'war-hammer-2': arm(0, 2),
  'war-hammer-3': worn(
    ({ me, foe }) => expect(damage(Object.assign(me, { kind: 'dwarf' }), foe)).toEqual({ dice: 2, plus: 3 }),
    () => battle('hill-giant'),
  ),
  'sword-2-cursed': arm(-2, 0),
  'sword-1': arm(1, 1),
  'sword-2': arm(2, 2),
  'sword-3': arm(3, 3),
  'sword-1-2-vs-man-types': arm(2, 2, 'elf', { quarry: 'elves' }),
  'sword-1-2-vs-lycanthropes': arm(2, 2, 'werewolf'),
  'sword-1-2-vs-enchanted': arm(2, 2, 'titan'),
  'sword-1-3-vs-giants': arm(3, 3, 'hill-giant'),
  'sword-1-3-vs-golems': arm(3, 3, 'flesh-golem'),
  'sword-1-3-vs-regenerating': arm(3, 3, 'troll'),
  'sword-1-3-vs-dragons': arm(3, 3, 'young-red-dragon', { quarry: 'red dragons' }),
  'sword-1-flametongue': arm(1, 3, 'mummy'),
  'sword-1-frostbrand': arm(1, 3, 'fire-giant'),
  'sword-2-holy': arm(4, 4),
  'sword-2-unholy': arm(4, 4, 'unicorn', {}, 'chaotic'),
  'sword-2-vorpal': worn((game) => {
    game.load(2);
    hit(game, game.me, 4);
    expect(isDead(game.foe)).toBe(true);
  }, battle),
};
