import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { diff } from '../../src/core/patch.ts';
import {
  floorCells,
  fromDocument,
  generateDungeon,
  groundOf,
  isFrontier,
  knownMap,
  look,
  pathTo,
  regions,
  sight,
  unexplored,
  withDoor,
} from '../../src/dungeon/index.ts';

function knownFromCorner(document) {
  const map = fromDocument(document);
  return knownMap(map, look(map, unexplored(map), 0));
}

describe('the known map', () => {
  it('shows an unfound secret door, in a square or on an edge, as plain wall', () => {
    const plain = knownFromCorner({ rows: ['..###'] });
    expect(knownFromCorner({ rows: ['..S.>'] })).toEqual(plain);
    expect(knownFromCorner({ rows: ['....>'], doors: [{ at: [2, 0], side: 'west', kind: 'secret' }] })).toEqual(plain);
  });

  it('holds nothing from behind a door, nor that it is locked', () => {
    const furnished = {
      rows: ['..L~>'],
      rooms: [{ key: '1', at: [0, 0], text: 'A trap' }],
      notes: [{ at: [0, 0], text: 'Gold' }],
      goal: [4, 0],
    };
    expect(knownFromCorner(furnished)).toEqual(knownFromCorner({ rows: ['..+.#'] }));
  });

  it('shows a secret door once found, and a lock once tried', () => {
    const map = fromDocument({ rows: ['L.S.'] });
    const seen = look(map, unexplored(map), 1);
    expect(knownMap(map, seen).doors.map(({ kind }) => kind)).toEqual(['door']);
    const known = knownMap(map, withDoor(withDoor(seen, map.doors[0], 'tried'), map.doors[1], 'shut'));
    expect(known.doors.map(({ kind }) => kind)).toEqual(['locked', 'secret']);
    expect(isFrontier(groundOf(known), 2)).toBe(true);
  });

  it('gives only the pieces of the picture that have been reached', () => {
    const picture = [0, 3].map((x) => ({ area: [x, 0, 3, 1], image: `data:image/png;base64,${x}` }));
    expect(knownFromCorner({ rows: ['..+...'], picture }).picture).toEqual([picture[0]]);
  });

  it('has no gaps between the squares seen', () => {
    for (let seed = 0; seed < 20; seed++) {
      const map = generateDungeon(seededDice(String(seed)), { style: 'caves', rooms: 6 });
      const known = knownMap(map, look(map, unexplored(map), map.goal));
      expect(regions({ ...known, rows: known.rows.map((row) => row.replaceAll('O', '.')) })).toHaveLength(1);
    }
  });

  it('is enough to explore by, and patches in small steps', () => {
    for (let seed = 0; seed < 6; seed++) {
      const map = generateDungeon(seededDice(String(seed)), { doors: ['door'], rooms: 6 });
      let [at, exploration] = [map.start, look(map, unexplored(map), map.start, 5)];
      for (;;) {
        const known = groundOf(knownMap(map, exploration));
        expect(sight(known, at, 5)).toEqual(expect.arrayContaining([...sight(groundOf(map, exploration), at, 5)]));
        const path = pathTo(known, at, (cell) => isFrontier(known, cell), { through: () => true });
        if (!path) break;
        const before = exploration;
        at = path[0];
        const door = map.doors.find((each) => each.at === at);
        exploration = look(map, door ? withDoor(exploration, door, 'open') : exploration, at, 5);
        expect(diff(before, exploration).length).toBeLessThan(15);
      }
      expect(floorCells(groundOf(knownMap(map, exploration)))).toEqual(floorCells(groundOf(map)));
    }
  });
});
