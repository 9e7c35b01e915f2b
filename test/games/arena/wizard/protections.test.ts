import { describe, expect, it } from 'vitest';
import { annAnd, FIGHTER, HIT, MISS, NEXT_TO_HER, RIVAL } from './kit.ts';

const onAnn = { target: 'Ann' };

describe('secret protections', () => {
  it.each([
    ['stone-flesh', 2, 4],
    ['iron-flesh', 3, 6],
  ])('%s costs %i and stops %i hits, which gives it away', (spell, cost, stops) => {
    const duel = annAnd(NEXT_TO_HER).cast(spell, onAnn);
    expect(duel.seenBy(1, 'Ann').effects).toEqual([]);
    expect(duel.attack('Bob', 'Ann', [...HIT, 5, 4]).st('Ann')).toBe(30 - cost - (9 - stops));
    expect(duel.seenBy(1, 'Ann').effects).toMatchObject([{ spell }]);
  });

  it('Stone Flesh adds to armor, but not to Iron Flesh', () => {
    const duel = annAnd(NEXT_TO_HER, { armor: 'cloth' }).cast('stone-flesh', onAnn).endTurn().cast('iron-flesh', onAnn);
    expect(duel.attack('Bob', 'Ann', [...HIT, 6, 6]).attacks[0].wound.stopped).toBe(7);
  });

  it('Shock Shield burns a grappler at the end of the turn', () => {
    const duel = annAnd({ monster: 'wolf', at: [1, 0], dx: 12 }).cast('shock-shield', onAnn);
    duel.act('Bob', 'grapple', { ...onAnn, dice: [1, ...MISS] }).endTurn([5]);
    expect(duel.st('Bob')).toBe(10 - 4);
  });

  it('Reverse Missiles turns back arrows and missile spells, but not blows', () => {
    const archer = annAnd({ ...FIGHTER, ready: ['longbow'] }).cast('reverse-missiles', onAnn);
    archer.act('Bob', 'shoot', { ...onAnn, dice: [...HIT, 2] });
    expect([archer.st('Ann'), archer.st('Bob')]).toEqual([28, 8]);
    const rival = annAnd(RIVAL)
      .cast('reverse-missiles', onAnn)
      .cast('lightning', { by: 'Bob', ...onAnn, st: 1, then: [4] });
    expect([rival.st('Ann'), rival.st('Bob')]).toEqual([28, 25]);
    expect(
      annAnd(NEXT_TO_HER)
        .cast('reverse-missiles', onAnn)
        .attack('Bob', 'Ann', [...HIT, 1, 1])
        .st('Ann'),
    ).toBe(26);
  });

  it.each([
    ['stop', { target: 'Ann' }, 3],
    ['fireball', { target: 'Ann', st: 3 }, 3],
    ['dazzle', {}, 3],
    ['death-spell', { target: 'Ann' }, 1],
  ])('Spell Shield stops %s, which still costs its caster', (spell, fields, cost) => {
    const duel = annAnd(RIVAL)
      .cast('spell-shield', onAnn)
      .cast(spell, { by: 'Bob', ...fields });
    expect([duel.st('Ann'), duel.spellsOn('Ann'), duel.st('Bob')]).toEqual([27, ['spell-shield'], 30 - cost]);
  });

  it('Spell Shield stops friendly spells too, but not a rope, and cannot be removed', () => {
    const duel = annAnd(RIVAL)
      .cast('spell-shield', onAnn)
      .cast('remove-thrown-spell', { by: 'Bob', ...onAnn, choice: 'secret' });
    duel
      .endTurn()
      .cast('stone-flesh', onAnn)
      .cast('giant-rope', { by: 'Bob', ...onAnn });
    expect(duel.spellsOn('Ann')).toEqual(['spell-shield', 'giant-rope']);
  });

  it('Remove Thrown Spell ends a known spell or a secret one', () => {
    const remove = (choice) => ({ by: 'Bob', ...onAnn, choice });
    expect(annAnd(RIVAL).cast('blur', onAnn).cast('remove-thrown-spell', remove('blur')).spellsOn('Ann')).toEqual([]);
    expect(
      annAnd(RIVAL).cast('iron-flesh', onAnn).cast('remove-thrown-spell', remove('secret')).spellsOn('Ann'),
    ).toEqual([]);
  });

  it('Reveal Magic shows protections and slippery floors, but not what is real', () => {
    const duel = annAnd(RIVAL)
      .cast('stone-flesh', onAnn)
      .endTurn()
      .cast('slippery-floor', { hex: [5, 0] })
      .endTurn();
    duel.conjure('illusion', [0, 1], { choice: 'wolf' }).cast('reveal-magic', { by: 'Bob' });
    expect(duel.bytesFor(1)).toMatch(/stone-flesh.*slippery/);
    expect(duel.seenBy(1, 'Wolf').effects).toEqual([]);
  });
});
