import { describe, expect, it } from 'vitest';
import { battle, inTown } from './bench.ts';
import { fight } from '../kit.ts';
import { magicOptions } from '../../../../src/games/delving/spells/options.ts';

describe('casting', () => {
  it('refuses an illegal choice of spells, with the reason', () => {
    const game = inTown({ level: 1 });
    const refusal = (...spells) => game.refusal({ type: 'prepare', figure: game.me.id, spells });
    expect(refusal('sleep', 'light')).toMatch(/only 1 spell of level 1/);
    expect(refusal('fireball')).toMatch(/cannot yet/);
    expect(refusal('bless')).toMatch(/not among/);
    expect(game.refusal({ type: 'use', figure: game.me.id, power: 'sleep' })).toMatch(/for a fight/);
  });

  it('brings a spell back only after a night’s sleep', () => {
    const game = inTown({ level: 1, spells: ['light'] });
    game.act({ type: 'use', figure: game.me.id, power: 'light' });
    game.act({ type: 'prepare', figure: game.me.id, spells: ['sleep'] });
    expect(game.me.casting.memorized).toEqual([]);
    game.act({ type: 'lodge', days: 1 });
    expect(game.me.casting.memorized).toEqual(['sleep']);
  });

  it('has the tactician put a band to sleep', () => {
    const game = fight(
      [{ class: 'magic-user' }, { class: 'fighter', weapon: 'sword' }],
      [{ monster: 'kobold', count: 4 }],
      { start: undefined },
    );
    game.settle();
    // The party wins the initiative.
    game.load(6, 1);
    expect(game.playOn()).toMatchObject({ winner: 0 });
    expect(game.events('cast')).toMatchObject([{ spell: 'sleep' }]);
  });
});

describe('the menu of magic', () => {
  it('lists each spell with its targets, and why any is barred', () => {
    const game = battle('orc', 1, { level: 3, spells: ['charm-person', 'read-magic', 'web'] }, 60);
    const options = magicOptions(game.view(), game.me);
    const option = (id) => options.find(({ power }) => power === id)!;
    expect(option('charm-person')).toMatchObject({ refusal: undefined, targets: [{ id: game.foe.id }] });
    expect(option('web').refusal).toMatch(/out of range/);
    expect(option('read-magic').refusal).toMatch(/cannot be used in a fight/);
  });
});
