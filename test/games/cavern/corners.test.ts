/** Places where two of the book's rules meet. */
import { expect, it } from 'vitest';
import { seededDice } from '../../../src/core/dice/seeded.ts';
import { DIFFICULTIES } from '../../../src/games/cavern/crawls/crawl.ts';
import { generateCrawl } from '../../../src/games/cavern/crawls/stock.ts';
import { markTrap } from '../../../src/games/cavern/exploration/traps.ts';
import { heroSheet, newHero } from '../../../src/games/cavern/heroes/hero.ts';
import { pointsOf } from '../../../src/games/cavern/sheet.ts';
import { nextFor } from '../../../src/games/cavern/tactics/fighting.ts';
import { charge, crawl, field, hero, HIT, orc } from './kit.ts';

const END = { type: 'end-half' };
const WEB = { type: 'web', target: 'A' };
const ICE = { type: 'cast', spell: 'icy-breath', target: 'B' };

it('lets a helmet shrug off the fright of a Fearsome charge', () => {
  const charged = (face) => {
    const table = field(orc({ name: 'A', attributes: ['fearsome'] }), orc({ gear: ['helmet'] }));
    return table.only('A', { type: 'move', path: charge(table).path }, 2, face).model('B').shaken;
  };
  expect([charged(5), charged(6)]).toEqual(['fresh', null]);
});

it('counts a web and fire breath as ranged attacks', () => {
  const item = 'potion-of-arrow-turning';
  const beast = orc({ attributes: ['web', 'fire-breath'] });
  const proof = () =>
    field(hero('knight', { gear: [item] }), beast)
      .act('A', { type: 'use', item })
      .act('', END);
  const unharmed = { vit: 7, shaken: null };
  expect(proof().only('B', WEB).model('A')).toMatchObject(unharmed);
  const table = proof();
  expect(table.only('B', { type: 'breathe', at: table.model('A').at }, 10, 1).model('A')).toMatchObject(unharmed);
  const helmed = field(hero('knight', { gear: ['helm-of-wardship'] }), beast).act('', END);
  expect(helmed.only('B', WEB, 1).model('A')).toMatchObject(unharmed);
});

it('allows no move between a circlet’s two spells', () => {
  const mage = () => field(hero('mage', { spells: ['icy-breath', 'teleport'], gear: ['circlet-of-incantation'] }));
  const step = (table) => table.only('A', { type: 'move', path: [table.model('A').at + 1] });
  expect(step(mage().only('A', ICE, 2)).why('A', ICE)).toMatch(/already acted/);
  expect(step(mage()).only('A', ICE, 2).why('A', ICE)).toBeUndefined();
});

it('makes a flier land before it attacks with a spell', () => {
  const table = field(orc({ name: 'A', attributes: ['fly', 'mage'], spells: ['icy-breath'] }));
  expect(table.why('A', ICE)).toBeUndefined();
  table.only('A', { type: 'move', path: [table.model('A').at + 1], aloft: true });
  expect(table.why('A', ICE)).toMatch(/must land/);
});

it('drops a repulsed monster into an open pit', () => {
  const table = field(hero('knight')).act('', END);
  table.only('B', charge(table, 'B', 'A'), 2, 10);
  const pit = { kind: 'pit', at: table.state.pending.to } as const;
  table.state.crawl = { ...table.state.crawl, traps: [pit] };
  markTrap(table.state, pit, 'armed');
  expect(table.only('A', { type: 'repulse', push: true }, 5, 6).model('B')).toMatchObject({ at: pit.at, vit: 8 });
});

it('empties the villain’s chest when its fall wins the crawl, but not a locked one', () => {
  const key = [
    { stance: 'relaxed', monsters: [orc({ at: [3, 2], stats: { vit: 1 } })] },
    { chest: { at: [5, 1], gold: 20, items: ['key-of-opening'] } },
    { chest: { at: [5, 3], gold: 300, lock: 'light' } },
  ];
  const map = { rows: new Array(5).fill('.......'), start: [2, 2] };
  const table = crawl(hero('knight'), { map, key }, { goal: { slay: 'B' } }).act('A', HIT, 10, 1);
  expect(table.state).toMatchObject({ gold: 20, outcome: { winner: 0 } });
  expect(table.model('A').sheet.gear).toContain('key-of-opening');
});

it('has a monster behind a portcullis step out of the line of fire', () => {
  const rows = ['##########', '#...#....#', '#........#', '#...#....#', '##########'];
  const map = { rows, start: [1, 2], doors: [{ at: [4, 2], kind: 'portcullis' }] };
  const table = crawl(hero('ranger'), { map, key: [{ stance: 'relaxed', monsters: [orc({ at: [5, 2] })] }] });
  const shot = { type: 'shoot', target: 'B', weapon: 'bow' };
  expect(table.why('A', shot)).toBeUndefined();
  table
    .act('', END)
    .act('', nextFor(table.view(), table.model('B')))
    .act('', END);
  expect(table.why('A', shot)).toMatch(/out of sight/);
});

it('stocks each difficulty more heavily than the last, and by the book with about 500 points', () => {
  const party = (['knight', 'barbarian', 'ranger', 'mage'] as const).map((each) => heroSheet(newHero(each)));
  const seeds = [0, 1, 2, 3, 4, 5, 6, 7];
  const [gentle, book, grim] = DIFFICULTIES.map((difficulty) => {
    const campaign = { difficulty, crawls: 0, wins: 0, chapters: 0 };
    const groups = seeds.flatMap(
      (seed) => generateCrawl((key) => seededDice(`${seed} ${key}`), campaign, party).groups,
    );
    return groups.flatMap(({ members }) => members).reduce((sum, { sheet }) => sum + pointsOf(sheet), 0) / seeds.length;
  });
  expect(book).toBeGreaterThan(gentle * 1.2);
  expect(grim).toBeGreaterThan(book * 1.2);
  expect(Math.abs(book - 500)).toBeLessThan(50);
});
