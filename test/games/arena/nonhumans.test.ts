import { describe, expect, it } from 'vitest';
import { appraise, bodyOf, isEngaged } from '../../../src/games/arena/index.ts';
import { coordinatesOf } from '../../../src/hex/index.ts';
import { along, battle, duel, EAST, HIT, MISS, NORTHEAST, roll, SOUTHWEST } from './kit.ts';

describe('monsters', () => {
  it.each([
    ['bear', 30, 11, 8, 2, [2, 2], [3, 0]],
    ['wolf', 10, 14, 12, 1, [1, 1], [1, 1]],
    ['giant-snake', 12, 12, 6, 0, [1, 1], [1, 1]],
    ['gargoyle', 20, 11, 8, 3, [2, 0], [2, 0]],
    ['giant', 30, 9, 10, 0, [3, 3], [2, -1]],
  ])('a %s has the numbers in the book', (monster, st, dx, ma, stops, blow, inBrawl) => {
    const fight = duel({ monster }).set('Bob', { posture: 'kneeling' });
    const damage = () => Object.values(fight.odds('Ann', 'Bob').damage).slice(0, 2);
    expect(appraise({ monster })).toMatchObject({ sheet: { st, dx }, ma, stops, faults: [] });
    expect(damage()).toEqual(blow);
    fight.act('Ann', 'grapple', { target: 'Bob', dice: [1, ...MISS] });
    expect(damage()).toEqual(inBrawl);
  });

  it('cannot drop or break their teeth', () => {
    expect(duel({ monster: 'wolf' }).attack('Ann', 'Bob', roll(18)).endTurn().targets('Ann')).toEqual(['Bob']);
  });

  it('a snake is −3 to hit, and its sides are front', () => {
    const fight = duel({}, { monster: 'giant-snake', facing: NORTHEAST });
    expect(fight.odds('Ann', 'Bob').needed).toBe(9);
    expect([fight.targets('Bob'), isEngaged(fight.view, fight.piece('Ann'))]).toEqual([['Ann'], true]);
  });
});

describe('a giant', () => {
  const giant = { name: 'Giant', monster: 'giant', at: [0, 0] };
  const bob = { name: 'Bob', at: [1, 0], dx: 20, ready: ['battleaxe'] };

  it('covers three hexes, and strikes into four', () => {
    const foes = [
      [1, 0],
      [0, 1],
      [1, -1],
      [-1, 1],
      [1, -2],
    ].map((at) => ({ at }));
    const fight = battle([giant], foes);
    expect(bodyOf(fight.piece('Giant')).map(coordinatesOf)).toEqual([
      [0, 0],
      [-1, 0],
      [0, -1],
    ]);
    expect(fight.targets('Giant')).toHaveLength(4);
  });

  it('can be struck on any hex, from the side or rear', () => {
    const needed = (at, facing) => battle([giant], [{ name: 'Bob', at, facing }]).odds('Bob', 'Giant').needed;
    expect([needed([1, -2], SOUTHWEST), needed([-2, 0], EAST)]).toEqual([14, 16]);
  });

  it('swings 1d+1 for each 10 ST', () => {
    expect(battle([{ ...giant, st: 49 }], [bob]).odds('Giant', 'Bob').damage).toMatchObject({ dice: 4, plus: 4 });
  });

  it('is engaged only by two foes', () => {
    expect(
      battle([giant], [bob])
        .move('Giant', along(-1, -2, -3))
        .figure('Giant').at,
    ).toEqual([-3, 0]);
    expect(() => battle([giant], [bob, { at: [1, -1] }]).move('Giant', along(-1, -2))).toThrow();
  });

  it('does not fit down a passage one hex wide', () => {
    const map = { hexes: [[-1, 0], [0, -1], ...along(0, 1, 2, 3, 4, 5)] };
    expect(() => battle([giant], [{ at: [5, 0] }], { map }).move('Giant', along(1, 2))).toThrow('no room');
  });

  it.each([
    [8, 9, 'standing'],
    [9, 7, 'standing'],
    [15, 7, 'standing'],
    [16, 7, 'prone'],
  ])('after %i hits has adjDX %i and is %s', (hits, needed, posture) => {
    const fight = battle([giant], [bob]).attack('Bob', 'Giant', [...HIT, ...roll(hits)]);
    expect([fight.odds('Giant', 'Bob').needed, fight.figure('Giant').posture]).toEqual([needed, posture]);
  });
});

describe('a gargoyle', () => {
  const gargoyle = { monster: 'gargoyle' };
  const hexes = (count) => along(...Array.from({ length: count }, (_, index) => index + 1));

  it('flies 16 hexes, over enemies', () => {
    expect(
      duel(gargoyle, { at: [3, 0] })
        .move('Ann', hexes(16), { fly: true })
        .figure('Ann').at,
    ).toEqual([16, 0]);
    expect(() => duel({}, { at: [3, 0] }).move('Ann', hexes(1), { fly: true })).toThrow('cannot fly');
    expect(() => duel(gargoyle).move('Ann', along(-1), { fly: true })).toThrow('take off');
  });

  it('lands and attacks after half of that', () => {
    expect(
      duel(gargoyle, { at: [9, 0] })
        .move('Ann', hexes(8), { fly: true })
        .targets('Ann'),
    ).toEqual(['Bob']);
    expect(
      duel(gargoyle, { at: [10, 0] })
        .move('Ann', hexes(9), { fly: true })
        .targets('Ann'),
    ).toEqual([]);
  });

  it('lands on an enemy to fight hand to hand', () => {
    const fight = duel(gargoyle, { at: [8, 0] }).move('Ann', hexes(8), { fly: true, dice: [1] });
    expect(fight.attack('Ann', 'Bob', [...HIT, 2, 2]).figure('Bob')).toMatchObject({ st: 8, posture: 'prone' });
  });
});

describe('races', () => {
  it('an elf is faster in light armor', () => {
    const ma = (armor) => appraise({ race: 'elf', st: 10, dx: 14, armor }).ma;
    expect(['none', 'cloth', 'leather', 'chainmail'].map(ma)).toEqual([12, 12, 10, 6]);
  });

  it('a halfling throws at +2, even a weapon not yet ready', () => {
    const knife = { ready: [], slung: ['dagger'] };
    const fight = duel({ race: 'halfling', ...knife }, { at: [3, 0] }).act('Ann', 'throw', {
      target: 'Bob',
      dice: [...roll(11), 3],
    });
    expect([fight.figure('Bob').st, fight.figure('Ann').slung]).toEqual([10, []]);
    expect(duel(knife, { at: [3, 0] }).choices('Ann')).not.toContain('throw');
  });

  it.each([
    ['human', 8, 8, 24],
    ['elf', 6, 10, 24],
    ['dwarf', 10, 6, 24],
    ['halfling', 4, 12, 22],
    ['orc', 8, 8, 24],
    ['goblin', 6, 8, 22],
    ['hobgoblin', 7, 6, 20],
  ])('%s has at least ST %i and DX %i, with %i in all', (race, st, dx, points) => {
    const legal = (st, dx) => appraise({ race, st, dx }).faults.length === 0;
    expect([legal(st, points - st), legal(points - dx, dx)]).toEqual([true, true]);
    expect([legal(st - 1, dx), legal(st, dx - 1), legal(st, points - st + 1)]).toEqual([false, false, false]);
  });
});
