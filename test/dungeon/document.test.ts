import { describe, expect, it } from 'vitest';
import { cellAt, dungeonSchema, roomAt, toDocument } from '../../src/dungeon/index.ts';

const CRYPT = {
  rows: ' ###\n<...L.~.\n ...#.:.\n',
  walls: [{ from: [7, 1], to: [7, 3] }],
  doors: [{ at: [6, 2], side: 'E', kind: 'Secret' }],
  rooms: [
    { key: 1, name: 'Porch', at: [2, 1] },
    { key: 2, at: [5, 1] },
  ],
  notes: [{ at: [7, 1], text: 'Gold' }],
};

describe('a dungeon document', () => {
  it('is read from text, with rooms spreading as far as their walls and doors', () => {
    const map = dungeonSchema.parse(CRYPT);
    expect(map).toMatchObject({ width: 8, height: 3, start: cellAt(0, 1), stairs: [{ leads: 'up', facing: 'west' }] });
    expect(map.doors.map(({ kind, state }) => [kind, state])).toEqual([
      ['locked', 'shut'],
      ['secret', 'hidden'],
    ]);
    expect([3, 4, 6, 7].map((x) => roomAt(map, cellAt(x, 1))?.key)).toEqual(['1', undefined, '2', undefined]);
  });

  it('is the same after being written and read', () => {
    const map = dungeonSchema.parse(CRYPT);
    expect(dungeonSchema.parse(toDocument(map))).toEqual(map);
  });

  it.each([
    [{ rows: ['.?'] }, 'Unknown mark "?" at [1, 0]'],
    [{ rows: [] }, 'no floor'],
    [{ rows: ['.'.repeat(501)] }, 'at most 500 by 500'],
    [{ rows: ['.#'], start: [1, 0] }, '[1, 0] is rock'],
    [{ rows: ['.'], doors: [{ at: [4, 4] }] }, 'off the map'],
    [{ rows: ['..', '..'], walls: [{ from: [0, 0], to: [1, 1] }] }, 'must run straight'],
    [{ rows: ['.'], rooms: [{ key: 'A' }] }, 'either "at" or "area"'],
    [{ rows: ['.'], picture: [{ area: [0, 0, 1, 1], image: 'floor.png' }] }, 'data: URL'],
    [{ rows: ['.'], dors: [] }, 'Did you mean "doors"?'],
  ])('names the fault in %j', (document, message) => {
    expect(dungeonSchema.safeParse(document).error?.issues[0].message).toContain(message);
  });
});
