import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import {
  DUNGEON_STYLES,
  dungeonSchema,
  generateDungeon,
  groundWithOpen,
  MOST_ROOMS,
  pathTo,
  regions,
  roomAt,
  toDocument,
} from '../../src/dungeon/index.ts';

const generated = (seed, options) => generateDungeon(seededDice(String(seed)), options);
const byId = (doors) => doors.toSorted((a, b) => a.id - b.id);

describe('the generator', () => {
  it.each(DUNGEON_STYLES)('connects every square of %s, with a goal that needs no search or key', (style) => {
    for (let seed = 0; seed < 334; seed++) {
      const rooms = 2 + (seed % 14);
      const map = generated(seed, { style, rooms, roomSize: 5 + (seed % 5), stairsDown: seed % 3 });
      expect(regions(map), `seed ${seed}`).toHaveLength(1);
      expect(map.rooms).toHaveLength(rooms);
      expect(roomAt(map, map.goal)).toBe(map.rooms.at(-1));
      const plain = groundWithOpen(map, ({ kind }) => kind === 'door' || kind === 'stuck');
      expect(pathTo(plain, map.start, map.goal), `seed ${seed}`).toBeDefined();
    }
  });

  it('repeats for a seed', () => {
    expect(generated(1)).toEqual(generated(1));
    expect(generated(1).rows).not.toEqual(generated(2).rows);
  });

  it('makes varied rooms, secret ways and loops', () => {
    const maps = Array.from({ length: 20 }, (_, seed) => generated(seed, { rooms: 12, style: 'halls' }));
    expect(new Set(maps.flatMap(({ rooms }) => rooms.map(({ shape }) => shape)))).toEqual(
      new Set(['room', 'hall', 'round']),
    );
    expect(maps.filter(({ doors }) => doors.some(({ kind }) => kind === 'secret')).length).toBeGreaterThan(12);
    const hasLoop = (map) =>
      map.doors.some(
        (shut) =>
          pathTo(
            groundWithOpen(map, (door) => door !== shut),
            shut.at - 1,
            shut.at + 1,
          )?.length > 2,
      );
    expect(maps.filter(hasLoop).length).toBeGreaterThan(15);
  });

  it('hangs only the doors that a game knows', () => {
    const { doors } = generated(3, { rooms: 60, doors: ['door', 'secret'] });
    expect(new Set(doors.map(({ kind }) => kind))).toEqual(new Set(['door', 'secret']));
  });

  it('keeps its largest map within the limit', () => {
    const { width, height } = generated(1, { rooms: MOST_ROOMS, roomSize: 9 });
    expect(Math.max(width, height)).toBeLessThanOrEqual(500);
  });

  it('makes maps that survive being written and read', () => {
    for (let seed = 0; seed < 20; seed++) {
      const map = generated(seed, { stairsDown: 2 });
      const read = dungeonSchema.parse(JSON.parse(JSON.stringify(toDocument(map))));
      expect({ ...read, doors: byId(read.doors), stairs: new Set(read.stairs) }).toEqual({
        ...map,
        doors: byId(map.doors),
        stairs: new Set(map.stairs),
      });
    }
  });
});
