import { describe, expect, it } from 'vitest';
import { along, battle, duel, EAST, HIT, MISS, roll } from './kit.ts';

describe('weapons', () => {
  const pair = [
    { name: 'Bob', at: [1, 0] },
    { name: 'Cy', at: [0, 1] },
  ];
  const ann = (more) => ({ name: 'Ann', at: [0, 0], ...more });

  it('double a pole weapon against whoever closed, and only in that round', () => {
    const fight = duel({ ready: ['halberd'] }, { at: [2, 0], st: 30 }).move('Bob', along(1));
    fight
      .attack('Ann', 'Bob', [...HIT, 1, 2])
      .endRound()
      .attack('Ann', 'Bob', [...HIT, 1, 2]);
    expect(fight.attacks.map(({ wound }) => wound.hits)).toEqual([6, 3]);
  });

  it('sweep at −4 with a roll for each enemy, unless a friend is in front or the rule is off', () => {
    const axe = ann({ race: 'dwarf', ready: ['great-hammer'] });
    const fight = battle([axe], pair).act('Ann', 'sweep', { target: 'Cy', dice: [...roll(8), 1, 1, ...roll(9)] });
    expect([fight.endRound().figure('Cy').st, fight.figure('Bob').st]).toEqual([7, 12]);
    expect(battle([axe, { at: [1, -1] }], pair).choices('Ann')).not.toContain('sweep');
    expect(battle([ann({ ready: ['spear'] })], pair).choices('Ann')).not.toContain('sweep');
    expect(battle([axe], pair, { options: { sweepingBlows: false } }).choices('Ann')).not.toContain('sweep');
  });

  it('strike twice with the talent, the second time at −4', () => {
    const fencer = ann({ ready: ['rapier', 'rapier'], talents: ['two-weapons'] });
    const fight = battle([fencer], pair).attack('Ann', 'Bob', MISS).attack('Ann', 'Cy', MISS);
    expect(fight.attacks.map(({ check }) => check.needed)).toEqual([12, 8]);
    expect(fight.choices('Ann')).toEqual([]);
    expect(
      battle([fencer], pair, { options: { twoWeapons: false } })
        .attack('Ann', 'Bob', MISS)
        .choices('Ann'),
    ).toEqual([]);
  });

  it('use a bastard sword in both hands when one is free', () => {
    expect(duel({ ready: ['bastard-sword'] }).odds('Ann', 'Bob').damage).toMatchObject({ dice: 3, plus: -2 });
    const fight = duel({ ready: ['bastard-sword', 'small-shield'] });
    expect(fight.odds('Ann', 'Bob').damage).toMatchObject({ dice: 2, plus: 1 });
    expect(
      fight
        .act('Ann', 'ready', { gear: ['bastard-sword'] })
        .endRound()
        .odds('Ann', 'Bob').damage.dice,
    ).toBe(3);
  });

  it.each([
    [8, -4],
    [9, -3],
    [14, -1],
    [16, 0],
    [17, 1],
    [24, 2],
    [25, 3],
  ])('punch at ST %i for 1d%i', (st, plus) => {
    expect(duel({ st, ready: [] }).odds('Ann', 'Bob').damage).toMatchObject({ dice: 1, plus });
  });

  it('throw a slung weapon with the talent, dropping the ready one, which can be picked up', () => {
    const fight = duel({ slung: ['dagger'], talents: ['thrown-weapons'] }, { at: [3, 0], facing: EAST });
    fight.act('Ann', 'throw', { target: 'Bob', dice: MISS }).endRound();
    expect(fight.attacks[0].check.needed).toBe(11);
    expect(fight.dropped).toEqual(['broadsword 0,0', 'dagger 3,0']);
    expect(
      fight
        .act('Ann', 'pick-up', { hex: [0, 0], gear: ['broadsword'] })
        .endRound()
        .figure('Ann').ready,
    ).toEqual(['broadsword']);
  });

  it('shoot over one adjacent friend, and nobody else', () => {
    const targets = (home, away = []) =>
      battle([ann({ ready: ['longbow'] }), ...home], [{ name: 'Bob', at: [5, 0] }, ...away]).targets('Ann', 'shoot');
    expect(targets([{ at: [1, 0] }])).toEqual(['Bob']);
    expect(targets([{ at: [2, 0] }])).toEqual([]);
    expect(targets([], [{ name: 'Cy', at: [3, 0] }])).toEqual(['Cy']);
  });

  it('shoot in the round that an enemy closes, but not the next', () => {
    const fight = duel({ ready: ['longbow'] }, { at: [3, 0] }).move('Bob', along(2, 1));
    fight.act('Ann', 'shoot', { target: 'Bob', dice: MISS }).endRound().asked('move', 'Ann');
    expect(fight.choices('Ann')).not.toContain('shoot');
  });

  it('reload a heavy crossbow in two rounds', () => {
    const fight = duel({ ready: ['heavy-crossbow'] }, { at: [9, 0] }).act('Ann', 'shoot', {
      target: 'Bob',
      dice: MISS,
    });
    expect(fight.endRound().act('Ann', 'reload').endRound().choices('Ann')).toEqual(['reload']);
    expect(fight.act('Ann', 'reload').endRound().choices('Ann')).toEqual(['shoot']);
  });

  it('give a halfling +3 DX and +1 damage, in place of the talent', () => {
    const slinger = { race: 'halfling', ready: ['sling'], talents: ['thrown-weapons', 'missile-weapons'] };
    expect(duel(slinger, { at: [3, 0] }).odds('Ann', 'Bob', 'shoot')).toMatchObject({
      needed: 15,
      damage: { plus: -1 },
    });
  });
});
