import { describe, expect, it } from 'vitest';
import { annAnd, FIGHTER, MAGE, RIVAL, roll, sides } from './kit.ts';

const onBob = { target: 'Bob' };

describe('control', () => {
  const pair = () =>
    sides(
      [{ name: 'Ann', at: [0, 0], ...MAGE }],
      [
        { name: 'Bob', at: [2, 0], ...FIGHTER },
        { name: 'Bear', at: [2, -1], monster: 'bear' },
      ],
    );

  it('Control Person turns a fighter for as long as it is renewed', () => {
    const duel = pair().cast('control-person', { ...onBob, then: roll(9) });
    expect([duel.figure('Bob').side, duel.st('Ann')]).toEqual([0, 27]);
    expect(duel.endTurn().lapse('Ann').figure('Bob').side).toBe(1);
  });

  it('costs only 1 ST if the victim rolls its IQ, and must suit the victim', () => {
    const duel = pair().cast('control-animal', { target: 'Bear', then: roll(6) });
    expect([duel.figure('Bear').side, duel.st('Ann')]).toEqual([1, 29]);
    expect(() => pair().cast('control-animal', onBob)).toThrow('only on animals');
    expect(() => annAnd({ monster: 'small-dragon' }).cast('control-person', onBob)).toThrow('only on people');
  });

  it('gives another saving roll against a deadly order', () => {
    const controlled = () => pair().cast('control-person', { ...onBob, then: roll(9) });
    expect(
      controlled()
        .act('Bob', 'attack', { target: 'Bear', dice: roll(8) })
        .figure('Bob').side,
    ).toBe(1);
    expect(
      controlled()
        .act('Bob', 'self-destruct', { dice: roll(9) })
        .figure('Bob').status,
    ).toBe('dead');
  });

  it("makes a summoned being its new master's to keep up, and to lose", () => {
    const duel = annAnd(RIVAL).conjure('summon-wolf', [1, 0]);
    duel
      .cast('control-animal', { by: 'Bob', target: 'Wolf', then: roll(7) })
      .endTurn()
      .asked('move', 'Ann');
    expect([duel.figure('Wolf').side, duel.st('Ann'), duel.st('Bob')]).toEqual([1, 28, 27]);
    expect(duel.endTurn().lapse('Bob').figure('Wolf').status).toBe('vanished');
  });

  it('destroys an illusion', () => {
    const duel = annAnd(RIVAL).conjure('illusion', [1, 0], { choice: 'wolf' });
    expect(duel.cast('control-animal', { by: 'Bob', target: 'Wolf' }).figure('Wolf').status).toBe('vanished');
  });
});
