import { describe, expect, it } from 'vitest';
import { underearth } from '../../../../src/games/arena/index.ts';
import { along, battle, duel, EAST, HIT, MISS, roll } from './kit.ts';

describe('the book’s examples', () => {
  it.each([
    ['broadsword', 7],
    ['cutlass', 5],
  ])('7.4: a %s that rolls 7 does %i', (weapon, hits) => {
    const fight = duel({ ready: [weapon] }).attack('Ann', 'Bob', [...HIT, 3, 4]);
    expect(fight.endRound().figure('Bob').st).toBe(12 - hits);
  });

  it('7.6: a spear charged into the rear of chainmail and a shield does 9', () => {
    const bob = { at: [3, 0], facing: EAST, armor: 'chainmail', ready: ['broadsword', 'small-shield'] };
    const fight = duel({ dx: 11, ready: ['spear'] }, bob).move('Ann', along(1, 2));
    fight.attack('Ann', 'Bob', [...roll(10), 5]);
    expect(fight.attacks[0]).toMatchObject({ check: { needed: 15 }, wound: { multiplier: 2, stopped: 3, hits: 9 } });
    expect(fight.endRound().figure('Bob').st).toBe(3);
  });

  it('11.6: DX 12 and the talent give two shots with a small bow, whatever the range', () => {
    const archer = { ready: ['small-bow'], talents: ['missile-weapons'] };
    const shots = (ann) => {
      const fight = duel(ann, { at: [15, 0] }).act('Ann', 'shoot', { target: 'Bob', dice: MISS });
      return fight.choices('Ann');
    };
    expect(shots(archer)).toEqual(['shoot']);
    expect(shots({ ...archer, armor: 'cloth' })).toEqual([]);
  });

  it('12.2: poison does nothing when 3 meets chainmail and a large shield, and is gone', () => {
    const fight = duel({ items: ['weapon-poison'] }, { armor: 'chainmail', ready: ['rapier', 'large-shield'] });
    fight.attack('Ann', 'Bob', [...HIT, 1, 2]).endRound();
    fight.attack('Ann', 'Bob', [...HIT, 3, 3]).endRound();
    expect(fight.figure('Bob').st).toBe(11);
  });
});

describe('a round', () => {
  it('asks the side without the initiative first, and lands nothing until the end', () => {
    const fight = duel();
    expect(fight.nextAsked('act')).toBe('Bob');
    fight.attack('Bob', 'Ann', [...HIT, 5, 5]);
    expect(fight.figure('Ann')).toMatchObject({ st: 12, posture: 'standing' });
    expect(fight.odds('Ann', 'Bob').needed).toBe(12);
    expect(fight.endRound().figure('Ann')).toMatchObject({ st: 2, posture: 'prone' });
  });

  it('is a draw when the last of both sides fall together', () => {
    const fight = duel()
      .attack('Bob', 'Ann', [...HIT, 6, 6])
      .attack('Ann', 'Bob', [...HIT, 6, 5])
      .endRound();
    expect([fight.figure('Ann').status, fight.figure('Bob').status]).toEqual(['dead', 'unconscious']);
    expect(fight.state.outcome.winner).toBeNull();
  });

  it('adds one bonus a side to initiative', () => {
    const fight = battle([{ talents: ['tactics', 'strategist'], count: 2 }], [{ talents: ['tactics'] }]);
    fight.dice.scriptsRollOffs = true;
    fight.dice.add(3, 4, 2, 4);
    fight.until((question) => question?.type === 'initiative');
    expect(fight.state.question.side).toBe(1);
    expect(fight.events.at(-1)).toMatchObject({
      bonuses: [1, 2],
      throws: [
        [4, 4],
        [3, 2],
      ],
    });
  });

  it('has no automatic rolls, guarding, grappling or penalty for five hits', () => {
    const fight = duel({ dx: 18 }, { dx: 2, st: 20 });
    expect(fight.choices('Ann')).toEqual(['attack', 'disengage']);
    fight
      .attack('Bob', 'Ann', roll(3))
      .attack('Ann', 'Bob', [...roll(18), 3, 3])
      .endRound();
    expect(fight.attacks.map(({ hit }) => hit)).toEqual([false, true]);
    expect(fight.odds('Bob', 'Ann').needed).toBe(2);
    expect(() => duel({}, { at: [2, 0], facing: EAST }).move('Ann', along(1, 2))).toThrow('no room');
  });

  it('earns experience for hits and for the killing blow', () => {
    const fight = duel({}, { st: 9, dx: 13 })
      .attack('Ann', 'Bob', [...HIT, 4, 5])
      .endRound();
    expect(underearth.fates(fight.state)[0]).toMatchObject({ experience: 22, figure: { experience: 22 } });
  });
});

describe('hits', () => {
  it('leave a fallen figure at +4 to hit and without its shield for one round', () => {
    const fight = duel({}, { st: 20, ready: ['broadsword', 'small-shield'] });
    fight.attack('Ann', 'Bob', [...HIT, 4, 5]).endRound();
    expect(fight.odds('Ann', 'Bob')).toMatchObject({ needed: 16, stopped: 0 });
    expect(fight.choices('Bob')).toEqual([]);
    expect(() => fight.move('Bob', along(2, 3))).toThrow();
    expect(fight.move('Bob', []).endRound().figure('Bob').posture).toBe('standing');
  });

  it.each([
    [29, 8, 'prone'],
    [30, 15, 'standing'],
    [50, 16, 'prone'],
    [51, 19, 'standing'],
  ])('on ST %i, %i in a round leave it %s', (st, hits, posture) => {
    const fight = duel({ ready: ['great-sword'] }, { st }).attack('Ann', 'Bob', [...HIT, ...roll(hits - 1)]);
    expect(fight.endRound().figure('Bob').posture).toBe(posture);
  });

  it('cost 3 DX at ST 3', () => expect(duel().set('Ann', { st: 3 }).odds('Ann', 'Bob').needed).toBe(9));

  it('add 3d when poison breaks the skin, which a miss does not use up', () => {
    const fight = duel({ items: ['weapon-poison'] }, { st: 30 })
      .attack('Ann', 'Bob', MISS)
      .endRound();
    expect(
      fight
        .attack('Ann', 'Bob', [...HIT, 1, 1, 2, 3, 4])
        .endRound()
        .figure('Bob').st,
    ).toBe(19);
  });
});
