import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/core/dice/seeded.ts';
import { playOut } from '../../../src/core/match.ts';
import { cellAt, distance, generateDungeon, toDocument } from '../../../src/dungeon/index.ts';
import { braveryTest } from '../../../src/games/cavern/checks.ts';
import { heroSheet, newHero } from '../../../src/games/cavern/heroes/hero.ts';
import { cavern } from '../../../src/games/cavern/index.ts';
import { creatureSheet, pointsOf } from '../../../src/games/cavern/sheet.ts';
import { crawl, DOOR, hero, orc, rooms, sums } from './kit.ts';
import { faultsOfCrawl } from './soundness.ts';

const OPEN = { type: 'open', door: DOOR };
const SEARCH = { type: 'search' };
const west = (...columns) => ({ type: 'move', path: columns.map((x) => cellAt(x, 1)) });

describe('exploring', () => {
  const guarded = (stance) => rooms(hero('knight'), [{ room: 'far', stance, monsters: [orc({ at: [8, 1] })] }]);

  it('shows nothing behind a door until it opens', () => {
    const table = guarded('relaxed');
    expect(JSON.stringify(table.view())).not.toMatch(/orc/i);
    expect(table.view().map.rows[2].trimEnd()).toBe(' ....');
    expect(table.act('A', OPEN).state).toMatchObject({ phase: 'encounter', half: 0 });
  });
  it('rolls against the alert for the first half', () => {
    expect([6, 5].map((face) => guarded('alert').act('A', OPEN, face).state.half)).toEqual([0, 1]);
  });
  it('listens once', () => {
    const table = guarded('alert').act('A', { type: 'listen', door: DOOR }, 6);
    expect(table.log()).toContain('harsh voices');
    expect(table.why('A', { type: 'listen', door: DOOR })).toMatch(/already/);
  });
  it('tells a failed search just as an empty one, and allows two', () => {
    const table = rooms(hero('knight')).act('A', SEARCH, 5);
    expect(table.events.at(-1)).toEqual({ type: 'search', who: expect.anything(), traps: [], doors: 0 });
    expect(table.act('A', SEARCH, 6).view().map.doors).toHaveLength(2);
    expect(table.why('A', SEARCH)).toMatch(/twice/);
  });
  it('brings a wandering monster, which strikes first, on a 1', () => {
    expect(rooms(hero('knight')).act('A', SEARCH, 1).state).toMatchObject({ phase: 'encounter', half: 1 });
  });
  it.each([
    [[7, 8], 0],
    [[8, 8, 3], 12],
    [[8, 9, 3], 18],
    [[9, 9, 3], 24],
    [[9, 10, 3], 30],
  ])('reads %j on the treasure table', (faces, gold) => {
    const table = rooms(hero('knight')).act('A', { type: 'loot' }, ...faces);
    expect(table.state.gold).toBe(gold);
    expect(table.why('A', { type: 'loot' })).toMatch(/has been searched/);
  });
  it('reads a thief’s 21 as a magic item', () => {
    expect(rooms(hero('thief')).act('A', { type: 'loot' }, 10, 10, 1, 1).model('A').sheet.gear).toContain(
      'boots-of-swift-moving',
    );
  });
  it('allows two tries at picking a lock, and then force', () => {
    const table = rooms(hero('knight'), [], {}, 'L').act('A', OPEN);
    const [pick, force] = [
      { ...OPEN, type: 'pick' },
      { ...OPEN, type: 'force' },
    ];
    expect(table.act('A', pick, 5).act('A', pick, 5).why('A', pick)).toMatch(/only forced/);
    expect(table.act('A', force, 3).why('A', force)).toBeUndefined();
    expect(table.act('A', force, 4).log()).toMatch(/breaks it open[^\n]*$/);
    expect(table.why('A', force)).toBe('That door is open.');
  });
  it.each([
    ['pit', [5, 6], 5],
    ['dart', [7, 2], 6],
    ['block', [6], 4],
  ])('stops a hero on a %s', (kind, faces, vit) => {
    const table = rooms(hero('knight'), [{ trap: { at: [3, 1], kind } }]);
    expect(table.view().findings.traps).toEqual([]);
    expect(table.act('A', west(3, 2, 1), ...faces).model('A')).toMatchObject({ at: cellAt(3, 1), vit });
  });
  it('disarms a dart, and jumps a pit', () => {
    const found = (kind) => rooms(hero('knight'), [{ trap: { at: [3, 1], kind } }]).act('A', SEARCH, 6);
    expect(
      found('dart')
        .act('A', { type: 'disarm', at: cellAt(3, 1) }, 6)
        .act('A', west(3)).state.record.tallies.m1.points,
    ).toBe(3);
    expect(
      [6, 5].map(
        (face) =>
          found('pit')
            .act('A', { type: 'jump', to: cellAt(2, 1) }, face)
            .model('A').at,
      ),
    ).toEqual([cellAt(2, 1), cellAt(4, 1)]);
  });
  it('lets a rope or an acrobat save a fall', () => {
    const falls = (who, ...faces) =>
      rooms(who, [{ trap: { at: [3, 1], kind: 'pit' } }])
        .act('A', west(3), ...faces)
        .log();
    expect(falls(hero('knight', { gear: ['rope'] }), 5)).toContain('leaps clear');
    expect(falls(hero('thief', { advances: ['acrobat'] }), 5, 6)).toContain('leaps clear');
  });
  it('slows all but the amphibious in water', () => {
    const wades = (who) =>
      crawl(who, { map: { rows: new Array(4).fill('.~~~~~..'), start: [0, 1] }, key: [] }, { goal: { gold: 1 } }).why(
        'A',
        west(1, 2, 3),
      );
    expect(wades(hero('knight'))).toMatch(/takes 6/);
    expect(wades(orc({ name: 'A', attributes: ['amphibious'] }))).toBeUndefined();
  });
  it('wakes an unconscious hero with a potion, and talks', () => {
    const table = rooms(
      [hero('knight', { gear: ['healing-potion'] }), hero('mage', { name: 'C' })],
      [{ person: { name: 'Ned', at: [3, 2], says: 'Take it.', gives: { gold: 5 } } }],
    );
    table.model('C').vit = 0;
    expect(table.act('A', { type: 'give', item: 'healing-potion', target: 'C' }).model('C').vit).toBe(2);
    expect(table.act('A', { type: 'talk', at: cellAt(3, 2) }).state.gold).toBe(5);
  });
});

describe('a non-player character who joins', () => {
  const hob = (joins = { monster: 'brigand-veteran', gear: ['sword'] }) => ({
    name: 'Hob',
    at: [3, 2],
    says: 'Hi.',
    joins,
  });
  const joined = (knight = hero('knight')) =>
    rooms(knight, [{ person: hob() }]).act('A', { type: 'talk', at: cellAt(3, 2) });

  it('marches with the party, and stays behind when it goes to town', () => {
    const table = joined();
    for (const to of [cellAt(5, 1), cellAt(6, 1), cellAt(8, 3)]) table.act('', { type: 'march', to });
    expect(distance(table.model('Hob').at, table.model('A').at)).toBe(1);
    expect(cavern.fates(table.state).map(({ figure }) => figure?.gold)).toEqual([100, undefined]);
    table.carryOn();
    expect(table.state.models.map(({ name }) => name)).toEqual(['A']);
  });
  it('is led by a hero with four advancements', () => {
    const table = joined(hero('knight', { advances: ['mel', 'mel', 'vit', 'vit'] }));
    expect(sums(braveryTest(table.state, table.model('Hob')))).toEqual({ BRA: 4, 'Led by A': 1 });
  });
  it('carries the fallen out, and does not go on alone', () => {
    const table = joined();
    table.model('A').vit = 0;
    expect(table.act('', { type: 'march', to: cellAt(1, 3) }).state.outcome).toMatchObject({ winner: null });
    expect(table.model('A')).toBeDefined();
  });
  it('cannot be a hero', () => {
    expect(() => rooms(hero('knight'), [{ person: hob({ class: 'mage' }) }])).toThrow(/needs a .*monster/);
  });
});

describe('heroes', () => {
  it('costs the book’s two example profiles', () => {
    expect(pointsOf(heroSheet(newHero('knight')))).toBe(35);
    expect(pointsOf(creatureSheet('goblin-chieftain', ['shield', 'leather-jerkin', 'mace']))).toBe(42);
    expect([cavern.catalog.monsters.length, cavern.catalog.items.length]).toEqual([63, 19]);
  });
  it.each([
    [{ class: 'mage', race: 'dwarf' }, /dwarf cannot be a mage/],
    [{ class: 'cleric', gear: ['sword'] }, /cannot use the Sword/],
    [{ class: 'knight', gear: ['hauberk', 'brigandine'] }, /Only one suit/],
    [{ class: 'knight', advances: ['spe', 'spe'] }, /SPE cannot pass 6/],
    [{ class: 'mage', spells: ['teleport'] }, /starts with 2 spells/],
  ])('refuses %j', (figure, reason) =>
    expect(cavern.figureSchema.safeParse(figure).error.issues[0].message).toMatch(reason),
  );

  it('walks to the goal, is paid, shops, advances and sets out again', () => {
    const table = rooms([hero('knight', { experience: 21 }), hero('mage', { name: 'C' })]);
    for (const to of [cellAt(5, 1), cellAt(6, 1), cellAt(8, 3)]) table.act('', { type: 'march', to });
    expect(table.state).toMatchObject({ gold: 100, outcome: { winner: 0, canCarryOn: true } });
    expect(cavern.fates(table.state)[0].figure).toMatchObject({ gold: 50, experience: 25 });
    table.carryOn();
    expect(table.why('C', { type: 'buy', item: 'shield' })).toMatch(/mage cannot use/);
    expect(table.why('A', { type: 'buy', item: 'hauberk' })).toMatch(/costs 150 gs/);
    for (let count = 0; count < 4; count++) table.act('C', { type: 'buy', item: 'healing-potion' });
    expect(table.why('C', { type: 'buy', item: 'healing-potion' })).toMatch(/only 4 potions/);
    expect(table.state.gold).toBe(40);
    expect(
      table.act('A', { type: 'advance' }, 6).act('A', { type: 'choose', choice: 'mel' }).model('A').sheet.stats.mel,
    ).toBe(4);
    table.dice.add(10);
    expect(table.only('', { type: 'set-out' }).state.quest.chapter).toMatch(/part 1 of 3/);
  });
  it('replaces a fallen hero at once', () => {
    const table = rooms([hero('knight'), hero('mage', { name: 'C' })], [{ trap: { at: [3, 1], kind: 'dart' } }]);
    Object.assign(table.state, { vacancies: 1, pending: { kind: 'recruit', side: 0 } });
    expect(table.why('', { type: 'recruit', hero: { class: 'knight', gear: ['plate-armour'] } })).toMatch(/kit/);
    expect(table.act('', { type: 'recruit', hero: { name: 'New', class: 'thief' } }).model('New').vit).toBe(6);
  });
});

describe('generated crawls', () => {
  const { rules, bots, scenarioSchema, generators } = cavern;
  const ends = (document, seed) =>
    playOut(rules, scenarioSchema.parse(document), [bots.tactician, bots.tactician], seed).outcome;

  it('are connected and can be completed', () => {
    expect(Array.from({ length: 30 }, (_, seed) => faultsOfCrawl(seed)).flat()).toEqual([]);
  });
  it('are written out as scenarios that play', () => {
    const written = JSON.parse(JSON.stringify(generators.dungeon.generate(seededDice('a'), {}).json));
    expect(ends(written, 'a').winner).not.toBeNull();
  });
  it('stock a bare map that names no rooms', () => {
    const { rows } = toDocument(generateDungeon(seededDice('bare'), { rooms: 6 }));
    const sides = [{ name: 'Heroes', figures: [{ class: 'knight', count: 4 }] }, { name: 'GM' }];
    expect(ends({ format: 1, game: 'cavern', sides, place: { rows } }, 'a').winner).not.toBeNull();
  });
});
