import { describe, expect, it } from 'vitest';
import { along, battle, duel, EAST, HIT, MISS, NORTHEAST, roll, SOUTHWEST, WEST } from './kit.ts';

describe('rolling to hit', () => {
  it('hits on adjDX or less', () => {
    expect(
      duel()
        .attack('Ann', 'Bob', [...roll(12), 1, 2])
        .figure('Bob').st,
    ).toBe(9);
    expect(duel().attack('Ann', 'Bob', roll(13)).figure('Bob').st).toBe(12);
  });

  it('needs a ready weapon and an enemy in front', () => {
    expect(duel({ ready: [], slung: ['dagger'] }).targets('Ann')).toEqual([]);
    expect(duel({ facing: NORTHEAST }).targets('Ann')).toEqual(['Bob']);
    expect(duel({ facing: SOUTHWEST }).targets('Ann')).toEqual([]);
  });

  it.each([
    ['cloth', 11, 1],
    ['leather', 10, 2],
    ['chainmail', 9, 3],
    ['half-plate', 8, 4],
    ['plate', 7, 5],
  ])('in %s needs %i, and that armor stops %i', (armor, needed, stopped) => {
    expect(duel({ armor }, { armor }).odds('Ann', 'Bob')).toMatchObject({ needed, stopped });
  });

  it('costs 1 DX for a large shield, but only when it is ready', () => {
    const needed = (ann) => duel(ann).odds('Ann', 'Bob').needed;
    expect(needed({ ready: ['mace', 'large-shield'] })).toBe(11);
    expect(needed({ ready: ['mace', 'small-shield'] })).toBe(12);
    expect(needed({ slung: ['large-shield'] })).toBe(12);
  });

  it.each([
    ['front', WEST, 12, 2, 0],
    ['side', NORTHEAST, 14, 0, 0],
    ['rear', EAST, 16, 0, 2],
  ])('from the %s has its own bonus, and meets the shield that is there', (_arc, facing, needed, ready, slung) => {
    expect(duel({}, { facing, ready: ['large-shield'] }).odds('Ann', 'Bob')).toMatchObject({ needed, stopped: ready });
    expect(duel({}, { facing, slung: ['large-shield'] }).odds('Ann', 'Bob').stopped).toBe(slung);
  });

  it('strikes a prone figure from the rear', () => {
    const fight = duel({}, { ready: ['large-shield'], slung: ['small-shield'] }).set('Bob', { posture: 'prone' });
    expect(fight.odds('Ann', 'Bob')).toMatchObject({ needed: 16, stopped: 1 });
  });

  it.each([
    [3, 7],
    [4, 4],
    [5, 1],
  ])('always hits on %i, multiplying the damage before armor', (total, hits) => {
    const fight = duel({ dx: 1 }, { armor: 'leather' }).attack('Ann', 'Bob', [...roll(total), 1, 2]);
    expect(fight.figure('Bob').st).toBe(12 - hits);
  });

  it.each([
    [16, ['broadsword'], []],
    [17, [], ['broadsword 0,0']],
    [18, [], []],
  ])('always misses on %i', (total, ready, dropped) => {
    const fight = duel({ dx: 20 }).attack('Ann', 'Bob', roll(total));
    expect([fight.figure('Ann').ready, fight.dropped]).toEqual([ready, dropped]);
  });

  it('is previewed with the numbers that the roll then uses', () => {
    const fight = duel({ armor: 'chainmail', ready: ['shortsword', 'large-shield'] }, { facing: NORTHEAST });
    const { modifiers, chance, expectedHits } = fight.odds('Ann', 'Bob');
    expect(modifiers.map(({ value }) => value)).toEqual([12, -3, -1, 2]);
    expect(chance).toBeCloseTo(0.5);
    expect(expectedHits).toBeCloseTo((6 * (108 + 2 + 3)) / 216);
    expect(fight.attack('Ann', 'Bob', MISS).attacks[0].check.modifiers).toEqual(modifiers);
  });
});

describe('injury', () => {
  const struckFor = (hits, bob = {}) => duel({ dx: 20 }, bob).attack('Ann', 'Bob', [...HIT, ...roll(hits, 2)]);

  it('costs 2 DX at 5 hits, for the next attack only', () => {
    expect(struckFor(4).odds('Bob', 'Ann').needed).toBe(12);
    const fight = struckFor(5).attack('Bob', 'Ann', MISS);
    expect([fight.attacks.at(-1).check.needed, fight.odds('Bob', 'Ann').needed]).toEqual([10, 12]);
  });

  it('stops costing it after the next turn', () => {
    const fight = struckFor(5).endTurn();
    expect(fight.odds('Bob', 'Ann').needed).toBe(10);
    expect(fight.endTurn().odds('Bob', 'Ann').needed).toBe(12);
  });

  it('drops a figure that takes 8 hits before it can strike back, until the end of the next turn', () => {
    const fight = struckFor(8, { st: 14 });
    expect(fight.nextAsked('act')).toBeUndefined();
    expect(fight.endTurn().attack('Ann', 'Bob', MISS).figure('Bob')).toMatchObject({ st: 6, posture: 'prone' });
    expect(fight.nextAsked('act')).toBeUndefined();
    expect(fight.figure('Bob').posture).toBe('standing');
  });

  it('keeps it down if it takes 8 more', () => {
    const fight = struckFor(8, { st: 20 })
      .endTurn()
      .attack('Ann', 'Bob', [...HIT, 4, 4]);
    expect(fight.endTurn().figure('Bob').posture).toBe('prone');
  });

  it('adds up the hits of one turn, with armor taken from each', () => {
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { name: 'Cat', at: [0, 1] },
      ],
      [{ name: 'Bob', armor: 'cloth', at: [1, 0] }],
    );
    fight.attack('Ann', 'Bob', [...HIT, 2, 3]).attack('Cat', 'Bob', [...HIT, 2, 3]);
    expect(fight.figure('Bob')).toMatchObject({ st: 4, posture: 'prone' });
  });

  it('costs 3 DX at ST 3 or less, but never the use of a weapon', () => {
    expect(duel().set('Ann', { st: 4 }).odds('Ann', 'Bob').needed).toBe(12);
    expect(duel().set('Ann', { st: 3 }).odds('Ann', 'Bob').needed).toBe(9);
  });

  it('knocks out at ST 0 and kills below it', () => {
    expect(struckFor(8, { st: 8 }).figure('Bob').status).toBe('unconscious');
    expect(struckFor(9, { st: 8 }).figure('Bob').status).toBe('dead');
  });
});

describe('a pole weapon', () => {
  const spear = { ready: ['spear'], dx: 8 };

  it('strikes first in a charge, with an extra die after three hexes straight', () => {
    const fight = duel(spear, { at: [4, 0] }).move('Ann', along(1, 2, 3));
    expect(fight.nextAsked('act')).toBe('Ann');
    expect(fight.attack('Ann', 'Bob', [...HIT, 2, 2]).figure('Bob').st).toBe(7);
  });

  it('strikes first but gets no extra die from a short charge', () => {
    const fight = duel(spear, { at: [3, 0] }).move('Ann', along(1, 2));
    expect([fight.nextAsked('act'), fight.odds('Ann', 'Bob').damage.dice]).toEqual(['Ann', 1]);
  });

  it('meets any charge first with an extra die, and at +2 DX if it stood still', () => {
    const set = duel(spear, { at: [2, 0] }).move('Bob', along(1));
    expect(set.nextAsked('act')).toBe('Ann');
    expect(set.odds('Ann', 'Bob')).toMatchObject({ needed: 10, damage: { dice: 2 } });
    const moved = duel(spear, { at: [3, 0] })
      .move('Ann', along(1))
      .move('Bob', along(2));
    expect(moved.odds('Ann', 'Bob')).toMatchObject({ needed: 8, damage: { dice: 2 } });
  });

  it('goes by adjDX when both have one', () => {
    const fight = duel({ ...spear, dx: 9 }, { ...spear, at: [4, 0] }).move('Ann', along(1, 2, 3));
    expect(fight.nextAsked('act')).toBe('Bob');
  });

  it('waits its turn to do anything else', () => {
    const fight = duel(spear, { at: [2, 0] }).move('Bob', along(1));
    expect(() => fight.act('Ann', 'disengage', { to: [-1, 0] })).toThrow('strikes first');
    fight.attack('Bob', 'Ann', MISS).act('Ann', 'disengage', { to: [-1, 0] });
    expect(fight.figure('Ann').at).toEqual([-1, 0]);
  });

  it('has no edge once the fight is joined', () => {
    expect(duel(spear).nextAsked('act')).toBe('Bob');
  });

  it('jabs two hexes: ahead over an empty hex, and to either side regardless', () => {
    const foes = [
      ['Y', [2, 0]],
      ['Z1', [2, -1]],
      ['Z2', [1, 1]],
      ['Wide', [0, 2]],
    ].map(([name, at]) => ({ name, at }));
    const ann = { name: 'Ann', at: [0, 0], ...spear };
    expect(battle([ann], foes).targets('Ann')).toEqual(['Y', 'Z1', 'Z2']);
    expect(battle([ann, { at: [1, 0] }, { at: [0, 1] }], foes).targets('Ann')).toEqual(['Z1', 'Z2']);
    expect(battle([{ ...ann, ready: ['javelin'] }], foes).targets('Ann')).toEqual([]);
  });

  it('jabs for plain damage, however it moved', () => {
    const fight = duel(spear, { at: [5, 0] }).move('Ann', along(1, 2, 3));
    expect(fight.odds('Ann', 'Bob')).toMatchObject({ needed: 8, damage: { dice: 1 } });
  });
});

describe('a main-gauche', () => {
  const fencer = { ready: ['rapier', 'main-gauche'] };

  it('parries 1 hit from a one-handed weapon in front', () => {
    expect(duel({}, fencer).odds('Ann', 'Bob').stopped).toBe(1);
    expect(duel({ ready: ['battleaxe'] }, fencer).odds('Ann', 'Bob').stopped).toBe(0);
    expect(duel({ ready: ['mace'] }, fencer).odds('Ann', 'Bob', 'throw').stopped).toBe(0);
    expect(duel({}, { ...fencer, facing: NORTHEAST }).odds('Ann', 'Bob').stopped).toBe(0);
  });

  it('stabs the same enemy again at −4 DX', () => {
    const fight = duel(fencer).attack('Ann', 'Bob', [...HIT, 2, ...roll(8), 3], { offHand: true });
    expect(fight.attacks.map(({ weapon, check }) => `${weapon} ${check.needed}`)).toEqual([
      'Rapier 12',
      'Main-gauche 8',
    ]);
    expect(fight.figure('Bob').st).toBe(8);
  });
});

describe('a shield rush', () => {
  const rush = (bob, dice) =>
    duel({ dx: 20, ready: ['small-shield'] }, bob)
      .act('Ann', 'shield-rush', { target: 'Bob', dice })
      .figure('Bob');

  it('floors an enemy that fails its roll, and does no damage', () => {
    expect(rush({}, [...HIT, ...roll(13)])).toMatchObject({ posture: 'prone', st: 12 });
    expect(rush({}, [...HIT, ...roll(12)]).posture).toBe('standing');
    expect(rush({ dx: 18 }, [...HIT, ...roll(16)]).posture).toBe('prone');
    expect(rush({}, MISS).posture).toBe('standing');
  });

  it('gives a stronger enemy two dice, on which 12 always fails', () => {
    expect(rush({ st: 13 }, [...HIT, 5, 6]).posture).toBe('standing');
    expect(rush({ st: 13 }, [...HIT, 6, 6]).posture).toBe('prone');
  });

  it('needs a ready shield, and an enemy no more than twice as strong', () => {
    expect(duel({ slung: ['small-shield'] }).choices('Ann')).not.toContain('shield-rush');
    expect(() => rush({ st: 25 }, [])).toThrow('too strong');
  });
});
