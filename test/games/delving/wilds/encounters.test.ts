import { describe, expect, it } from 'vitest';
import { delving, foesOf } from '../../../../src/games/delving/index.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { confront } from '../../../../src/games/delving/wilds/wanderers.ts';
import { distance } from '../../../../src/hex/index.ts';
import { ADA, east, outdoors } from './kit.ts';

const TOWN = { kind: 'town', name: 'Elmby', people: 1000, elder: 'Odo' };
const NECROPOLIS = { kind: 'dungeon', name: 'Elmby Necropolis', danger: 0, necropolis: true };

function meeting(monster, count, { terrain = 'open', figures = [ADA], reaction = 'hostile', ambushed = false } = {}) {
  const game = outdoors(terrain, figures);
  confront(game, { ...rollBand(game.play.world('band'), monster, { depth: 1 }), count }, { reaction, ambushed });
  game.settle();
  return game;
}

describe('wandering monsters', () => {
  it.each([
    ['open', {}, 1],
    ['desert', {}, 1],
    ['wood', {}, 2],
    ['swamp', {}, 2],
    ['mountain', {}, 2],
    ['open', { river: [east(1)] }, 2],
    ['open', { river: [east(1)], ford: true }, 3],
    ['wood', { landmark: TOWN }, 1],
  ])('are checked for in %s with %o: %i a day', (terrain, change, checks) => {
    const game = outdoors(terrain);
    game.put(0, change);
    game.act({ type: 'encamp', days: 1 });
    expect(game.throws('for wandering monsters')).toBe(checks);
  });

  it('are checked for once more when lost, and no more for stopping often', () => {
    const [lost, halting] = [outdoors(), outdoors()];
    lost.rigged['for becoming lost'] = 1;
    lost.travel(east(2));
    for (const hexes of [1, 2]) halting.travel(east(hexes));
    for (const game of [lost, halting]) game.act({ type: 'encamp', days: 1 });
    expect([lost, halting].map((game) => game.throws('for wandering monsters'))).toEqual([2, 1]);
  });

  it.each([
    ['Plain', { terrain: 'open' }, { 7: 'gnoll', 12: 'lion', 20: 'titanothere' }],
    ['Wood', { terrain: 'wood' }, { 3: 'centaur', 14: 'pixie', 19: 'unicorn' }],
    ['Jungle', { terrain: 'wood', climate: 'tropical' }, { 2: 'ape', 10: 'kobold', 18: 'giant-scorpion' }],
    ['Mountain', { terrain: 'mountain' }, { 1: 'cave-bear', 10: 'griffon', 20: 'wyvern' }],
    ['Desert', { terrain: 'desert' }, { 1: 'giant-ant', 15: 'mummy', 18: 'salamander' }],
    ['Arctic', { terrain: 'open', climate: 'arctic' }, { 7: 'frost-giant', 16: 'thull', 17: 'wolf' }],
    ['Swamp', { terrain: 'swamp' }, { 1: 'basilisk', 10: 'giant-leech', 20: 'troll' }],
    ['Town', { landmark: TOWN }, { 2: 'doppelganger', 10: 'halfling', 18: 'giant-rat' }],
    ['Necropolis', { landmark: NECROPOLIS }, { 4: 'ghoul', 13: 'skeleton', 20: 'zombie' }],
  ])('come from the %s column of Table 2.18', (_, change, book) => {
    for (const [face, monster] of Object.entries(book)) {
      const game = outdoors();
      game.put(0, change);
      Object.assign(game.rigged, { 'for wandering monsters': 6, 'for the encounter table': Number(face) });
      game.act({ type: 'encamp', days: 1 });
      expect(game.state.encounter.band.monster).toBe(monster);
    }
  });

  it('break off a journey, and are met in tens of yards', () => {
    const game = outdoors();
    Object.assign(game.rigged, { 'for wandering monsters': 6, 'for the encounter table': 18, 'for the distance': 7 });
    game.travel(east(5));
    expect([game.state.place.at, game.state.encounter.feet]).toEqual([east(1), 70 * 3]);
    expect(game.state.tasks.map(({ kind }) => kind)).toEqual(['encounter']);
  });

  it('are not surprised from upwind, if they are animals', () => {
    const surprised = (monster, wind) => {
      const game = outdoors();
      Object.assign(game.rigged, { 'for surprise': 6, 'for the wind': wind });
      confront(game, rollBand(game.play.world('band'), monster, { depth: 1 }), { aware: [0] });
      return game.events('taken-unawares').some(({ foes }) => foes);
    };
    expect([surprised('lion', 1), surprised('lion', 6), surprised('orc', 1)]).toEqual([false, true, true]);
  });

  it('encircle a party that they surprise, so that even its magic-user is in the front rank', () => {
    const figures = [ADA, { name: 'Odo', class: 'magic-user', level: 9, hp: 30, weapon: 'dagger' }];
    const exposure = (ambushed) => {
      const game = meeting('orc', 3, { figures, ambushed });
      if (!ambushed) game.act({ type: 'fight' });
      return [game.events('encircled').length, game.state.battle.front.includes(game.named('Odo').id)];
    };
    expect([true, false].map(exposure)).toEqual([
      [1, true],
      [0, false],
    ]);
  });

  it('meet a lance at the charge, and Table 2.10 may break it', () => {
    const figures = [{ ...ADA, weapon: 'lance' }, { monster: 'war-horse' }];
    const game = meeting('hill-giant', 1, { figures });
    Object.assign(game.rigged, { 'for the lance': 4, 'to hit': 20 });
    game.state.encounter.feet = 300;
    foesOf(game.state)[0].move = 0;
    game.act({ type: 'fight' });
    const charge = {
      choose: (view, random) => (view.side === 0 ? { type: 'fight-turn' } : delving.bots.hold.choose(view, random)),
    };
    game.playOn(() => game.throws('for the lance') > 0 || !game.state.battle, charge);
    expect(game.named('Ada').items.map(({ gear }) => gear)).not.toContain('lance');
    expect(game.throws('for the lance')).toBe(2);
  });
});

describe('evasion', () => {
  const needs = (game) => {
    const { needed, modifiers } = game.view().place.evasion;
    return modifiers.reduce((left, { value }) => left - value, needed);
  };

  it('is easier for the few, the hidden and the swift', () => {
    const four = [{ ...ADA, count: 2 }];
    expect([3, 4, 7, 8].map((count) => needs(meeting('orc', count, { figures: four })))).toEqual([5, 4, 4, 3]);
    expect(needs(meeting('orc', 1, { terrain: 'wood' }))).toBe(4);
    expect(needs(meeting('orc', 1, { figures: [ADA, { monster: 'riding-horse' }] }))).toBe(4);
    expect(needs(meeting('riding-horse', 1))).toBe(6);
  });

  it('is denied to the surprised, unless they are hard to see or swift', () => {
    expect(meeting('orc', 4, { ambushed: true }).events('mood-shown')).toHaveLength(1);
    expect(meeting('orc', 4, { ambushed: true }).state.battle).toBeDefined();
    expect(needs(meeting('orc', 4, { ambushed: true, terrain: 'wood' }))).toBe(6);
  });

  it.each([
    ['hostile', 3, 'unchased'],
    ['hostile', 4, 'caught'],
    ['uncertain', 5, 'unchased'],
    ['uncertain', 6, 'caught'],
  ])('has %s monsters, on a %i, leave a slow party %s', (reaction, face, how) => {
    const game = meeting('orc', 1, { reaction });
    Object.assign(game.rigged, { 'to give chase': face, 'to evade': 4 });
    game.act({ type: 'run' });
    expect(game.events('chase')).toMatchObject([{ how }]);
  });

  it('leaves a party that is caught free to break off, only if it is twice as fast', () => {
    const mayFlee = (figures) => {
      const game = meeting('orc', 1, { figures });
      Object.assign(game.rigged, { 'to give chase': 6, 'to evade': 1 });
      game.act({ type: 'run' });
      return game.state.battle.opening.canFlee;
    };
    expect([[ADA], [ADA, { monster: 'riding-horse' }]].map(mayFlee)).toEqual([false, true]);
  });

  it('costs the rest of the day even when the party is caught at once', () => {
    const game = meeting('kobold', 1);
    Object.assign(game.rigged, { 'to give chase': 6, 'to evade': 1 });
    game.act({ type: 'run' });
    game.playOn(() => !game.state.encounter);
    expect([game.days(), game.state.place.at, game.state.wilds.chased]).toEqual([1, 0, undefined]);
  });

  it('goes on while the pursuers throw 4-6, and ends 1-6 hexes away, at rest and then lost', () => {
    const game = meeting('orc', 1);
    Object.assign(game.rigged, {
      'to give chase': 4,
      'to evade': 5,
      'to keep up the chase': 4,
      'for the length of the chase': 5,
    });
    game.act({ type: 'run' });
    expect(game.view().question.kind).toBe('pursuit');
    game.rigged['to keep up the chase'] = 3;
    game.act({ type: 'run' });
    expect([game.state.encounter, game.days()]).toEqual([undefined, 1]);
    expect(distance(0, game.view().wilds.at)).toBe(5);
    expect([3, 4, 5]).toContain(distance(0, game.state.place.at));
    game.act({ type: 'encamp', days: 1 });
    expect(game.events('way-lost')).toHaveLength(1);
  });
});
