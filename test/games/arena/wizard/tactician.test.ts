import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { wizard } from '../../../../src/games/arena/index.ts';
import { annAnd, FIGHTER, NEXT_TO_HER, RIVAL, sides } from './kit.ts';

const choice = (duel, name = 'Ann', question = 'act', seed = 'wise') =>
  wizard.bots.tactician.choose(duel.asked(question, name).view, seededDice(seed));
const knowing = (spells, more = {}) => ({ spells, st: 20, dx: 16, at: [0, 1], ...more });
const NEAR = { ...FIGHTER, st: 14, dx: 13, ready: ['two-handed-sword'], at: [2, 1] };

describe('the tactician as a wizard', () => {
  it.each([
    'lightning',
    'sleep',
    'freeze',
    'rope',
    'control-person',
    'break-weapon',
    'dazzle',
    'blur',
    'iron-flesh',
    'summon-bear',
    'summon-dragon',
    'illusion',
    'image',
    'fire',
    'slippery-floor',
  ])('finds a use for %s against a swordsman', (spell) => {
    expect(choice(annAnd(NEAR, knowing([spell])))).toMatchObject({ type: 'cast', spell });
  });

  it('puts enough into a missile to finish the fight, and never so much that it collapses', () => {
    const { st } = choice(annAnd({ ...NEAR, st: 10 }, knowing(['lightning'], { st: 9 })));
    expect(st).toBeGreaterThanOrEqual(3);
    expect(st).toBeLessThanOrEqual(7);
  });

  it('bluffs when it has no ST to spare', () => {
    const choices = ['a', 'b', 'c', 'd', 'e'].map((seed) =>
      choice(annAnd(NEAR, knowing(['staff', 'summon-wolf'], { st: 3 })), 'Ann', 'act', seed),
    );
    expect(choices.map(({ type }) => type)).toContain('bluff');
    expect(choices.map(({ type }) => type)).not.toContain('cast');
  });

  it('keeps back the ST that its bear needs, and pays nothing for a fallen one', () => {
    const duel = annAnd(NEAR, knowing(['summon-bear', 'dazzle'], { st: 10 }))
      .conjure('summon-bear', [0, 0])
      .endTurn();
    expect(choice(duel).type).not.toBe('cast');
    expect(choice(duel.endTurn().set('Bear', { status: 'unconscious', st: 1 }), 'Ann', 'renew').end).toHaveLength(1);
  });

  it('does not dazzle three friends to hinder one enemy', () => {
    const friends = [-1, 0, 2].map((r) => ({ ...FIGHTER, at: [1, r] }));
    const duel = sides([{ name: 'Ann', iq: 10, ...knowing(['dazzle']) }, ...friends], [NEAR]);
    expect(choice(duel).type).not.toBe('cast');
  });

  it('wastes no Mage Sight on its own Spell Shield', () => {
    const duel = annAnd({ ...RIVAL, at: [6, 0] }).cast('spell-shield', { target: 'Ann' });
    expect(choice(duel.cast('invisibility', { by: 'Bob', target: 'Bob' }).endTurn()).spell).not.toBe('mage-sight');
  });

  it('puts its sword away, so that it can cast', () => {
    const duel = annAnd(NEAR, knowing(['lightning'], { ready: ['broadsword'] }));
    expect(duel.answer(choice(duel)).figure('Ann')).toMatchObject({ ready: [], slung: ['broadsword'] });
    expect(duel.endTurn().choices('Ann')).toContain('cast');
  });

  it('lets a spell go rather than collapse', () => {
    const duel = annAnd(NEXT_TO_HER, { st: 4 }).conjure('summon-wolf', [0, 1]).endTurn();
    expect(choice(duel, 'Ann', 'renew').end).toHaveLength(1);
  });

  it('disbelieves a bear, real or not, but only if its maker could know Illusion', () => {
    const doubts = (spell, more, iq) =>
      choice(annAnd({ ...RIVAL, spells: [], at: [5, 0] }, { iq }).conjure(spell, [1, 0], more), 'Bob').type;
    expect([doubts('illusion', { choice: 'bear' }, 16), doubts('summon-bear', {}, 16)]).toEqual([
      'disbelieve',
      'disbelieve',
    ]);
    expect(doubts('summon-wolf', {}, 9)).not.toBe('disbelieve');
  });

  it('answers Invisibility with Mage Sight', () => {
    const duel = annAnd({ ...RIVAL, at: [5, 0] }).cast('invisibility', { target: 'Ann' });
    expect(choice(duel, 'Bob')).toMatchObject({ spell: 'mage-sight' });
  });
});
