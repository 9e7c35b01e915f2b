import { describe, expect, it } from 'vitest';
import { along, annAnd, FIGHTER, HIT, MAGE, MISS, NEXT_TO_HER, RIVAL, roll, sides, WEST } from './kit.ts';

const onBob = { target: 'Bob' };
const TOUGH = { ...FIGHTER, st: 40 };

describe('the roll to cast', () => {
  it.each([
    [12, 27, 'standing', ['sleep']],
    [13, 29, 'standing', []],
    [17, 27, 'standing', []],
    [18, 27, 'prone', []],
  ])('of %i at DX 14, two hexes off, leaves ST %i and the wizard %s', (total, st, posture, spells) => {
    const duel = annAnd().cast('sleep', { ...onBob, dice: roll(total) });
    expect([duel.st('Ann'), duel.figure('Ann').posture, duel.spellsOn('Bob')]).toEqual([st, posture, spells]);
  });

  it('doubles the time of a spell on a 4, and pays for two renewals on a 3', () => {
    expect(
      annAnd()
        .cast('slow-movement', { ...onBob, dice: roll(4) })
        .turns(7)
        .ma('Bob'),
    ).toBe(5);
    const duel = annAnd().cast('blur', { target: 'Ann', dice: roll(3) });
    expect([duel.turns(3).st('Ann'), duel.endTurn().st('Ann')]).toEqual([29, 28]);
  });

  it('may take a wizard to ST 1, where it collapses, but not to 0', () => {
    expect(() => annAnd(FIGHTER, { st: 2 }).cast('trip', onBob)).toThrow('must keep 1');
    const duel = annAnd(FIGHTER, { st: 3 }).cast('trip', onBob);
    expect([duel.figure('Bob').posture, duel.figure('Ann').status]).toEqual(['prone', 'unconscious']);
  });

  it('needs a known spell, a target in front, free hands and a move of one hex', () => {
    expect(() => annAnd(FIGHTER, { spells: ['blur'] }).cast('trip', onBob)).toThrow('does not know');
    expect(() => annAnd(FIGHTER, { facing: WEST }).cast('trip', onBob)).toThrow('not in front');
    expect(annAnd(FIGHTER, { ready: ['small-shield'] }).choices('Ann')).not.toContain('cast');
    expect(annAnd().move('Ann', along(-1, -2)).choices('Ann')).not.toContain('cast');
  });

  it('is at −4 in a brawl, where the staff is dropped', () => {
    const duel = annAnd({ monster: 'wolf', at: [1, 0], dx: 15 }).act('Bob', 'grapple', {
      target: 'Ann',
      dice: [1, ...MISS],
    });
    expect([duel.dropped, duel.needed('Ann', 'cast', { spell: 'sleep', ...onBob })]).toEqual([['staff 0,0'], 10]);
    expect(() => duel.conjure('summon-bear', [0, 1])).toThrow('only on itself or its foe');
  });

  it('obeys the courtesy rule, the cap on missiles, and the limits of practice', () => {
    const fist = { ...onBob, st: 4 };
    expect(() => annAnd(FIGHTER, {}, { options: { courtesy: true } }).cast('magic-fist', fist)).toThrow('courtesy');
    expect(() => annAnd(FIGHTER, {}, { options: { cappedMissiles: true } }).cast('magic-fist', fist)).toThrow(
      'at most 3',
    );
    const practice = () => annAnd(FIGHTER, {}, { stakes: 'practice' });
    expect(() => practice().cast('fireball', fist)).toThrow('Practice');
    expect(() => practice().conjure('summon-wolf', [1, 0])).toThrow('Practice');
    expect(
      practice()
        .cast('magic-fist', { ...fist, then: roll(17, 4) })
        .figure('Bob').status,
    ).toBe('yielded');
  });
});

describe('missile spells', () => {
  it.each([
    ['magic-fist', 11],
    ['fireball', 15],
    ['lightning', 19],
  ])('%s of 4 ST does %i on a roll of 19', (spell, hits) => {
    const duel = annAnd(TOUGH).cast(spell, { ...onBob, st: 4, then: roll(19, 4) });
    expect([duel.st('Ann'), duel.st('Bob')]).toEqual([26, 40 - hits]);
  });

  it('cost their full ST on a miss, and meet a dodge with four dice', () => {
    const duel = annAnd().cast('fireball', { ...onBob, st: 5, dice: roll(15, 4), guard: true });
    expect([duel.st('Ann'), duel.st('Bob')]).toEqual([25, 12]);
  });

  it('must be got past a friend, on their own table, and fly on after a miss', () => {
    const line = () =>
      sides(
        [
          { name: 'Ann', at: [0, 0], ...MAGE },
          { name: 'Cy', at: [1, 0], ...TOUGH },
        ],
        [
          { name: 'Bob', at: [4, 0], ...TOUGH, dx: 11 },
          { name: 'Di', at: [6, 0], ...TOUGH, dx: 10 },
        ],
      );
    const bolt = (dice) => line().cast('lightning', { ...onBob, st: 1, dice });
    expect([14, 16, 17].map((total) => bolt([...roll(total), 2]).st('Cy'))).toEqual([38, 36, 34]);
    expect(bolt([...roll(10), ...MISS, ...HIT, 3]).st('Di')).toBe(37);
  });

  it('Lightning alone gets through a created wall, less 5 hits', () => {
    const walled = () =>
      annAnd(TOUGH)
        .cast('create-wall', { hexes: [[1, 0]] })
        .endTurn();
    expect(() => walled().cast('fireball', { ...onBob, st: 2 })).toThrow('wall in the way');
    const through = walled().cast('lightning', { ...onBob, st: 2, dice: [6, 3, ...HIT] });
    expect([through.terrain, through.st('Bob')]).toEqual([[], 36]);
    expect(walled().cast('lightning', { ...onBob, st: 2, dice: [2, 3] }).terrain).toEqual(['wall 1,0']);
  });

  it('may hit the body that a target shelters behind', () => {
    const sheltered = (die) =>
      sides(
        [{ name: 'Ann', at: [0, 0], ...MAGE }],
        [
          { name: 'Bob', at: [4, 0], ...FIGHTER },
          { name: 'Cy', at: [3, 0], ...FIGHTER },
        ],
      )
        .kill('Cy')
        .set('Bob', { posture: 'prone' })
        .cast('lightning', { ...onBob, st: 1, then: [die, 2] });
    expect([sheltered(3).st('Bob'), sheltered(4).st('Bob')]).toEqual([10, 12]);
  });

  it("get a hobbit's +3", () => {
    expect(annAnd(FIGHTER, { race: 'hobbit' }).needed('Ann', 'cast', { spell: 'fireball', ...onBob, st: 1 })).toBe(17);
  });
});

describe('special spells', () => {
  it('Staff gives a 1d weapon to start with, and a new one for 5 ST', () => {
    const duel = annAnd(NEXT_TO_HER).attack('Ann', 'Bob', [...HIT, 4]);
    expect(duel.st('Bob')).toBe(8);
    expect(duel.endTurn().attack('Ann', 'Bob', roll(18)).figure('Ann').ready).toEqual([]);
    expect(duel.endTurn().cast('staff').figure('Ann')).toMatchObject({ ready: ['staff'], st: 25 });
  });

  it('a staff explodes in the hands of an enemy', () => {
    const duel = annAnd({ ...NEXT_TO_HER, ready: [] }).attack('Ann', 'Bob', roll(17));
    duel.act('Bob', 'pick-up', { hex: [0, 0], gear: ['staff'], dice: [2, 2, 3] });
    expect([duel.st('Bob'), duel.figure('Bob').ready, duel.dropped]).toEqual([5, [], []]);
  });

  it('Dazzle costs everyone else 3 DX for three turns, out to five megahexes', () => {
    const duel = annAnd().cast('dazzle');
    expect([duel.dx('Ann'), duel.turns(2).dx('Bob'), duel.endTurn().dx('Bob')]).toEqual([14, 9, 12]);
    expect(
      annAnd({ ...FIGHTER, at: [19, 0] })
        .cast('dazzle')
        .dx('Bob'),
    ).toBe(12);
  });

  it('a Dazzle does not cut short a longer one, and each is told in one line', () => {
    const duel = annAnd()
      .cast('dazzle', { dice: [1, 1, 2] })
      .endTurn()
      .cast('dazzle')
      .turns(4);
    expect(duel.dx('Bob')).toBe(9);
    expect(duel.endTurn().dx('Bob')).toBe(12);
    expect(duel.log.filter((line) => /dazzled|wears off|under/.test(line))).toEqual([
      'All around Ann are dazzled: −3 DX.',
      'All around Ann are dazzled: −3 DX.',
      'The Dazzle wears off.',
    ]);
  });

  it('Blast does a die to those next to the wizard', () => {
    expect(
      annAnd(NEXT_TO_HER)
        .cast('blast', { then: [4] })
        .st('Bob'),
    ).toBe(8);
    expect(annAnd().cast('blast').st('Bob')).toBe(12);
  });

  it('Teleport costs 1 ST a megahex, and kills whoever meets in one hex', () => {
    const duel = annAnd(FIGHTER, { at: [0, 1] }).cast('teleport', { hex: [6, 4], facing: WEST });
    expect(duel.figure('Ann')).toMatchObject({ at: [6, 4], facing: WEST, st: 27 });
    const crash = annAnd(RIVAL).cast('teleport', { hex: [2, 0], facing: WEST });
    expect([crash.figure('Ann').status, crash.figure('Bob').status]).toEqual(['dead', 'dead']);
  });
});
