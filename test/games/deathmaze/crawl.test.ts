import { describe, expect, it } from 'vitest';
import { playOut } from '../../../src/core/match.ts';
import { readScenario } from '../../../src/formats/scenario.ts';
import { beside, chitAt, destinations, WAYS } from '../../../src/games/deathmaze/crawl/maze.ts';
import { STAND_IN_DOCUMENT } from '../../../src/games/deathmaze/data/stand-ins.ts';
import { deathmaze } from '../../../src/games/deathmaze/index.ts';
import { builtInScenario } from '../../../src/server/built-in-scenarios.ts';
import { documentOf, hero, heroes, Table } from './kit.ts';

const crawl = (party = heroes(4), more = {}) => new Table(party, [], { place: 'maze', ...more });
const east = { type: 'go', to: [1, 0] };
/** A room with two doors opposite: the chit, and the way that it lies. */
const ROOM = [31, 1];
const wounds = (table) => table.state.party.map((adventurer) => adventurer.wounds);

describe('a thousand crawls by the tactician', () => {
  const { scenario } = builtInScenario('deathmaze-crawl');
  const bots = [deathmaze.bots.tactician, deathmaze.bots.tactician];
  const play = () => Array.from({ length: 1000 }, (_, seed) => playOut(deathmaze.rules, scenario, bots, String(seed)));

  it('never overlap, mismatch or cut off the stairs, and are won 25% to 75% of the time', () => {
    const games = play();
    for (const { chits, at } of games.map(({ state }) => state.crawl)) {
      const matches = (chit, way) => {
        const other = chitAt(chits, beside(chit.at, way));
        return !other || [chit.kind, other.kind].includes('rubble') || other.edges[(way + 2) % 4] === chit.edges[way];
      };
      expect(new Set(chits.map((chit) => chit.at.join())).size).toBe(chits.length);
      expect(chits.every((chit) => WAYS.every((way) => matches(chit, way)))).toBe(true);
      expect(destinations(chits, at).some(({ chit }) => chit?.kind === 'entrance')).toBe(true);
    }
    const wins = games.filter(({ outcome }) => outcome.winner === 0).length;
    expect(wins).toBeGreaterThanOrEqual(250);
    expect(wins).toBeLessThanOrEqual(750);
    expect(games.filter(({ outcome }) => outcome.unfinished)).toEqual([]);
  });
});

describe('the maze', () => {
  it('refuses a place that no exit leads to', () => {
    expect(crawl().refusal({ type: 'go', to: [1, 1] })).toBe('No way leads there.');
  });

  it('lays rubble where no chit is left to fit', () => {
    const chits = Object.fromEntries(Object.keys(STAND_IN_DOCUMENT.chits).map((kind) => [kind, 0]));
    const table = crawl(heroes(4), { charts: { chits } }).act(east);
    expect(table.state.crawl).toMatchObject({ at: [0, 0], chits: [{}, { kind: 'rubble' }] });
  });

  it('has monsters in a new room on 3, but only on 1 when the party comes back', () => {
    expect(crawl().act(east, ...ROOM, 2, 3, 1, 1, 1, 1, 1).state.fight.monsters[0].kind).toBe('vampire');
    const table = crawl()
      .act(east, ...ROOM, 2, 4)
      .act({ type: 'go', to: [0, 0] }, 2)
      .act(east, 2);
    expect(table.state.fight).toBeNull();
  });
});

describe('traps', () => {
  it.each([
    ['an arrow', [1, 5], [1, 0, 0, 0]],
    ['a poisoned arrow', [2, 5, 3], [4, 0, 0, 0]],
    ['a poisoned arrow that misses', [2, 4], [0, 0, 0, 0]],
    ['gas', [3, 2], [2, 0, 0, 0]],
    ['a blast', [4], [1, 1, 1, 1]],
    ['oil', [5], [1, 0, 0, 0]],
    ['two at once', [6, 4, 5], [2, 1, 1, 1]],
  ])('%s', (_, faces, expected) => {
    expect(wounds(crawl().act(east, ...ROOM, 1, ...faces, 6))).toEqual(expected);
  });

  it('are disarmed by a thief on 4, and spring on the thief on 5', () => {
    const party = [...heroes(3), hero('T', { class: 'thief' })];
    expect(wounds(crawl(party).act(east, ...ROOM, 1, 4, 6))).toEqual([0, 0, 0, 0]);
    expect(wounds(crawl(party).act(east, ...ROOM, 1, 5, 5, 6))).toEqual([0, 0, 0, 1]);
  });
});

describe('after a fight', () => {
  const beatTroll = (table, ...treasure) => table.act(east, ...ROOM, 2, 1, 2, 3, 1, 2).round(6, ...treasure);
  const party = heroes(4, { magic: [9], experience: 45 });

  it('shares bezants and offers a magic weapon', () => {
    const table = beatTroll(crawl(party), 1, 2, 3, 4, 2);
    expect(table.state.party.map(({ bezants }) => bezants)).toEqual([18, 18, 17, 17]);
    table.act({ type: 'take', figure: 'H2', slot: 1 });
    expect(table.figure('H2').arms[1]).toEqual({ weapon: 'ax', bonus: 1 });
  });

  it('lets experience be spent, and a potion be drunk', () => {
    const table = beatTroll(crawl(party), 2, 3, 1, 1).act({ type: 'train', figure: 'H1', weapon: 'bow' });
    expect(table.figure('H1')).toMatchObject({ experience: 1, earned: 6, skills: { bow: 1 } });
    expect(table.refusal({ type: 'train', figure: 'H1' })).toBe('Training costs 50 experience, and H1 has 1.');
    expect(table.act({ type: 'train', figure: 'H2' }).figure('H2').woundPoints).toBe(8);
    table.figure('H3').wounds = 5;
    expect(table.act({ type: 'drink', figure: 'H3' }, 3).figure('H3').wounds).toBe(2);
    expect(table.refusal({ type: 'drink', figure: 'H3' })).toBe('The party has no potion.');
  });

  it.each([
    [6, 0],
    [7, null],
  ])('leaving with 6 experience against a goal of %i makes the winner %s', (experience, winner) => {
    const table = beatTroll(crawl(party, { goal: { experience, bezants: 8 } }), 2, 3, 1, 1);
    expect(table.act({ type: 'leave' }, 6).state.outcome.winner).toBe(winner);
  });
});

describe('a scenario', () => {
  const { combatResults } = STAND_IN_DOCUMENT;
  const read = (document) => () => readScenario(new TextEncoder().encode(JSON.stringify(document)), 'mine.json');
  const withSword = (sword) => ({ charts: { combatResults: { ...combatResults, sword } } });
  const faultsOf = (party, more) => {
    try {
      return read(documentOf(party, [{ monster: 'orc' }], more))() && '';
    } catch (error) {
      return error.faults.map(({ message }) => message).join('\n');
    }
  };

  it('plays by charts of its own', () => {
    const table = new Table(heroes(1), [{ monster: 'orc', woundPoints: 6 }], withSword({ 1: 4, '2+': 0 })).round(1, 2);
    expect(table.figure('Orc').wounds).toBe(4);
  });

  it.each([
    [{ '1-3': 0, '5+': 1 }, /sword column has no cell for a roll of 4/],
    [{ '1-3': 0, '4-9': 1 }, /sword column has no cell for a roll of 10/],
    [{ '1-4': 0, '4+': 1 }, /sword column has two cells for a roll of 4/],
    [{ '1-3': 0, '4+': 5 }, /4\+.*from 0 to 4/],
    [{ '1+': 0, often: 1 }, /sword column has a cell for "often"/],
    [undefined, /sword/],
  ])('is refused for the sword column %j', (sword, fault) => {
    expect(faultsOf(heroes(1), withSword(sword))).toMatch(fault);
  });

  it('is refused for an illegal party', () => {
    expect(faultsOf(heroes(1, { woundPoints: 9 }))).toMatch(/5 to 7 wound points, not 9/);
    expect(faultsOf(heroes(1, { skills: { sword: 1, bow: 1 } }))).toMatch(/1 point too many/);
    expect(faultsOf(heroes(3), { place: 'maze' })).toMatch(/4 to 6 adventurers, not 3/);
  });
});
