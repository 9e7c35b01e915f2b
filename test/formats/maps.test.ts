import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { fromDocument, generateDungeon, pointOf, regions, toDocument } from '../../src/dungeon/index.ts';
import { readMap, writeDungeonFile } from '../../src/formats/maps/index.ts';
import { writeUniversalVtt } from '../../src/formats/maps/vtt-writing.ts';
import { DONJON, TSV, VTT, WATABOU } from './map-samples.ts';

const read = (file) => readMap(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)), 'map.txt');
const drawn = (file) => toDocument(read(file).map);

it('reads a Watabou map, with its round room, and clips its water', () => {
  expect(drawn(WATABOU)).toMatchObject({
    rows: ['#...######', '.....#~..#', '.....S...<', '.....#...#', '#...###L##'],
    notes: [{ at: [2, 2], text: 'A bell.' }],
    start: [9, 2],
  });
  expect(read(WATABOU).summary).toEqual({
    format: 'watabou',
    floorCells: 33,
    doors: 2,
    secretDoors: 1,
    warnings: [expect.stringMatching(/^1 column/)],
  });
});

it('reads a donjon map by its own masks, and adds the bleed to doors but not to marks', () => {
  expect(drawn(DONJON)).toMatchObject({
    rows: ['#######', '#..####', '#..L.<#'],
    rooms: [{ key: '1', text: '3 x Rat', area: [[1, 1, 2, 2]] }],
    notes: [
      { at: [3, 2], text: 'Needle' },
      { at: [4, 2], text: 'Mushrooms' },
    ],
    start: [5, 2],
  });
});

it.each([TSV, TSV.replaceAll('\n', '\r\n').toLowerCase(), `\ufeff${TSV}`])(
  'reads donjon TSV without trimming it',
  (text) => {
    expect(drawn(text)).toMatchObject({
      rows: ['#####', '#..##', '#..S.', '#.##P', '#<##.'],
      rooms: [{ area: [[1, 1, 2, 2]] }],
      start: [1, 4],
    });
  },
);

it('reads Universal VTT from its origin, clipped, with walls and doors on edges', () => {
  expect(drawn(VTT)).toMatchObject({
    rows: ['....', '....', '....'],
    walls: [
      { from: [2, 0], to: [2, 1] },
      { from: [2, 2], to: [2, 3] },
    ],
    doors: [{ at: [2, 1], side: 'west', kind: 'door' }],
    picture: [{ area: [0, 0, 4, 3], image: 'data:image/png;base64,iVBORw0KGgo=' }],
  });
  expect(read(VTT).summary.warnings).toContainEqual(expect.stringMatching(/^1 door: left out/));
});

it('leaves no gap in a wall that runs through the middles of squares', () => {
  const diagonal = {
    ...VTT,
    portals: [],
    line_of_sight: [
      [
        { x: 10, y: 20 },
        { x: 13, y: 23 },
      ],
    ],
  };
  expect(regions(read(diagonal).map).length).toBeGreaterThan(1);
});

describe('written out and read again', () => {
  const thinWalled = fromDocument({
    rows: ['#......', '#......', '###S###', '...+...'],
    walls: [
      { from: [3, 0], to: [3, 1] },
      { from: [4, 1], to: [7, 1] },
    ],
    doors: [{ at: [3, 1], side: 'west', kind: 'locked' }],
  });
  const generated = [1, 2, 3, 4, 5].map((seed) => generateDungeon(seededDice(String(seed))));
  const structure = (map) => ({
    rock: map.rows.map((row) => row.replace(/[^#]/g, '.')),
    walls: toDocument(map).walls,
    doors: map.doors.map(({ at, side, kind }) => [...pointOf(at), side, kind].join()).sort(),
  });

  it.each([thinWalled, ...generated])('Universal VTT keeps the walls and doors', (map) => {
    expect(structure(read(writeUniversalVtt(map)).map)).toEqual(structure(map));
  });

  it.each([true, false])('a dungeon file keeps everything', (asJson) => {
    for (const imported of [WATABOU, DONJON, VTT].map(read)) {
      expect(toDocument(read(writeDungeonFile(imported, asJson)).map)).toEqual(toDocument(imported.map));
    }
  });
});

it.each([
  ['prose', 'Dear diary', /not a map that Tenfoot reads/],
  ['a strange square', TSV.replace('DPT', 'X'), /line 4: Column 5 holds "X"/],
  ['a vast room', { rects: [{ x: 0, y: 0, w: 1e9, h: 2 }] }, /at most 500 by 500/],
  ['a heap of rooms', { rects: new Array(100).fill({ x: 0, y: 0, w: 500, h: 500 }) }, /on top of each other/],
  ['no floor', { ...DONJON, cells: [[0]] }, /no floor/],
])('refuses %s', (_, file, message) => {
  expect(() => read(file)).toThrow(message);
});
