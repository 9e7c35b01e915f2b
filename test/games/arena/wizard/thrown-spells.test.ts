import { describe, expect, it } from 'vitest';
import { iqOf } from '../../../../src/games/arena/magic/effects.ts';
import { along, annAnd, EAST, FIGHTER, HIT, MAGE, MISS, NEXT_TO_HER, RIVAL, roll, sides } from './kit.ts';

const onBob = { target: 'Bob' };
const onAnn = { target: 'Ann' };

describe('spells that help', () => {
  it('Blur takes 4 off attacks, for 1 ST a turn, until it lapses', () => {
    const duel = annAnd(NEXT_TO_HER).cast('blur', onAnn);
    expect(duel.odds('Bob', 'Ann').needed).toBe(8);
    duel.turns(2).lapse('Ann');
    expect([duel.st('Ann'), duel.odds('Bob', 'Ann').needed]).toEqual([28, 12]);
  });

  it('Aid adds to DX or IQ for two turns', () => {
    const duel = annAnd().cast('aid', { ...onBob, st: 3, choice: 'dx' });
    duel.endTurn().cast('aid', { ...onBob, st: 2, choice: 'iq' });
    expect([duel.dx('Bob'), iqOf(duel.state, duel.piece('Bob')), duel.st('Ann')]).toEqual([15, 10, 25]);
    expect(duel.endTurn().dx('Bob')).toBe(12);
  });

  it('Aid lends ST that is spent first, and takes back what is left', () => {
    const duel = annAnd(RIVAL).cast('aid', { ...onBob, st: 5, choice: 'st' });
    expect(duel.cast('trip', { by: 'Bob', ...onAnn }).st('Bob')).toBe(31);
    expect(duel.turns(2).st('Bob')).toBe(30);
  });

  it('Aid revives a summoner in time to keep its wolf', () => {
    const duel = sides(
      [
        { name: 'Ann', at: [0, 0], ...MAGE, st: 3 },
        { name: 'Cy', at: [0, 1], ...RIVAL },
      ],
      [{ name: 'Bob', at: [9, 0], ...FIGHTER }],
    );
    expect(duel.conjure('summon-wolf', [1, 0]).figure('Ann').status).toBe('unconscious');
    duel.cast('aid', { by: 'Cy', ...onAnn, st: 4, choice: 'st' }).endTurn();
    expect([duel.figure('Ann').status, duel.figure('Wolf').status]).toEqual(['fighting', 'fighting']);
  });

  it('Speed Movement doubles MA and the step before a spell, and a second adds time', () => {
    const duel = annAnd({ ...FIGHTER, at: [9, 0] }).cast('speed-movement', onAnn);
    duel.endTurn().move('Ann', along(1, 2)).cast('speed-movement', onAnn);
    expect(duel.turns(6).ma('Ann')).toBe(20);
    expect(duel.endTurn().ma('Ann')).toBe(10);
  });

  it('Invisibility is −6 to hit, with nothing more for Blur or Dazzle', () => {
    const duel = annAnd(NEXT_TO_HER).cast('invisibility', onAnn);
    expect([duel.odds('Bob', 'Ann').needed, duel.st('Ann')]).toEqual([6, 27]);
    duel.endTurn().cast('blur', onAnn).endTurn().cast('dazzle');
    expect(duel.odds('Bob', 'Ann').needed).toBe(6);
  });

  it('Mage Sight sees through invisibility', () => {
    const duel = annAnd(RIVAL)
      .cast('invisibility', onAnn)
      .cast('mage-sight', { by: 'Bob', ...onBob });
    expect(duel.seenBy(1, 'Ann').hex).toBe(0);
    expect(duel.needed('Bob', 'cast', { spell: 'trip', ...onAnn })).toBe(11);
  });

  it('Flight takes off at half of MA 12, passes over enemies, and lands when it lapses', () => {
    const duel = annAnd().cast('flight', onAnn).endTurn();
    expect(() => duel.move('Ann', along(1, 2, 3, 4, 5, 6, 7), { fly: true })).toThrow('can move only 6');
    duel.move('Ann', along(1, 2, 3), { fly: true, facing: 3 }).move('Bob', [], { facing: EAST });
    expect([duel.odds('Bob', 'Ann').needed, duel.odds('Ann', 'Bob').needed]).toEqual([8, 12]);
    duel.endTurn().move('Ann', along(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), { fly: true });
    expect(duel.endTurn().lapse('Ann').figure('Ann').aloft).toBe(false);
  });
});

describe('spells that hinder', () => {
  it('Slow Movement halves MA for four turns', () => {
    const duel = annAnd().cast('slow-movement', onBob);
    expect([duel.st('Ann'), duel.turns(3).ma('Bob'), duel.endTurn().ma('Bob')]).toEqual([28, 5, 10]);
  });

  it('Stop holds a figure in its hex, even against disengaging', () => {
    const duel = annAnd(NEXT_TO_HER).cast('stop', onBob);
    expect([duel.ma('Bob'), duel.st('Ann')]).toEqual([0, 27]);
    expect(duel.choices('Bob')).toContain('attack');
    expect(duel.choices('Bob')).not.toContain('disengage');
  });

  it.each([
    [12, 29],
    [20, 28],
  ])('Drop Weapon disarms a figure of ST %i, leaving the wizard %i', (st, left) => {
    const duel = annAnd({ ...FIGHTER, st }).cast('drop-weapon', { ...onBob, choice: 'broadsword' });
    expect([duel.dropped, duel.st('Ann')]).toEqual([['broadsword 2,0'], left]);
  });

  it('Break Weapon leaves a sword that does half damage, and nothing of it the second time', () => {
    const broken = { ...onBob, choice: 'broadsword' };
    const duel = annAnd(NEXT_TO_HER)
      .cast('break-weapon', broken)
      .attack('Bob', 'Ann', [...HIT, 3, 4]);
    expect(duel.st('Ann')).toBe(30 - 3 - 3);
    expect(duel.endTurn().cast('break-weapon', broken).figure('Bob').ready).toEqual([]);
  });

  it.each([
    [12, 3],
    [30, 1],
  ])('Clumsiness takes 2 DX for each ST from a figure of ST %i, for %i turns', (st, turns) => {
    const duel = annAnd({ ...FIGHTER, st }).cast('clumsiness', { ...onBob, st: 2 });
    expect([duel.turns(turns - 1).dx('Bob'), duel.endTurn().dx('Bob')]).toEqual([8, 12]);
  });

  it('Confusion puts high spells out of reach', () => {
    const duel = annAnd(RIVAL).cast('confusion', { ...onBob, st: 2 });
    expect(() => duel.cast('lightning', { by: 'Bob', ...onAnn, st: 1, dice: [] })).toThrow('too confused');
    expect(duel.cast('blast', { by: 'Bob' }).st('Bob')).toBe(28);
  });

  it('Avert makes its victim end two hexes farther off, whether it chooses the way or not', () => {
    const duel = annAnd().cast('avert', onBob).endTurn();
    expect(() => duel.move('Bob', along(3))).toThrow('two hexes farther');
    duel.move('Bob', along(3, 4)).turns(2);
    expect(duel.needed('Ann', 'cast', { spell: 'trip', ...onBob })).toBe(14 - 6);
  });

  it('Avert makes an engaged victim disengage, and a cornered one roll or fall', () => {
    const engaged = annAnd(NEXT_TO_HER).cast('avert', onBob).endTurn();
    expect(engaged.log).toContain('Bob disengages.');
    const cornered = annAnd(FIGHTER, {}, { map: { hexes: along(0, 1, 2, 3) } }).cast('avert', onBob);
    expect(cornered.endTurn().endTurn(MISS).figure('Bob')).toMatchObject({ at: [3, 0], posture: 'prone' });
  });

  it('Trip knocks a figure down, for 4 ST if it is a bear', () => {
    const duel = annAnd({ monster: 'bear' }).cast('trip', onBob);
    expect([duel.figure('Bob').posture, duel.st('Bob'), duel.st('Ann')]).toEqual(['prone', 30, 26]);
  });

  it('Sleep lasts until a blow lands, and does not work from ST 20', () => {
    const duel = annAnd(NEXT_TO_HER).cast('sleep', onBob).turns(3);
    expect(() => duel.asked('act', 'Bob')).toThrow('The turn ended');
    duel
      .endTurn()
      .attack('Ann', 'Bob', [...HIT, 1])
      .endTurn();
    expect(duel.act('Bob', 'stand').figure('Bob').posture).toBe('standing');
    expect(() => annAnd({ monster: 'gargoyle' }).cast('sleep', onBob)).toThrow('ST 20 or more');
  });

  it('Freeze stops a figure for two dice of turns', () => {
    const duel = annAnd(NEXT_TO_HER).cast('freeze', { ...onBob, then: [1, 2] });
    expect(() => duel.turns(2).asked('act', 'Bob')).toThrow('The turn ended');
    expect(duel.endTurn().attack('Bob', 'Ann', MISS).spellsOn('Bob')).toEqual([]);
  });

  it('the Death Spell costs both the lesser ST, through any armor', () => {
    const duel = annAnd({ ...FIGHTER, armor: 'plate' }).cast('death-spell', onBob);
    expect([duel.st('Ann'), duel.figure('Bob').status]).toEqual([18, 'dead']);
    const rash = annAnd({ monster: 'bear' }, { st: 10 }).cast('death-spell', onBob);
    expect([rash.figure('Ann').status, rash.st('Bob')]).toEqual(['dead', 20]);
  });
});

describe('spells on a megahex', () => {
  const crowd = () =>
    sides(
      [{ name: 'Ann', at: [0, 0], ...MAGE }],
      [
        { name: 'Bob', at: [3, 0], ...FIGHTER },
        { name: 'Cy', at: [4, 0], ...FIGHTER, dx: 11 },
        { name: 'Bear', at: [3, 1], monster: 'bear', dx: 9 },
        { name: 'Di', at: [5, 0], ...FIGHTER, dx: 10 },
      ],
    );
  const under = (duel) => ['Bob', 'Cy', 'Bear', 'Di'].filter((name) => duel.spellsOn(name).length > 0);

  it('Megahex Sleep takes all under ST 20, or one of up to 50', () => {
    expect(under(crowd().cast('megahex-sleep', { hex: [3, 0] }))).toEqual(['Bob', 'Cy']);
    expect(under(crowd().cast('megahex-sleep', { target: 'Bear' }))).toEqual(['Bear']);
  });

  it('a friend shakes a sleeper awake in two turns', () => {
    const duel = crowd()
      .cast('megahex-sleep', { hex: [3, 0] })
      .act('Di', 'wake', { target: 'Cy' });
    expect(under(duel)).toContain('Cy');
    expect(under(duel.endTurn().act('Di', 'wake', { target: 'Cy' }))).toEqual(['Bob']);
  });

  it('Megahex Avert takes everyone there, for 1 ST a turn in all', () => {
    const duel = crowd()
      .cast('megahex-avert', { hex: [3, 0] })
      .endTurn()
      .asked('move', 'Ann');
    expect([under(duel), duel.st('Ann')]).toEqual([['Bob', 'Cy', 'Bear'], 26]);
  });

  it('Slippery Floor is a secret until someone steps on it, and can be crawled out of', () => {
    const duel = annAnd({ ...FIGHTER, at: [7, 0] })
      .cast('slippery-floor', { hex: [4, 0] })
      .endTurn();
    expect(duel.bytesFor(1)).not.toContain('slippery');
    duel.move('Bob', along(6, 5, 4, 3), { dice: [...roll(12), ...roll(13)] });
    expect(duel.figure('Bob')).toMatchObject({ at: [4, 0], posture: 'prone' });
    expect(
      duel
        .endTurn()
        .act('Bob', 'stand', { dice: roll(13) })
        .figure('Bob').posture,
    ).toBe('prone');
    expect(duel.endTurn().move('Bob', along(3, 2)).figure('Bob').at).toEqual([2, 0]);
  });
});
