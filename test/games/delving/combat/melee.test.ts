import { describe, expect, it } from 'vitest';
import { classRow, monsterRow, neededToHit } from '../../../../src/games/delving/combat/matrix.ts';
import { previewOf } from '../../../../src/games/delving/combat/preview.ts';
import { throwFor } from '../../../../src/games/delving/combat/range.ts';
import { formRanks } from '../../../../src/games/delving/combat/ranks.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import {
  conditionsOf,
  fight,
  hero,
  itemId,
  labels,
  mauled,
  novice,
  reopen,
  STRIKE,
  THEY_START,
  turn,
  versus,
  WE_START,
} from './kit.ts';

describe('the tables', () => {
  it.each([
    ['magic-user', 2, 9, 11],
    ['magic-user', 12, 2, 13],
    ['magic-user', 33, 2, 3],
    ['cleric', 1, 2, 18],
    ['thief', 12, 9, 5],
    ['fighter', 1, 9, 10],
    ['fighter', 4, 6, 11],
    ['fighter', 8, 5, 10],
    ['fighter', 12, 2, 9],
    ['fighter', 20, 3, 2],
  ])('a %s of level %i hits armor class %i on %i', (classId, level, armorClass, needed) => {
    expect(neededToHit(classRow(classId, level), armorClass)).toBe(needed);
  });

  it.each([
    [0.5, 0, 18],
    [1, -1, 18],
    [1, 1, 17],
    [2, 0, 16],
    [4, 1, 14],
    [6, 3, 13],
    [9, 0, 11],
    [13, 0, 8],
    [45, 0, 3],
  ])('a monster of %d%i hit dice hits armor class 2 on %i', (dice, plus, needed) =>
    expect(neededToHit(monsterRow({ dice, plus }), 2)).toBe(needed),
  );

  it.each([
    ['2-12', 2, 6, 0],
    ['3-12', 3, 4, 0],
    ['4-48', 4, 12, 0],
    ['3-8', 1, 6, 2],
    ['6-21', 3, 6, 3],
    ['1-11', 2, 6, -1],
    ['30-300', 30, 10, 0],
  ])('throws %s as %id%i and %i', (range, dice, sides, plus) => expect(throwFor(range)).toEqual({ dice, sides, plus }));
});

describe('attack rolls', () => {
  it('gives the book’s ogre one roll for 3-8 against a 3rd-level fighter', () => {
    const game = mauled('ogre', [7, 1], hero({ level: 3 }));
    expect(game.events('attack')).toMatchObject([{ needed: 7, hit: true }]);
    expect(game.named('Hero').hp).toBe(57);
  });

  it('gives it four rolls as a 1 hit die monster, each for 1-6, against mercenaries', () => {
    const game = mauled('ogre', [14, 1, 13, 14, 2, 1], { monster: 'mercenary', name: 'Merc', hp: 8 });
    expect(game.events('attack').map(({ needed, hit }) => [needed, hit])).toEqual([
      [14, true],
      [14, false],
      [14, true],
      [14, false],
    ]);
    expect(game.named('Merc').hp).toBe(5);
  });

  it('spreads a fighter’s rolls over normal-types, without his strength', () => {
    const game = fight([hero({ strength: 18 })], [{ monster: 'zombie', hp: 2, count: 3 }]);
    turn(game, { Hero: STRIKE }, [...WE_START, 10, 2, 10, 1, 10, 1, 9]);
    expect(game.events('slain')).toHaveLength(2);
    expect(game.events('attack')).toHaveLength(4);
  });

  it('adds strength to a single roll, and a foe slain first does not strike', () => {
    const game = turn(versus('ogre', hero({ strength: 15 }), { hp: 7 }), { Hero: STRIKE, It: STRIKE }, [
      ...WE_START,
      11,
      6,
    ]);
    expect(game.events('attack')).toHaveLength(1);
    expect(game.next()).toMatchObject({ winner: 0 });
  });

  it('throws a tied initiative again, with dexterity in single combat', () => {
    const game = turn(versus('ogre', hero({ dexterity: 15 })), {}, [3, 4, 2, 2]);
    expect(game.events('initiative')).toMatchObject([
      {
        first: 0,
        throws: [
          [3, 2],
          [4, 2],
        ],
      },
    ]);
  });

  it('halves what an ogre does to a dwarf', () => {
    expect(mauled('ogre', [20, 6], hero({ race: 'dwarf' })).named('Hero').hp).toBe(56);
  });

  it('keeps normal-types off a 4th-level fighter while they have normal targets', () => {
    const game = turn(versus('orc', [hero(), novice()]), { It: STRIKE }, THEY_START);
    expect(game.events('attack')[0].target.name).toBe('Novice');
  });

  it('lets six surround a man, the last of them from behind', () => {
    const game = fight([hero()], [{ monster: 'zombie', hp: 3, count: 7 }]);
    game.act({ type: 'fight-turn', intents: { c1: { do: 'wait' } } });
    game.act({ type: 'fight-turn' }, [...THEY_START, 1, 1, 1, 1, 1, 1]);
    expect(game.events('attack').map(labels)).toEqual([[], [], [], [], [], ['From the rear 2']]);
  });

  it.each([
    ['spear', 3],
    ['sword', 2],
  ])('fits %ss %i abreast in a passage', (weapon, abreast) => {
    const game = reopen(versus('orc', novice({ weapon, count: 4 })), { abreast: 3, feet: 30 });
    formRanks(game.state);
    expect(game.view().battle.ranks[0].front).toHaveLength(abreast);
  });

  it('previews the roll from the view', () => {
    const game = versus('minotaur');
    const view = game.view();
    expect(previewOf(view, game.named('Hero'), STRIKE)).toMatchObject({
      needed: 11,
      chance: 0.5,
      rolls: '1',
      damage: '1-6',
      expected: 1.75,
    });
  });
});

describe('surprise', () => {
  it('gives a turn unanswered at +2, and may cost the victim its weapon', () => {
    const game = turn(reopen(versus('ogre'), { surprised: [0] }), { It: STRIKE }, [5, 1, 2]);
    expect(labels(game.events('attack')[0])).toEqual(['Surprise 2']);
    expect(game.refusal({ type: 'intend', figure: 'c1', intent: STRIKE })).toBe('Hero has no weapon in hand.');
    turn(game, { Hero: { do: 'recover' } });
    expect(game.refusal({ type: 'intend', figure: 'c1', intent: STRIKE })).toBeUndefined();
  });

  it('gives a 5th-level thief +4 and four dice', () => {
    const game = reopen(versus('ogre', hero({ class: 'thief', level: 5, weapon: 'dagger' })), { surprised: [1] });
    turn(game, { Hero: STRIKE }, [8, 2, 2, 2, 2]);
    expect(game.named('It').hp).toBe(22);
  });
});

describe('parrying', () => {
  const parried = (faces, weapon = 'sword') =>
    turn(
      fight([hero({ weapon })], [hero({ name: 'Foe', weapon: 'battle-axe' })]),
      { Hero: { do: 'parry' }, Foe: STRIKE },
      [...THEY_START, ...faces],
    );

  it('earns a lighter weapon a counter-attack from a clean miss', () => {
    expect(parried([7, 8, 5]).named('Foe').hp).toBe(55);
  });

  it('dashes it away when only the parry made the miss', () => {
    const game = parried([11]);
    expect(game.named('Hero').hp).toBe(60);
    expect(game.view().battle.dropped).toHaveLength(1);
  });

  it('does neither for a weapon as heavy', () => {
    expect(parried([11], 'flail').view().battle.dropped).toEqual([]);
  });
});

describe('subduing and overbearing', () => {
  it.each([
    [19, true],
    [20, false],
  ])('6 subdual damage of 30 hit points, and a throw of %i: subdued is %s', (face, subdued) => {
    const game = turn(versus('ogre'), { Hero: { ...STRIKE, subdue: true } }, [...WE_START, 20, 6, face]);
    expect(game.named('It').hp).toBe(30);
    expect(game.next().kind === 'outcome').toBe(subdued);
  });

  it('refuses to subdue a golden dragon', () => {
    const game = versus('golden-dragon');
    game.settle();
    expect(game.refusal({ type: 'intend', figure: 'c1', intent: { ...STRIKE, target: 'c2', subdue: true } })).toBe(
      'It cannot be subdued.',
    );
  });

  const grapple = (faces) => {
    const intent = { do: 'overbear', target: 'It' };
    return turn(versus('gnoll', novice({ count: 3 })), { 'Novice 1': intent, 'Novice 2': intent, 'Novice 3': intent }, [
      ...WE_START,
      13,
      13,
      12,
      ...faces,
    ]);
  };

  it('pins a foe when the dice of those who hit beat its own', () => {
    expect(grapple([4, 4, 3, 4]).next()).toMatchObject({ winner: 0 });
  });

  it('throws them back for a turn when they lose', () => {
    const game = grapple([1, 1, 3, 4]);
    expect(conditionsOf(game.named('Novice 1'))).toEqual(['thrown-back']);
    expect(conditionsOf(game.named('Novice 3'))).toEqual([]);
  });
});

describe('distance and missiles', () => {
  const archer = (more) => novice({ missile: 'shortbow', ...more });
  const shot = (game) => ({ Novice: { do: 'shoot', weapon: itemId(game.named('Novice'), 'shortbow') } });

  it.each([
    [50, ['Short range 2', 'Dexterity 1', 'Halfling 1']],
    [100, ['Medium range 1', 'Dexterity 1', 'Halfling 1']],
  ])('shoots at %i feet before the foe can close', (feet, modifiers) => {
    const game = reopen(versus('ogre', archer({ race: 'halfling', dexterity: 13 })), { feet });
    turn(game, { ...shot(game), It: STRIKE }, THEY_START);
    expect(labels(game.events('attack')[0])).toEqual(modifiers);
    expect(game.named('Novice').items.find(({ gear }) => gear === 'arrow').count).toBe(19);
    expect(game.view().battle.engaged).toBe(true);
  });

  it('allows long range only out of doors, where shooting on the move is at −2', () => {
    const game = reopen(versus('ogre', archer()), { feet: 140 });
    expect(() => turn(game, shot(game))).toThrow('out of range');
    reopen(game, { feet: 420, setting: { medium: 'land', feetPerInch: 30, missile: [{ label: 'Gale', value: -1 }] } });
    turn(game, { Novice: { ...shot(game).Novice, retiring: true } });
    expect(labels(game.events('attack')[0])).toEqual(['On the move -2', 'Gale -1']);
    expect(game.view().battle.feet).toBe(600);
  });

  it('refuses a shot into melee', () => {
    const game = versus('ogre', archer());
    expect(() => turn(game, shot(game))).toThrow('Nobody may shoot from a melee');
  });

  it('takes a slow monster more than a turn to close', () => {
    const game = turn(reopen(versus('zombie'), { feet: 100 }), { It: STRIKE });
    expect([game.view().battle.feet, game.events('attack').length]).toEqual([40, 0]);
  });

  it('lets a set spear strike first, for 2-12', () => {
    const game = reopen(versus('ogre', hero({ weapon: 'spear' }), { hp: 12 }), { feet: 60 });
    turn(game, { Hero: { do: 'brace' }, It: STRIKE }, [...THEY_START, 11, 6, 6]);
    expect(game.next()).toMatchObject({ winner: 0 });
  });

  it('burns with oil, and scalds only the undead with holy water', () => {
    for (const [monster, gear, hp] of [
      ['ogre', 'oil', 23],
      ['ogre', 'holy-water', 30],
      ['wight', 'holy-water', 23],
    ]) {
      const game = reopen(versus(monster, novice({ gear: [gear] })), { feet: 30 });
      turn(game, { Novice: { do: 'shoot', weapon: itemId(game.named('Novice'), gear) } }, [...WE_START, 20, 3, 4, 1]);
      expect(game.named('It').hp).toBe(hp);
    }
  });
});

describe('orders', () => {
  it('follows standing orders with one click, and keeps intentions from the other side', () => {
    const game = versus('ogre');
    game.act({ type: 'set-orders', figure: 'c1', orders: { stance: 'guard' } });
    game.act({ type: 'fight-turn' });
    expect(game.view(0).battle.intents).toEqual({ c1: { do: 'parry' } });
    expect(game.view(1).battle.intents).toEqual({});
    expect(game.view('public').battle.intents).toEqual({});
  });

  it('keeps a magic-user behind the fighter until the fighter falls', () => {
    const game = versus('ogre', [novice({ class: 'magic-user', name: 'Mage', weapon: 'dagger' }), hero({ hp: 1 })]);
    expect(game.view().battle.ranks[0]).toMatchObject({ front: ['c2'], rear: ['c1'] });
    turn(game, { It: STRIKE }, [...THEY_START, 20, 1]);
    expect(game.view().battle.ranks[0].front).toEqual(['c1']);
  });

  it('gives the foe a blow at the backs of those who lose the initiative and run', () => {
    const game = versus('ogre');
    game.act({ type: 'break-off' });
    game.act({ type: 'fight-turn' }, THEY_START);
    expect(labels(game.events('attack')[0])).toEqual(['From the rear 2']);
    expect(game.next()).toMatchObject({ winner: 1 });
  });

  it('has `hold` neither close nor breathe', () => {
    const apart = fight([hero()], [{ monster: 'red-dragon' }], { start: undefined });
    apart.playOn(() => apart.state.record.turn > 3, delving.bots.hold);
    expect(apart.events('attack')).toEqual([]);
    const close = versus('red-dragon');
    close.playOn(undefined, delving.bots.hold);
    expect(close.events('saving-throw')).toEqual([]);
  });
});
