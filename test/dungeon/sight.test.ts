import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import {
  Canvas,
  cellAt,
  cellsIn,
  COMPASS,
  floorCells,
  fromDocument,
  groundOf,
  makeDoor,
  sees,
  sight,
  unexplored,
  withDoor,
} from '../../src/dungeon/index.ts';

function clutter(seed) {
  const random = seededDice(String(seed));
  const canvas = new Canvas(9, 8);
  const doors = [];
  for (const cell of cellsIn([[0, 0, 9, 8]])) {
    if (random.chance(0.12)) continue;
    canvas.paint(cell, 'floor');
    if (random.chance(0.1)) canvas.wall(cell, random.pick(COMPASS));
    else if (random.chance(0.08))
      doors.push(
        makeDoor(random.pick(['door', 'secret', 'portcullis']), cell, random.pick([undefined, 'east', 'south'])),
      );
  }
  return groundOf({ ...canvas.finish(), doors, stairs: [], rooms: [], notes: [] });
}

describe('sight', () => {
  it('is symmetric, and the same by the square as by the pool', () => {
    for (let seed = 0; seed < 100; seed++) {
      const ground = clutter(seed);
      const radius = [3, 5, Infinity][seed % 3];
      const cells = floorCells(ground);
      const wrong = cells.filter((from) => {
        const pool = sight(ground, from, radius);
        const differs = (to) => pool.includes(to) !== sees(ground, to, from, radius);
        return new Set(pool).size !== pool.length || cells.some(differs);
      });
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
  });

  it('reaches as far as its radius', () => {
    expect(sight(groundOf(fromDocument({ rows: ['........'] })), 0, 3)).toEqual([0, 1, 2, 3]);
  });

  it('shows a shut door, and what is behind it once it opens', () => {
    const map = fromDocument({ rows: ['..+..'] });
    expect(sight(groundOf(map), 0)).toEqual([0, 1, 2]);
    expect(sight(groundOf(map, withDoor(unexplored(map), map.doors[0], 'open')), 0)).toEqual([0, 1, 2, 3, 4]);
  });

  it('passes a portcullis and a chasm, but not a wall on an edge', () => {
    const map = fromDocument({ rows: ['.P_..'], walls: [{ from: [4, 0], to: [4, 1] }] });
    expect(sight(groundOf(map), 0)).toEqual([0, 1, 2, 3]);
  });

  it('grazes one corner, but does not slip between two', () => {
    expect(sees(groundOf(fromDocument({ rows: ['.#', '..'] })), 0, cellAt(1, 1))).toBe(true);
    expect(sees(groundOf(fromDocument({ rows: ['.#', '#.'] })), 0, cellAt(1, 1))).toBe(false);
  });
});
