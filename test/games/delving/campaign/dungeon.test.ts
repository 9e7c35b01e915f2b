import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { regions } from '../../../../src/dungeon/index.ts';
import { delving, worthOf } from '../../../../src/games/delving/index.ts';
import { contentsFor, DUNGEON_ENCOUNTERS, tableFor } from '../../../../src/games/delving/data/encounters.ts';
import { RIVALS } from '../../../../src/games/delving/data/themes.ts';
import { levelAt } from '../../../../src/games/delving/dungeon/edit.ts';
import { generateLevel } from '../../../../src/games/delving/dungeon/generate.ts';
import { restocked } from '../../../../src/games/delving/dungeon/restock.ts';
import { looseTreasure } from '../../../../src/games/delving/dungeon/stock.ts';
import { musterBand, rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { table } from '../kit.ts';
import { ADA, inTown, ROWS } from './kit.ts';

const random = seededDice('dungeons');
const FACES = [1, 2, 3, 4, 5, 6];

describe('the tables', () => {
  it('covers every throw of Tables 2.4 and 2.6', () => {
    expect([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(contentsFor).join(' ')).toBe(
      'trapped-treasure trap lair monster empty empty empty monster lair treasure treasure',
    );
    expect([0, 1, 4, 9, 30].map((level) => FACES.map((face) => tableFor(level, face)).join(''))).toEqual([
      '111112',
      '111122',
      '223334',
      '455566',
      '666666',
    ]);
  });

  it('leads from every row of Table 2.7, and every rival, to real creatures', () => {
    expect(DUNGEON_ENCOUNTERS.map(({ length }) => length)).toEqual([20, 20, 20, 20, 20, 20]);
    for (const entry of new Set([...DUNGEON_ENCOUNTERS.flat(), ...RIVALS.flat()])) {
      expect(musterBand(random, rollBand(random, entry, { depth: 3 }))[0].hp, entry).toBeGreaterThan(0);
    }
  });

  it('leaves 700 sp a level, on average, in unguarded treasure', () => {
    const hoards = Array.from({ length: 400 }, () => looseTreasure(random, 2));
    expect(hoards.reduce((sum, { silver }) => sum + silver, 0) / 400 / 1400).toBeCloseTo(1, 1);
    expect(Math.min(...hoards.map(worthOf))).toBeGreaterThanOrEqual(40);
  });
});

it('makes places: a set piece, two rivals, a line for each room, and something to meddle with in about one in five', () => {
  const levels = Array.from({ length: 20 }, (_, index) => generateLevel(random, (index % 10) + 1, { name: '' }));
  const rooms = levels.flatMap((level) => Object.values(level.rooms));
  for (const level of levels) {
    expect(Object.values(level.rooms).filter(({ setPiece }) => setPiece)).toHaveLength(1);
    expect(new Set(level.rivals).size).toBe(2);
  }
  expect(rooms.every(({ description }) => description.length > 20)).toBe(true);
  expect(rooms.filter(({ feature }) => feature).length / rooms.length).toBeCloseTo(0.2, 1);
});

it('draws the undercroft as fourteen separate rooms, all of them within reach', () => {
  const { map } = generateLevel(random, 1, { name: '', authored: 'undercroft' });
  expect(regions(map)).toHaveLength(1);
  expect(map.rooms).toHaveLength(14);
  expect(
    Math.max(...map.rooms.map(({ area }) => area.reduce((sum, [, , width, height]) => sum + width * height, 0))),
  ).toBeLessThan(45);
});

it('makes a level the same whenever it is reached', () => {
  const [early, late] = [inTown(), inTown()];
  levelAt(late, 'home', 1);
  expect(levelAt(late, 'home', 3)).toEqual(levelAt(early, 'home', 3));
});

it('refills cleared rooms while the party is away, and not before', () => {
  const level = generateLevel(random, 1, { name: '' });
  const rooms = Object.fromEntries(
    Object.entries(level.rooms).map(([key, room]) => [key, { ...room, occupants: undefined }]),
  );
  const cleared = { ...level, rooms, traps: [], caches: [], visited: 1 };
  const lodgers = (day) =>
    FACES.flatMap(() => Object.values(restocked(random, cleared, day).rooms)).filter(({ occupants }) => occupants)
      .length;
  expect(lodgers(1)).toBe(0);
  expect(lodgers(60)).toBeGreaterThan(5);
});

it('takes a bare dungeon document as the place, and says where one is faulty', () => {
  const sides = [{ name: 'Party', figures: [ADA] }, { name: 'Referee' }];
  const game = table({ place: { rows: ['#######', '#..+..#', '#..#..#', '#######'] }, sides });
  game.act({ type: 'set-out', depth: 1 });
  expect(game.view('referee').place.map.stairs.map(({ leads }) => leads)).toEqual(['up', 'down']);
  const { error } = delving.scenarioSchema.safeParse({
    format: 1,
    game: 'delving',
    sides,
    place: { rows: ROWS, start: [99, 99] },
  });
  expect(error.issues[0].path.slice(0, 2)).toEqual(['place', 'start']);
});

it('writes out an encounter and a keyed level', () => {
  for (const kind of ['encounter', 'dungeon']) {
    const text = delving.generators[kind].generate(random, { level: 4 }).text().join('\n');
    expect(text).toMatch(/AC \d.*hp \d/);
    expect(text).not.toMatch(/undefined|NaN/);
  }
});
