import { describe, expect, it } from 'vitest';
import { along, battle, duel, EAST, fieldWith, HIT, MISS, roll } from './kit.ts';

const slow = { armor: 'leather' };
const grapple = (fight, dice, name = 'Ann') => fight.act(name, 'grapple', { target: 'Bob', dice });

/** Ann and Bob on the ground at (1, 0), at the start of a turn. */
function brawl(ann = {}, bob = {}, friends = [], foes = []) {
  const fight = battle(
    [{ name: 'Ann', at: [0, 0], ...ann }, ...friends],
    [{ name: 'Bob', at: [1, 0], facing: EAST, ...bob }, ...foes],
  );
  return grapple(fight, [1, ...MISS]).endTurn();
}

describe('starting a brawl', () => {
  it.each([
    ['is slower', () => duel({}, slow)],
    ['is taken from behind', () => duel({}, { facing: EAST })],
    ['is down', () => duel().set('Bob', { posture: 'kneeling' })],
    ['has its back to a wall', () => duel({}, {}, { map: fieldWith({ walls: along(2) }) })],
  ])('can be forced on an enemy that %s', (_why, fight) => {
    expect(grapple(fight(), [1, ...MISS]).figure('Ann')).toMatchObject({ at: [1, 0], posture: 'prone' });
  });

  it('otherwise needs consent, and a refusal costs nothing', () => {
    const agreed = grapple(duel());
    expect(agreed.answer(agreed.actionBy('Bob', 'agree'), { dice: [1, ...MISS] }).figure('Ann').at).toEqual([1, 0]);
    const refused = grapple(duel()).asked('act', 'Ann');
    expect(refused.choices('Ann')).toEqual(['attack', 'defend', 'disengage']);
  });

  it('happens during movement for a disengaged figure, which attacks later', () => {
    const fight = duel({ dx: 13 }, { at: [3, 0], facing: EAST }).move('Ann', along(1, 2, 3), { dice: [2] });
    expect(fight.dropped).toEqual(['broadsword 2,0', 'broadsword 3,0']);
    expect(fight.attack('Ann', 'Bob', [...HIT, 6]).figure('Bob').st).toBe(9);
  });

  it('cannot run through a front hex, or take more than half the MA', () => {
    expect(() => duel({}, { at: [2, 0], ...slow }).move('Ann', along(1, 2))).toThrow('must stop');
    expect(() => duel({}, { at: [6, 0], facing: EAST }).move('Ann', along(1, 2, 3, 4, 5, 6))).toThrow('half its MA');
  });

  it("keeps only the attacker's ready dagger", () => {
    expect(grapple(duel({ ready: ['dagger', 'small-shield'] }, slow), [1, ...MISS]).figure('Ann').ready).toEqual([
      'dagger',
    ]);
  });

  it.each([
    [2, []],
    [3, ['dagger']],
  ])('on a %i leaves the defender holding %j', (face, ready) => {
    expect(grapple(duel({}, { ...slow, slung: ['dagger'] }), [face, ...MISS]).figure('Bob').ready).toEqual(ready);
  });

  it('is fended off on a 5, and met with a free hit on a 6', () => {
    const held = grapple(duel({}, slow), [5]);
    expect(held.figure('Ann')).toMatchObject({ at: [0, 0], posture: 'standing', st: 12 });
    expect(held.figure('Bob').ready).toEqual(['broadsword']);
    expect(grapple(duel({}, slow), [6, 2, 2]).figure('Ann')).toMatchObject({ at: [0, 0], st: 8 });
  });

  it('throws a 6 again from behind', () => {
    expect(grapple(duel({}, { facing: EAST }), [6, 6, 1, ...MISS]).figure('Ann')).toMatchObject({ at: [1, 0], st: 12 });
  });
});

describe('in a brawl', () => {
  it.each([
    [{ st: 11 }, -4],
    [{ st: 12 }, -3],
    [{ st: 13 }, -2],
    [{ ready: ['dagger'] }, 2],
    [{ ready: ['main-gauche'] }, -1],
  ])('%j strikes at +4 for 1d and %i', (ann, plus) => {
    expect(brawl(ann).odds('Ann', 'Bob')).toMatchObject({ needed: 16, damage: { dice: 1, plus } });
  });

  it('nobody moves, or does anything else', () => {
    const fight = brawl({ slung: ['dagger'] }, {}, [], [{ at: [0, 1] }]);
    expect([fight.choices('Ann'), fight.targets('Ann')]).toEqual([['attack', 'draw-dagger', 'break-free'], ['Bob']]);
    expect(() => fight.move('Ann', along(0))).toThrow();
  });

  it('a dagger is drawn on 1 to 3', () => {
    const drawn = (face) =>
      brawl({ slung: ['dagger'] })
        .act('Ann', 'draw-dagger', { dice: [face] })
        .figure('Ann').ready;
    expect([drawn(3), drawn(4)]).toEqual([['dagger'], []]);
  });

  it.each([
    [13, 3],
    [12, 1],
  ])('DX %i breaks free of DX 12 on %i or less', (dx, needed) => {
    const attempt = (face) => brawl({ dx }).act('Ann', 'break-free', { to: [2, 0], dice: [face] });
    expect(attempt(needed).figure('Ann')).toMatchObject({ at: [2, 0], posture: 'standing', brawl: null });
    expect(attempt(needed).figure('Bob')).toMatchObject({ posture: 'prone', brawl: null });
    expect(attempt(needed + 1).figure('Ann').at).toEqual([1, 0]);
  });

  it('8 hits cost a figure its next turn too', () => {
    const fight = brawl({ ready: ['dagger'] }, { st: 20 })
      .attack('Ann', 'Bob', [...HIT, 6])
      .endTurn();
    expect(fight.choices('Bob')).toEqual([]);
    expect(fight.endTurn().choices('Bob')).toContain('attack');
  });
});

describe('a brawl of several', () => {
  const cat = { name: 'Cat', at: [0, 1], dx: 14 };
  const twoOnOne = (bob = {}) =>
    grapple(brawl({ st: 8 }, bob, [{ ...cat, st: 8 }], [{ at: [9, 0] }]), MISS, 'Cat').endTurn();

  it('is joined without a roll, and weighs the lone fighter against the rest together', () => {
    expect(twoOnOne().odds('Cat', 'Bob').damage.plus).toBe(-3);
    expect(twoOnOne({ st: 15 }).odds('Bob', 'Ann').damage.plus).toBe(-4);
    expect(twoOnOne({ st: 17 }).odds('Bob', 'Ann').damage.plus).toBe(-2);
  });

  it('is escaped only on a 1', () => {
    expect(
      twoOnOne({ dx: 18 })
        .act('Bob', 'break-free', { to: [2, 0], dice: [2] })
        .figure('Bob').at,
    ).toEqual([1, 0]);
  });

  it('breaks up when the enemy is out', () => {
    const fight = twoOnOne({ st: 1 })
      .attack('Cat', 'Bob', [...HIT, 6])
      .endTurn()
      .endTurn();
    expect(fight.figure('Ann').at).not.toEqual(fight.figure('Cat').at);
    expect([fight.figure('Ann').posture, fight.figure('Cat').posture]).toEqual(['standing', 'standing']);
  });

  it('makes a blow from outside that misses roll for other enemies, then to miss friends', () => {
    const fight = brawl({}, {}, [cat], [{ name: 'Dan', at: [2, 0] }]);
    fight.act('Dan', 'grapple', { target: 'Ann', dice: MISS }).endTurn();
    fight.attack('Cat', 'Bob', [...MISS, ...MISS, ...roll(14), 1, 2]);
    expect(
      fight.attacks.slice(-3).map(({ target, intent, check }) => `${target.name} ${intent} ${check.needed}`),
    ).toEqual(['Bob aimed 18', 'Dan stray 18', 'Ann spare 18']);
    expect(fight.figure('Ann').st).toBe(9);
  });

  it('takes an arrow at random', () => {
    const fight = brawl({}, {}, [{ ...cat, at: [-3, 0], ready: ['longbow'] }]);
    expect(fight.act('Cat', 'shoot', { target: 'Bob', dice: [...HIT, 1, 2] }).figure('Ann').st).toBe(8);
  });
});
