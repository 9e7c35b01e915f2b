import { describe, expect, it } from 'vitest';
import { slay } from '../../../../src/games/delving/combat/harm.ts';
import { moraleOf } from '../../../../src/games/delving/combat/morale.ts';
import { mount, tiltOf } from '../../../../src/games/delving/combat/mounted.ts';
import { itemSaveNeeded, saveTarget } from '../../../../src/games/delving/combat/saves.ts';
import { turningNeeded } from '../../../../src/games/delving/combat/turning.ts';
import {
  conditionsOf,
  fight,
  hero,
  labels,
  novice,
  reopen,
  STRIKE,
  THEY_START,
  turn,
  versus,
  WE_START,
} from './kit.ts';

/** Three of a kind lose one of their number, and throw these for morale. */
function shaken(monster, faces, opening = {}) {
  const game = reopen(fight([novice()], [{ monster, hp: 1, count: 3 }]), opening);
  slay(game, game.state.creatures.c2, { cause: 'the test' });
  return turn(game, {}, [...WE_START, ...faces]);
}
const verdict = (game) => game.events('nerve')[0]?.morale;

describe('morale', () => {
  it('reads Table 2.12', () => {
    expect([1, 2, 3, 5, 6, 8, 9, 11, 12].map(moraleOf).join(' ')).toBe(
      'surrender surrender flee flee hold hold press press charge',
    );
  });

  it('is checked at one-third losses, and can end the fight', () => {
    const game = shaken('orc', [2, 3]);
    expect(game.state.creatures.c3.status).toBe('gone');
    expect(game.next()).toMatchObject({ winner: 0 });
    expect(shaken('orc', [1, 1]).state.creatures.c3.status).toBe('alive');
  });

  it.each([
    ['gnoll', [2, 2], {}, 'hold'],
    ['kobold', [3, 3], {}, 'flee'],
    ['goblin', [3, 3], { daylight: true }, 'flee'],
    ['merman', [3, 4], {}, 'flee'],
    ['wolf', [1, 1], {}, 'flee'],
    ['zombie', [], {}, undefined],
    ['berserker', [], {}, undefined],
    ['hill-giant', [], {}, undefined],
    ['hippogriff', [], { lair: true }, undefined],
    ['orc', [2, 2], { lair: true }, 'flee'],
  ])('a %s that throws %j with %j: %s', (monster, faces, opening, morale) => {
    expect(verdict(shaken(monster, faces, opening))).toBe(morale);
  });

  it('is checked when the leader falls, and is better beside a wraith', () => {
    const game = fight([hero()], [{ monster: 'orc', count: 4 }, { monster: 'wraith' }, { monster: 'troll' }]);
    slay(game, game.named('Troll'), { cause: 'the test' });
    turn(game, {}, [...WE_START, 2, 3]);
    expect(game.events('morale')[0].why).toBe('their leader is lost');
    expect(game.named('Orc 1').status).toBe('alive');
  });

  it.each(['wraith', 'old-red-dragon', 'ancient-roc'])(
    'is checked by normal characters when a %s attacks',
    (monster) => {
      const game = turn(versus(monster, [novice(), hero()]), { It: STRIKE }, [...THEY_START, 2, 2]);
      expect([conditionsOf(game.named('Novice')), conditionsOf(game.named('Hero'))]).toEqual([['routed'], []]);
    },
  );

  it('is checked by normal-types when an 8th-level fighter attacks', () => {
    expect(turn(versus('orc', hero({ level: 8 })), { Hero: STRIKE }, [...WE_START, 2, 2]).named('It').status).toBe(
      'gone',
    );
  });
});

describe('turning the undead', () => {
  it.each([
    [0.5, '6 † † * * * * *'],
    [2, '10 8 6 † † * * *'],
    [5, '. . . 10 8 6 † †'],
    [9, '. . . . . . . 10'],
  ])('has Table 1.10’s row for %d hit dice', (hitDice, row) => {
    const marks = { turned: '†', destroyed: '*', undefined: '.' };
    const cells = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => turningNeeded(level, hitDice));
    expect(cells.map((cell) => marks[cell] ?? cell).join(' ')).toBe(row);
  });

  const TURN = { Hero: { do: 'turn-undead' } };
  const crypt = (level, more = {}) =>
    fight(
      [hero({ class: 'cleric', level, weapon: 'mace', gear: ['wooden-cross'], ...more })],
      [{ monster: 'zombie', count: 5 }],
    );
  const fates = (game) =>
    Object.values(game.state.creatures)
      .slice(1)
      .map(({ status }) => status[0])
      .join('');

  it('turns 2-12 of them, or destroys them', () => {
    expect(fates(turn(crypt(1), TURN, [...WE_START, 4, 4, 1, 2]))).toBe('gggaa');
    expect(fates(turn(crypt(5), TURN, [...WE_START, 2, 2]))).toBe('dddda');
  });

  it('cannot be tried again after a failure, nor without a cross, nor by an anti-cleric', () => {
    expect(() => turn(turn(crypt(1), TURN, [...WE_START, 3, 4]), TURN)).toThrow('no power over any undead');
    expect(() => turn(crypt(1, { gear: [] }), TURN)).toThrow('has no cross');
    expect(() => turn(crypt(1, { alignment: 'chaotic' }), TURN)).toThrow('Only a lawful cleric');
  });

  it('is the tactician’s first thought', () => {
    const game = crypt(3);
    game.playOn(() => game.state.record.turn > 1);
    expect(game.events('deed')[0].deed).toBe('turns');
  });
});

describe('saving throws', () => {
  it.each([
    ['android', 'poison', 12],
    ['troll', 'poison', 8],
    ['gothrog', 'spells', 9],
    ['gothrog', 'poison', 6],
    ['doppelganger', 'wands', 7],
    ['unicorn', 'spells', 6],
  ])('a %s saves versus %s on %i', (monster, save, needed) =>
    expect(saveTarget(versus(monster).named('It'), save)).toBe(needed),
  );

  it('follows Table 2.11 for items, with the book’s wand and sword against fire', () => {
    const needed = (gear, id, plus, element) => itemSaveNeeded({ gear, nature: { id, plus } }, element);
    expect([
      needed('potion', 'a'),
      needed('plate', 'a', 1),
      needed('wand', 'wand-of-fireball', undefined, 'fire'),
      needed('sword', 'flametongue', 1, 'fire'),
    ]).toEqual([16, 11, 12, 7]);
  });

  it('puts the magic of one slain by fire at risk', () => {
    const game = versus('ogre');
    const potion = { id: 'p', gear: 'potion', name: 'Potion', count: 1, weight: 1, nature: { id: 'a', name: 'A' } };
    game.named('Hero').items.push(potion, { ...potion, id: 'q' });
    game.load(15, 16);
    slay(game, game.named('Hero'), { cause: 'fire', element: 'fire' });
    expect(game.named('Hero').items.map(({ id }) => id)).toEqual(['c1-0', 'q']);
  });
});

describe('mounted combat', () => {
  function mounted(weapon, feet = 10) {
    const game = reopen(versus('wight-ape', [hero({ weapon }), { monster: 'war-horse', hp: 3 }]), { feet });
    mount(game.named('Hero'), game.named('War horse'));
    return game;
  }

  it('reads Table 2.10', () => {
    expect(
      [tiltOf(1, 1), tiltOf(2, 4), tiltOf(1, 6), tiltOf(6, 6)].map((tilt) => Object.values(tilt).map(Number).join('')),
    ).toEqual(['000', '100', '110', '101']);
  });

  it('gives a charging lancer +4 and 2-12, and may break the lance', () => {
    const game = turn(mounted('lance', 100), { Hero: STRIKE }, [...WE_START, 7, 5, 5, 3, 3]);
    expect(game.named('It').hp).toBe(20);
    expect(game.named('Hero').items).toEqual([]);
  });

  it('gives a rider +2 against foot, and men on foot −2 against a rider', () => {
    const game = fight([hero()], [hero({ name: 'Foe' })]);
    mount(game.named('Hero'));
    turn(game, { Hero: STRIKE, Foe: STRIKE }, [...WE_START, 1, 1]);
    expect(game.events('attack').map(labels)).toEqual([['Mounted against foot 2'], ['Mounted target -2']]);
  });

  it('unhorses and stuns a rider on a 6, or when the horse is slain', () => {
    const hit = turn(mounted('sword'), { It: { ...STRIKE, target: 'Hero' } }, [...THEY_START, 20, 1, 6, 4]);
    expect(conditionsOf(hit.named('Hero'))).toEqual(['stunned']);
    const game = mounted('sword');
    slay(game, game.named('War horse'), { cause: 'the test' });
    expect(conditionsOf(game.named('Hero'))).toEqual(['stunned']);
  });
});
