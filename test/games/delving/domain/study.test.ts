import { describe, expect, it } from 'vitest';
import { canMake, ENCHANTABLE, enchantingTerms } from '../../../../src/games/delving/domain/index.ts';
import { dayOf, magicOptions } from '../../../../src/games/delving/index.ts';
import { passTime } from '../../../../src/games/delving/engine/time.ts';
import { ABBOT, company, LORD, MAGE } from './kit.ts';

const itemOf = (id) => ENCHANTABLE.find((item) => item.id === id);
const daysGone = (game) => dayOf(game.state.record.minute) - 1;
const natures = (creature) => creature.items.map(({ nature }) => nature);

describe('scrolls', () => {
  it('copies a 4th-level spell in a week for 400 gp, to be cast once', () => {
    const game = company([MAGE]);
    const figure = game.id('Mage');
    game.act({ type: 'scribe', figure, spell: 'witch-eye' });
    game.act({ type: 'bide' });
    expect([game.spent(), daysGone(game)]).toEqual([400, 7]);
    const scroll = game.named('Mage').items.at(-1);
    game.act({ type: 'use', figure, item: scroll.id, power: 'witch-eye' });
    expect(game.named('Mage').items).not.toContain(scroll);
  });

  it('refuses what the caster cannot memorize or afford, and a second work at once', () => {
    const game = company([MAGE, LORD], 450);
    const scribe = (spell, name = 'Mage') => ({ type: 'scribe', figure: game.id(name), spell });
    expect(game.refusal(scribe('disintegrate'))).toMatch(/only a spell that can be memorized/);
    expect(game.refusal(scribe('sleep', 'Lord'))).toMatch(/magic-user or cleric/);
    expect(game.refusal(scribe('teleport'))).toMatch(/costs 500 gp/);
    game.act(scribe('sleep'));
    expect(game.refusal(scribe('web'))).toMatch(/still at work on a scroll of Sleep/);
  });

  it('goes no further while the party is underground', () => {
    const game = company([MAGE]);
    game.act({ type: 'scribe', figure: game.id('Mage'), spell: 'sleep' });
    game.act({ type: 'bide', days: 2 });
    game.act({ type: 'set-out', depth: 1 });
    passTime(game, 2 * 24 * 60);
    expect(game.state.domain.works).toMatchObject([{ left: 5 }]);
  });
});

describe('research', () => {
  it.each([
    [1, 2000, 7],
    [2, 4000, 14],
    [3, 8000, 21],
    [4, 16_000, 28],
  ])('at level %i costs %i gp and %i days', (level, gold, days) => {
    const game = company([ABBOT]);
    game.act({ type: 'research-book', figure: game.id('Abbot'), level });
    game.act({ type: 'bide' });
    expect([game.spent(), daysGone(game)]).toEqual([gold, days]);
    expect(natures(game.named('Abbot')).at(-1)).toMatchObject({ list: 'cleric', levels: [level] });
  });

  it('cannot go beyond what the caster can memorize', () => {
    const game = company([MAGE]);
    expect(game.refusal({ type: 'research-book', figure: game.id('Mage'), level: 6 })).toMatch(/cannot memorize/);
  });

  it('gives a magic-user a cleric’s cure, a level higher, which then works', () => {
    const game = company([MAGE, LORD]);
    const [figure, spell] = [game.id('Mage'), 'cure-light-wounds'];
    expect(game.refusal({ type: 'prepare', figure, spells: [spell] })).toMatch(/not among/);
    game.act({ type: 'adapt-spell', figure, spell });
    game.act({ type: 'bide' });
    game.act({ type: 'prepare', figure, spells: [spell] });
    game.named('Lord').hp = 10;
    game.act({ type: 'use', figure, power: spell, target: game.id('Lord') }, [4]);
    expect([game.spent(), game.named('Lord').hp]).toEqual([4000, 15]);
  });

  it('puts a new spell to the referee, charges only if it is allowed, and asks again at each casting', () => {
    const game = company([MAGE]);
    const figure = game.id('Mage');
    const proposal = { type: 'devise-spell', figure, name: 'Silver Ladder', level: 2, effect: 'A ladder of light.' };
    expect(game.refusal({ ...proposal, name: 'Sleep' })).toMatch(/already/);
    game.act(proposal);
    game.act({ type: 'rule', answer: false });
    expect([game.spent(), game.state.domain.works]).toEqual([0, []]);
    game.act(proposal);
    game.act({ type: 'rule', answer: true });
    game.act({ type: 'bide' });
    game.act({ type: 'scribe', figure, spell: 'silver-ladder' });
    game.act({ type: 'bide' });
    game.act({ type: 'prepare', figure, spells: ['silver-ladder'] });
    const ladders = magicOptions(game.view(), game.named('Mage')).filter(({ name }) => name === 'Silver Ladder');
    expect(ladders.map(({ from }) => from)).toEqual([undefined, 'Scroll of Silver Ladder']);
    game.act({ type: 'use', figure, power: 'silver-ladder' });
    expect(game.view(1).question.question).toMatch(/A ladder of light/);
    expect(game.named('Mage').casting.memorized).not.toContain('silver-ladder');
  });
});

describe('enchanting', () => {
  it.each([
    ['potion-of-curing', 250, 7],
    ['potion-of-flight', 750, 7],
    ['arrows-or-bolts-1', 1000, 14],
    ['sword-1', 3000, 30],
    ['plate-armor-1', 10_000, 90],
    ['shield-1', 1500, 14],
    ['gauntlets-of-ogre-power', 15_000, 42],
    ['bag-of-holding', 20_000, 60],
    ['boots-of-speed', 25_000, 90],
    ['wand-of-fireball', 40_000, 120],
    ['staff-of-sorcery', 100_000, 360],
    ['ring-of-protection', 60_000, 180],
    ['ring-of-spell-storing', 80_000, 270],
  ])('makes %s for %i gp in %i days, as Table 2.28 has it', (item, gold, days) => {
    const game = company([item === 'potion-of-curing' ? ABBOT : MAGE]);
    const [caster] = Object.values(game.state.creatures);
    game.act({ type: 'enchant', figure: caster.id, item });
    game.act({ type: 'bide' });
    expect([game.spent(), daysGone(game)]).toEqual([gold, days]);
    const made = [...caster.items, ...game.state.domain.store].find(({ nature }) => nature?.id === item);
    expect(made).toMatchObject({ known: true, count: item.startsWith('arrows') ? 20 : 1 });
  });

  it('extrapolates from the nearest row, and gives every item a cost and a time', () => {
    expect(enchantingTerms(itemOf('wand-of-ice'))).toEqual({ gold: 40_000, days: 120 });
    for (const item of ENCHANTABLE) expect(Math.min(...Object.values(enchantingTerms(item)))).toBeGreaterThanOrEqual(7);
  });

  it('needs the 9th level, and the class whose spell the item mimics', () => {
    const game = company([{ ...MAGE, level: 8 }, ABBOT]);
    expect(game.refusal({ type: 'enchant', figure: game.id('Mage'), item: 'sword-1' })).toMatch(/9th level/);
    expect(game.refusal({ type: 'enchant', figure: game.id('Abbot'), item: 'wand-of-fireball' })).toMatch(
      /no cleric has/,
    );
    expect(['staff-of-healing', 'sword-1'].map((id) => canMake('magic-user', itemOf(id)))).toEqual([false, true]);
  });
});
