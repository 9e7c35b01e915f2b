import { describe, expect, it } from 'vitest';
import { along, battle, duel, EAST, Fight, HIT, MISS, roll, WEST } from './kit.ts';

describe('initiative', () => {
  const threeSides = () => {
    const sides = ['A', 'B', 'C'].map((name) => ({ name, figures: [{ name, st: 12, dx: 12 }] }));
    const fight = new Fight({ sides });
    fight.dice.scriptsRollOffs = true;
    return fight;
  };

  it.each([
    [true, [1, 2, 0]],
    [false, [2, 0, 1]],
  ])('throws ties again, and lets the winner move first (%s) or last', (moveFirst, order) => {
    const fight = threeSides();
    fight.dice.add(2, 5, 5, 4, 3);
    expect(fight.asked('initiative', 'B').answer({ type: 'initiative', moveFirst }).state.order).toEqual(order);
  });

  it('leaves out a side that has fallen, and plays on', () => {
    const fight = threeSides().kill('A');
    fight.dice.add(1, 2);
    expect(fight.asked('initiative', 'C').state.order).toEqual([2, 1]);
  });
});

describe('the order of action', () => {
  it('goes by adjDX', () => {
    expect(duel({ dx: 14, armor: 'chainmail' }, {}).nextAsked('act')).toBe('Bob');
  });

  it('counts a bonus for facing', () => {
    expect(duel({ dx: 10 }, { dx: 13, facing: EAST, slung: ['dagger'] }).nextAsked('act')).toBe('Ann');
  });

  it('does not count range', () => {
    const fight = duel({ dx: 13, ready: ['longbow'] }, { at: [19, 0], slung: ['dagger'] });
    expect(fight.odds('Ann', 'Bob', 'shoot').needed).toBeLessThan(12);
    expect(fight.nextAsked('act')).toBe('Ann');
  });

  it('is worked out afresh after a wound', () => {
    const fight = battle(
      [
        { name: 'Ann', dx: 14, at: [0, 0] },
        { name: 'Cat', dx: 12, at: [0, 1] },
      ],
      [{ name: 'Bob', dx: 13, at: [1, 0] }],
    );
    expect(fight.attack('Ann', 'Bob', [...HIT, 2, 3]).nextAsked('act')).toBe('Cat');
  });

  it('does not ask a figure that has nothing to do', () => {
    expect(duel({}, { at: [9, 0] }).nextAsked('act')).toBeUndefined();
  });

  it("refuses another figure's action", () => {
    const fight = duel({ dx: 13 }).asked('act', 'Ann');
    expect(() => fight.answer(fight.actionBy('Bob', 'attack', { target: 'Ann' }))).toThrow('Ann must decide first');
  });
});

describe('defending and dodging', () => {
  it('makes the attacker roll four dice, and costs the defender its action', () => {
    const fight = duel({ dx: 13 }).attack('Ann', 'Bob', roll(14, 4), { guard: true });
    expect(fight.attacks[0]).toMatchObject({ hit: false, check: { needed: 13 } });
    expect(fight.nextAsked('act')).toBeUndefined();
  });

  it.each([
    [4, 6],
    [5, 8],
    [19, 10],
  ])('hits on a %i of four dice, leaving ST %i', (total, st) => {
    const fight = duel({ dx: 30 }).attack('Ann', 'Bob', [...roll(total, 4), 1, 1], { guard: true });
    expect(fight.figure('Bob').st).toBe(st);
  });

  it.each([
    [20, ['broadsword'], []],
    [21, [], ['broadsword 0,0']],
    [22, [], ['broadsword 0,0']],
    [23, [], []],
  ])('misses on a %i of four dice', (total, ready, dropped) => {
    const fight = duel({ dx: 30 }).attack('Ann', 'Bob', roll(total, 4), { guard: true });
    expect([fight.figure('Ann').ready, fight.dropped]).toEqual([ready, dropped]);
  });

  it('needs a hand weapon to defend', () => {
    expect(duel({ ready: ['longbow'] }).choices('Ann')).not.toContain('defend');
    expect(duel({ ready: [] }).choices('Ann')).not.toContain('defend');
  });

  it('needs a move of at most one hex to defend, unless the house allows half', () => {
    const charged = (file) =>
      duel({}, { at: [3, 0] }, file)
        .move('Ann', along(1, 2))
        .choices('Ann');
    expect(charged({})).not.toContain('defend');
    expect(charged({ options: { defendAfterHalfMove: true } })).toContain('defend');
  });

  it('lets only a disengaged figure dodge, after at most half its MA', () => {
    expect(duel().choices('Ann')).not.toContain('dodge');
    expect(
      duel({}, { at: [9, 0] })
        .move('Ann', along(1, 2, 3, 4, 5))
        .choices('Ann'),
    ).toEqual(['dodge']);
    expect(
      duel({}, { at: [9, 0] })
        .move('Ann', along(1, 2, 3, 4, 5, 6))
        .choices('Ann'),
    ).toEqual([]);
  });

  it('does not help to defend against a missile', () => {
    const fight = duel({ ready: ['hammer'] }, { dx: 13 }).act('Bob', 'defend');
    expect([fight.odds('Ann', 'Bob').dice, fight.odds('Ann', 'Bob', 'throw').dice]).toEqual([4, 3]);
  });

  it('is not offered to a figure that has acted', () => {
    const fight = duel({ dx: 13 }).attack('Ann', 'Bob', MISS);
    expect(() => fight.attack('Bob', 'Ann', roll(16, 4), { guard: true })).toThrow();
  });
});

describe('disengaging', () => {
  it('escapes the blow of a slower enemy', () => {
    const fight = duel({ dx: 13 }).act('Ann', 'disengage', { to: [-1, 0] });
    expect(fight.figure('Ann').at).toEqual([-1, 0]);
    expect(fight.nextAsked('act')).toBeUndefined();
  });

  it('comes after the blow of a quicker one', () => {
    const fight = duel({}, { dx: 13 })
      .attack('Bob', 'Ann', [...HIT, 1, 1])
      .act('Ann', 'disengage', { to: [-1, 0] });
    expect(fight.figure('Ann')).toMatchObject({ st: 10, at: [-1, 0] });
  });

  it('is only for the engaged and the standing', () => {
    expect(duel({}, { facing: EAST }).choices('Ann')).not.toContain('disengage');
    expect(duel().set('Ann', { posture: 'kneeling' }).choices('Ann')).toEqual(['stand']);
  });
});

describe('forcing a retreat', () => {
  const wounded = (ann = {}, bob = {}, file = {}) =>
    duel({ dx: 13, ...ann }, bob, file).attack('Ann', 'Bob', [...HIT, 1, 1]);

  it('pushes the enemy back without turning it, and lets the victor follow or stay', () => {
    const followed = wounded().forceRetreat('Ann', 'Bob', [2, 0], true);
    expect(followed.figure('Bob')).toMatchObject({ at: [2, 0], facing: WEST });
    expect(followed.figure('Ann').at).toEqual([1, 0]);
    expect(wounded().forceRetreat('Ann', 'Bob', [1, 1]).figure('Ann').at).toEqual([0, 0]);
  });

  it('must take the enemy farther away', () => {
    expect(() => wounded().forceRetreat('Ann', 'Bob', [0, 1])).toThrow('farther');
  });

  it('is lost by taking a hit, and not earned by one that armor stops', () => {
    expect(
      wounded()
        .attack('Bob', 'Ann', [...HIT, 1, 1])
        .nextAsked('retreat'),
    ).toBeUndefined();
    expect(wounded({}, { armor: 'leather' }).nextAsked('retreat')).toBeUndefined();
  });

  it('is not earned by a missile', () => {
    const fight = duel({ dx: 13, ready: ['hammer'] }).act('Ann', 'throw', { target: 'Bob', dice: [...HIT, 1] });
    expect(fight.nextAsked('retreat')).toBeUndefined();
  });

  it('needs room', () => {
    expect(wounded({}, {}, { map: { hexes: along(0, 1) } }).nextAsked('retreat')).toBeUndefined();
  });

  it('goes to the quicker of two victors, and only once', () => {
    const fight = battle(
      [
        { name: 'Ann', dx: 13, at: [0, 0] },
        { name: 'Cat', dx: 14, at: [0, 1] },
      ],
      [{ name: 'Bob', at: [1, 0] }],
    );
    fight.attack('Cat', 'Bob', [...HIT, 1, 1]).attack('Ann', 'Bob', [...HIT, 1, 1]);
    expect(fight.nextAsked('retreat')).toBe('Cat');
    expect(fight.forceRetreat('Cat', 'Bob', [2, 0]).nextAsked('retreat')).toBeUndefined();
  });
});
