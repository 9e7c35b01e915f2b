import { describe, expect, it } from 'vitest';
import { battle, duel, EAST, HIT, MISS, roll, WEST } from './kit.ts';

describe('creatures', () => {
  it('let a dragon claw, breathe and lash in one round, at no penalty', () => {
    const dragon = { name: 'Ann', monster: '4-hex-dragon', at: [0, 0] };
    const fight = battle(
      [dragon],
      [
        { name: 'Bob', at: [1, 0] },
        { name: 'Cy', at: [-2, -1] },
      ],
    );
    fight.attack('Ann', 'Bob', [...HIT, 2, 2]).attack('Ann', 'Bob', [...HIT, 1, 2], { weapon: 'breath' });
    fight.attack('Ann', 'Cy', [...HIT, ...roll(13)], { weapon: 'tail' }).endRound();
    expect(fight.attacks.map(({ check }) => check.needed)).toEqual([13, 12, 13]);
    expect([fight.figure('Ann').st, fight.figure('Bob').st]).toEqual([27, 7]);
    expect(fight.figure('Cy')).toMatchObject({ st: 12, posture: 'prone' });
  });

  it('engage a dragon with one enemy, around which it may shift far but not leave', () => {
    const fight = () => duel({ monster: '4-hex-dragon', st: 30, ready: [] });
    expect(
      fight()
        .move(
          'Ann',
          [
            [0, 1],
            [1, 1],
          ],
          { facing: 5 },
        )
        .figure('Ann').at,
    ).toEqual([1, 1]);
    expect(() => fight().move('Ann', [[-1, 0]], { facing: EAST })).toThrow('stay next to');
  });

  it('let an octopus use every weapon, and charge a wyvern 4 DX for its tail', () => {
    const octopus = duel({ monster: 'octopus', dx: 15, ready: ['battle-axe', 'spear'] });
    expect(octopus.attack('Ann', 'Bob', MISS).odds('Ann', 'Bob')).toMatchObject({ needed: 15, weapon: 'Spear' });
    const wyvern = battle(
      [{ name: 'Ann', monster: 'wyvern', at: [0, 0] }],
      [
        { name: 'Bob', at: [1, 0] },
        { name: 'Cy', at: [-2, 0], facing: EAST },
      ],
    );
    wyvern
      .attack('Ann', 'Bob', MISS)
      .attack('Ann', 'Cy', [...roll(8), 1, 1, 1, 1])
      .endRound();
    expect([wyvern.attacks[1].check.needed, wyvern.figure('Cy').st]).toEqual([8, 8]);
  });

  it('teleport a demon out of a fight and into another, unless the rule is off', () => {
    const fight = (file) =>
      battle(
        [{ name: 'Ann', monster: 'lesser-demon', at: [0, 0] }],
        [{ at: [1, 0] }, { name: 'Cy', at: [18, 0] }],
        file,
      );
    expect(
      fight()
        .move('Ann', [[19, 0]], { facing: WEST })
        .odds('Ann', 'Cy').needed,
    ).toBe(17);
    expect(() => fight({ options: { creatures: false } }).move('Ann', [[19, 0]], { facing: WEST })).toThrow();
  });
});
