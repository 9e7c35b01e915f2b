import { describe, expect, it } from 'vitest';
import { along, battle, duel, EAST, HIT, roll } from './kit.ts';

describe('movement', () => {
  it('is not stopped by an unarmed enemy or a body, but is by one that is down', () => {
    const past = [
      [1, 0],
      [2, -1],
      [3, -1],
    ];
    expect(
      duel({}, { at: [2, 0], ready: [] })
        .move('Ann', past)
        .figure('Ann').at,
    ).toEqual([3, -1]);
    expect(() => duel({}, { at: [2, 0] }).move('Ann', past)).toThrow('must stop');
    const field = () => battle([{ name: 'Ann', at: [0, 0] }], [{ name: 'Bob', at: [1, 0] }, { at: [9, 0] }]);
    expect(field().kill('Bob').move('Ann', along(1, 2)).figure('Ann').turn.moved).toBe(2);
    expect(() => field().set('Bob', { posture: 'prone' }).move('Ann', along(1, 2))).toThrow('no room');
  });

  it('lets a slower enemy strike at one who disengages, and gives a hex to the first to claim it', () => {
    const fight = duel({ dx: 8 }, { dx: 15 }).act('Bob', 'disengage', { to: [2, 0], facing: EAST });
    expect(
      fight
        .attack('Ann', 'Bob', [...roll(8), 1, 1])
        .endRound()
        .figure('Bob'),
    ).toMatchObject({ st: 10, at: [2, 0] });
    const race = duel()
      .act('Bob', 'disengage', { to: [0, 1] })
      .act('Ann', 'disengage', { to: [0, 1] })
      .endRound();
    expect([race.figure('Bob').at, race.figure('Ann').at]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });
});

describe('forced retreats', () => {
  it('go to any vacant hex, for a victor who was not hurt', () => {
    const fight = duel()
      .attack('Ann', 'Bob', [...HIT, 1, 1])
      .forceRetreat('Ann', 'Bob', [0, 1], true);
    expect([fight.figure('Ann').at, fight.figure('Bob').at]).toEqual([
      [1, 0],
      [0, 1],
    ]);
    const both = duel()
      .attack('Bob', 'Ann', [...HIT, 1, 1])
      .attack('Ann', 'Bob', [...HIT, 1, 1]);
    expect(both.nextAsked('retreat')).toBeUndefined();
    const off = duel({}, {}, { options: { forcedRetreats: false } }).attack('Ann', 'Bob', [...HIT, 1, 1]);
    expect(off.nextAsked('retreat')).toBeUndefined();
  });

  it.each([
    [12, 'fighting'],
    [13, 'dead'],
  ])('into the only vacant hex, a pit, leave one who rolls %i %s', (total, status) => {
    const fight = duel({}, {}, { map: { hexes: along(0, 1), pits: along(2) } }).attack('Ann', 'Bob', [...HIT, 1, 1]);
    fight.dice.add(...roll(total));
    expect(fight.forceRetreat('Ann', 'Bob', [2, 0]).figure('Bob').status).toBe(status);
  });

  it('cannot choose a pit while a safe hex is vacant', () => {
    const fight = duel({}, {}, { map: { hexes: [...along(0, 1), [1, 1]], pits: along(2) } });
    expect(() => fight.attack('Ann', 'Bob', [...HIT, 1, 1]).forceRetreat('Ann', 'Bob', [2, 0])).toThrow('dangerous');
  });

  it.each([
    [11, 'fighting'],
    [12, 'dead'],
  ])('aside, one felled at the brink who rolls %i is %s', (total, status) => {
    const fight = duel(
      {},
      { st: 20 },
      { map: { hexes: along(0, 1), pits: along(2) }, options: { forcedRetreats: false } },
    );
    expect(
      fight
        .attack('Ann', 'Bob', [...HIT, 4, 4])
        .endRound(roll(total, 4))
        .figure('Bob').status,
    ).toBe(status);
  });
});
