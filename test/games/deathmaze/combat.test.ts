import { describe, expect, it } from 'vitest';
import { lookUp } from '../../../src/games/deathmaze/charts.ts';
import { STAND_INS } from '../../../src/games/deathmaze/data/stand-ins.ts';
import { archer, cronks, hero, heroes, monster, Table } from './kit.ts';

/** Ones, which miss with every weapon used here. */
const misses = (count) => new Array(count).fill(1);
const pass = { type: 'pass' };
const place = (figure, row, box) => ({ type: 'place', figure, row, box });
const lastAttack = (table, name) => table.events.findLast((event) => event.attacker?.name === name);

describe('8.1 joining combat', () => {
  it('8.11 allows no backing out', () => {
    const table = new Table(heroes(4), cronks(1), { place: 'maze' });
    expect(table.refusal({ type: 'leave' })).toMatch(/time to fight/);
  });

  it('8.12 and 8.13 put the three with most wound points in front, in the order that the player chooses', () => {
    const table = new Table(
      heroes(3),
      [2, 6, 1, 5, 4].map((points) => monster('cronk', `W${points}`, points)),
    );
    expect(table.rows(table.state.fight)).toEqual(['W6 W5 W4', 'W2 W1']);
    expect(table.refusal({ type: 'swap', monster: 'W6', other: 'W2' })).toMatch(/front row/);
    expect(table.act({ type: 'swap', monster: 'W6', other: 'W4' }).targetsOf('H1')).toEqual(['W4']);
    table.round(...misses(6)).act(pass);
    expect(table.refusal({ type: 'swap', monster: 'W6', other: 'W4' })).toMatch(/taken their places/);
  });

  it('8.14 puts two monsters both in front', () => {
    const table = new Table(heroes(3), cronks(2));
    expect(table.rows(table.state.fight)).toEqual(['C1 C2 -', '']);
  });
});

describe('8.2 the sequence', () => {
  it('8.21 to 8.25 run party, monsters, party reorganization, monster reorganization', () => {
    const table = new Table([...heroes(3), archer('A')], [...cronks(3, 1), monster('orc', 'Orc', 1)]);
    table.act({ type: 'aim', figure: 'A', target: 'C3' }).round(4, 1, 1, 1, 1, 1, 1, 1);
    table.act(place('H1', 1, 0));
    const story = table.events.slice(2).map((event) => (event.attacker ?? event.figure).name);
    expect(story).toEqual(['H1', 'C1', 'H2', 'H3', 'A', 'C2', 'C3', 'Orc', 'H1', 'Orc']);
    expect(table.state.step).toBe('orders');
  });

  it('8.22 and 8.23 leave idle those behind who have no bow', () => {
    const table = new Table(
      [...heroes(4), ...heroes(2).map((_, index) => hero(`X${index}`)), archer('Third')],
      cronks(4),
    );
    expect(table.refusal({ type: 'aim', figure: 'H4', target: 'C1' })).toMatch(/only a bow or a throwing dagger/);
    expect(table.refusal({ type: 'aim', figure: 'Third', target: 'C1' })).toMatch(/first two rows/);
    expect(Object.keys(table.round(...misses(6)).attacks)).toEqual(['H1', 'H2', 'H3', 'C1', 'C2', 'C3']);
  });
});

describe('8.3 opponents', () => {
  it('example A, 8.31: each attacks its opposite number', () => {
    const table = new Table(heroes(3), cronks(3));
    expect(['H1', 'H2', 'H3'].map((name) => table.targetsOf(name))).toEqual([['C1'], ['C2'], ['C3']]);
    expect(table.round(...misses(6)).attacks).toMatchObject({ C1: 'H1', C2: 'H2', C3: 'H3' });
  });

  it.each([
    [3, 'H1'],
    [4, 'H2'],
  ])('example B, 8.32 and 8.33: on a %i the middle cronk attacks %s', (die, target) => {
    const table = new Table(heroes(2), cronks(3));
    expect([table.targetsOf('H1'), table.targetsOf('H2')]).toEqual([
      ['C1', 'C2'],
      ['C2', 'C3'],
    ]);
    expect(table.round(1, 1, 1, die, 1, 1).attacks).toMatchObject({ C1: 'H1', C2: target, C3: 'H2' });
  });

  it('example C: a lone hero may attack any of three, and all attack him', () => {
    const table = new Table(heroes(1), cronks(3));
    expect(table.targetsOf('H1')).toEqual(['C1', 'C2', 'C3']);
    expect(table.round(...misses(4)).attacks).toMatchObject({ C1: 'H1', C2: 'H1', C3: 'H1' });
  });

  it('example C reversed: the lone cronk attacks the middle hero', () => {
    expect(new Table(heroes(3), cronks(1)).round(...misses(4)).attacks).toEqual({
      H1: 'C1',
      H2: 'C1',
      H3: 'C1',
      C1: 'H2',
    });
  });

  it('covers the other shapes of the front rows', () => {
    const targets = (party, monsters) =>
      heroes(party).map(({ name }) => new Table(heroes(party), cronks(monsters)).targetsOf(name).join());
    expect([targets(3, 2), targets(2, 2), targets(2, 1), targets(1, 2), targets(1, 1)]).toEqual([
      ['C1', 'C1,C2', 'C2'],
      ['C1', 'C2'],
      ['C1', 'C1'],
      ['C1,C2'],
      ['C1'],
    ]);
    expect(new Table(heroes(3), cronks(2)).round(1, 1, 1, 3, 1, 4, 1).attacks).toMatchObject({ C1: 'H1', C2: 'H3' });
    expect(new Table(heroes(2), cronks(1)).round(1, 1, 6, 1).attacks).toMatchObject({ C1: 'H2' });
  });

  it('8.34 lets the second row shoot at any monster in front', () => {
    expect(new Table([...heroes(3), archer('A')], cronks(4)).targetsOf('A')).toEqual(['C1', 'C2', 'C3']);
  });

  it.each([
    [3, 2, 'H1'],
    [3, 3, 'H2'],
    [3, 4, 'H2'],
    [3, 5, 'H3'],
    [2, 3, 'H1'],
    [2, 4, 'H2'],
  ])('8.35: against %i in front, a bow behind rolls %i and shoots %s', (party, die, target) => {
    const table = new Table(heroes(party), [...cronks(3), monster('goblin', 'G', 1)]);
    expect(table.round(...misses(6), die, 1).attacks.G).toBe(target);
  });

  it('8.35: against one in front, the bow needs no die', () => {
    expect(new Table(heroes(1), [...cronks(3), monster('goblin', 'G', 1)]).round(...misses(5)).attacks.G).toBe('H1');
  });
});

describe('8.4 attacking', () => {
  it('8.41 makes changing weapons free before the fight, and cost the attack during it', () => {
    const table = new Table(heroes(1), cronks(1)).act({ type: 'change', figure: 'H1' }).round(1, 1);
    expect(lastAttack(table, 'H1').column).toBe('bow');
    table.act({ type: 'change', figure: 'H1' }).round(1).round(1, 1);
    expect(lastAttack(table, 'H1').column).toBe('sword');
  });

  it('8.42 settles targets first, so a blow at the dead is lost', () => {
    const table = new Table([...heroes(3), archer('A')], cronks(3, 1));
    table.act({ type: 'aim', figure: 'A', target: 'C1' }).round(4, 1, 1, 1, 1);
    expect(table.events).toContainEqual({ type: 'wasted', figure: expect.objectContaining({ name: 'A' }) });
  });

  it('8.43 and 8.45 add skill and magic, and tally the wounds', () => {
    const table = new Table(heroes(1, { skills: { sword: 1 }, magic: [3] }), cronks(1));
    expect(table.round(6, 1).figure('C1').wounds).toBe(2);
    expect(table.round(5, 1).figure('C1').wounds).toBe(3);
  });

  it('8.44 reads a bonus on the monster column, and a weapon on its own', () => {
    const table = new Table(heroes(2), [monster('vampire', 'V'), monster('orc', 'Orc')]).round(1, 1, 4, 4);
    expect([table.figure('H1').wounds, table.figure('H2').wounds]).toEqual([3, 1]);
  });

  it('8.44 has a monster shoot from behind and strike in front, losing no attack', () => {
    const table = new Table(heroes(1), [...cronks(3, 1), monster('orc', 'Orc', 1)]).round(4, 1, 1, 1);
    expect(lastAttack(table, 'Orc').column).toBe('bow');
    expect(lastAttack(table.round(1, 1, 1, 1), 'Orc').column).toBe('sword');
  });

  it('8.46 removes the dead at once, and leaves the gap until reorganization', () => {
    const table = new Table(heroes(3), cronks(4, 1)).round(1, 4, 1, 1, 1);
    expect(table.rows(table.state.fight)).toEqual(['C1 - C3', 'C4']);
    expect(table.attacks).toMatchObject({ C1: 'H1', C3: 'H3' });
  });

  it('8.47 spends a thrown dagger until the fight ends, and readies the other weapon for nothing', () => {
    const thrower = hero('T', { weapons: ['throwing-dagger', 'throwing-dagger'] });
    const table = new Table([...heroes(3), thrower], cronks(1, 1));
    table
      .round(...misses(5))
      .act(pass)
      .round(...misses(5))
      .act(pass);
    expect(table.refusal({ type: 'aim', figure: 'T', target: 'C1' })).toBe('T has no weapon left.');
    expect(
      table
        .round(6)
        .figure('T')
        .arms.filter(({ thrown }) => !thrown),
    ).toHaveLength(2);
  });
});

describe('8.5 reorganization', () => {
  it('8.51 fills one gap with the nearest monster', () => {
    const table = new Table(heroes(3), cronks(6, 1)).round(1, 1, 4, 1, 1).act(pass);
    expect(table.rows(table.state.fight)).toEqual(['C1 C2 C6', 'C4 C5']);
  });

  it.each([
    [3, 'C1 C4 C3'],
    [4, 'C1 C5 C3'],
  ])('8.51 rolls between two as near: %i gives %s', (die, front) => {
    const table = new Table(heroes(3), cronks(5, 1)).round(1, 4, 1, 1, 1).act(pass, die);
    expect(table.rows(table.state.fight)[0]).toBe(front);
  });

  it('8.51 rolls between two gaps, and fills only one', () => {
    const table = new Table(heroes(3), cronks(6, 1)).round(4, 1, 4, 1).act(pass, 6);
    expect(table.rows(table.state.fight)).toEqual(['- C2 C6', 'C4 C5']);
  });

  it('8.52 allows shifts that pass nobody, then one move, straight or diagonal', () => {
    const table = new Table(heroes(5), cronks(1)).round(...misses(4));
    expect(table.refusal(place('H1', 0, 1))).toMatch(/Nobody can pass/);
    expect(table.refusal(place('H4', 1, 2))).toMatch(/Nobody can pass/);
    expect(table.refusal(place('H4', 0, 0))).toMatch(/three at most/);
    expect(table.refusal(place('H1', 1, 2))).toMatch(/straight or diagonally/);
    expect(table.refusal(place('H1', 2, 0))).toMatch(/one row at a time/);
    expect(table.act(place('H5', 1, 2)).state.step).toBe('party-reorganization');
    expect(table.act(place('H1', 1, 1)).rows()).toEqual(['- H2 H3', 'H4 H1 H5']);
    expect(table.state.step).toBe('orders');
  });

  it('8.52 lets neither of two in front fall back, and 8.53 draws them together', () => {
    const table = new Table(heroes(4), cronks(3)).round(...misses(6)).act(place('H2', 1, 0));
    expect([table.targetsOf('H1'), table.targetsOf('H3')]).toEqual([
      ['C1', 'C2'],
      ['C2', 'C3'],
    ]);
    expect(table.round(...misses(6)).refusal(place('H1', 1, 2))).toMatch(/fewer than three/);
  });

  it('8.24 and 8.52 force a move when one is left in front', () => {
    const frail = heroes(2, { woundPoints: 1, custom: true });
    const table = new Table([...frail, hero('H3'), hero('H4'), hero('H5')], cronks(3)).round(1, 1, 1, 6, 6, 1);
    expect(table.rows()[0]).toBe('- - H3');
    expect(table.refusal(pass)).toMatch(/must join the front row/);
    expect(table.refusal(place('H4', 2, 0))).toMatch(/must join the front row/);
    expect(table.act(place('H4', 0, 0)).rows()).toEqual(['H4 - H3', '- H5 -']);
  });

  it('closes up at once a row that empties', () => {
    const table = new Table(heroes(3), cronks(4, 1)).round(4, 4, 4, 1);
    expect(table.attacks.C4).toBe('H2');
  });
});

it('8.6 gives three adventurers 18 experience each for skeletons of 2, 3 and 4', () => {
  const skeletons = [2, 3, 4].map((points) => monster('skeleton', `S${points}`, points));
  const table = new Table(heroes(3, { magic: [9] }), skeletons).round(6, 6, 6);
  expect(table.state.party.map(({ experience }) => experience)).toEqual([18, 18, 18]);
  expect(table.state.outcome.winner).toBe(0);
});

it('8.6 shares among the living only, rounding down', () => {
  const party = [hero('H1', { woundPoints: 1, custom: true }), ...heroes(5).slice(1)];
  const table = new Table(party, cronks(3, 1)).round(1, 4, 4, 6).act(pass).round(4);
  expect(table.state.party.map(({ experience }) => experience)).toEqual([0, 4, 4, 4, 4]);
});

it.each([
  ['dagger', '0 0 1 1 1 1 2 2 2 3 3 4 4 4'],
  ['bow', '0 0 1 1 1 1 2 2 2 3 3 4 4 4'],
  ['throwing-dagger', '0 0 0 1 1 1 1 2 2 2 3 3 4 4'],
  ['sword', '0 1 1 1 1 2 2 2 3 3 4 4 4 4'],
  ['hammer', '0 1 1 1 1 2 2 3 3 4 4 4 4 4'],
  ['ax', '0 1 1 1 1 2 2 2 3 4 4 4 4 4'],
  ['monster', '0 0 0 1 1 1 1 2 2 2 3 4 4 4'],
])('8.7 has the stand-in %s column', (column, wounds) => {
  const rolls = [3, 4, 5, 6, 9, 10, 11, 12, 13, 14, 15, 16, 17, 30];
  expect(rolls.map((roll) => lookUp(STAND_INS.combatResults[column], roll)).join(' ')).toBe(wounds);
});

it('8.8 and 8.9 arm an evil hero with a sword and a die of skill', () => {
  const table = new Table(heroes(1), [{ monster: 'evil-hero' }], {}, [2, 5]).round(1, 5);
  expect(table.figure('Evil hero').woundPoints).toBe(8);
  expect(lastAttack(table, 'Evil hero')).toMatchObject({ column: 'sword', modifiers: [{ value: 5 }], wounds: 2 });
});

it('fights on until an adventurer is in danger', () => {
  const table = new Table(heroes(1), [monster('vampire', 'V')]).act({ type: 'fight-on' }, 1, 1, 1, 1, 1, 1);
  expect(table.figure('H1').wounds).toBe(6);
  expect(table.match.next().kind).toBe('prompt');
});
