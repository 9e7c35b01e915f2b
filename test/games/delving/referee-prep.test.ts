import { describe, expect, it } from 'vitest';
import { diceFor } from '../../../src/core/generator.ts';
import { delving } from '../../../src/games/delving/index.ts';

const roll = (kind, seed, options = {}) => delving.generators[kind].generate(diceFor(String(seed), 1), options);
const SEEDS = [1, 2, 3, 4, 5, 6];

describe('a keyed dungeon', () => {
  it('gives every monster its stat line and hit points, and has six wanderers and six rumours', () => {
    for (const seed of SEEDS) {
      const result = roll('dungeon', seed, { level: 2 * seed - 1 });
      const { rooms, wandering, rumours } = result.json;
      expect(result.text().join('\n')).not.toMatch(/undefined|NaN|\[object/);
      expect([wandering.length, new Set(rumours.map(({ text }) => text)).size]).toEqual([6, 6]);
      for (const { stats, hp } of [
        ...rooms.flatMap(({ monsters }) => monsters),
        ...wandering.flatMap(({ troops }) => troops),
      ]) {
        expect(stats).toMatch(/^AC -?\d, MV .+, HD .+, hits AC 9 on \d+, damage /);
        expect(Math.min(...hp)).toBeGreaterThan(0);
      }
    }
  });

  it('draws each level of one seed differently', () => {
    expect(roll('dungeon', 1, { level: 1 }).json.map).not.toEqual(roll('dungeon', 1, { level: 2 }).json.map);
  });

  it('changes one room when it is rolled again, and takes its old occupants’ traces away', () => {
    let traced = 0;
    for (const seed of SEEDS) {
      const before = roll('dungeon', seed).json;
      const den = before.rooms.find(({ monsters }) => monsters.length > 0);
      const after = roll('dungeon', seed, { rerolls: { [den.key]: 1 } }).json;
      const others = ({ rooms }) => rooms.filter(({ key }) => key !== den.key);
      const contents = (level) => others(level).map((room) => ({ ...room, clues: [] }));
      const clues = (level) => others(level).flatMap((room) => room.clues);
      expect(after.rooms.find(({ key }) => key === den.key)).not.toEqual(den);
      expect([after.map, after.wandering, contents(after)]).toEqual([before.map, before.wandering, contents(before)]);
      traced += clues(before).length - clues(after).length;
    }
    expect(traced).toBeGreaterThanOrEqual(SEEDS.length / 2);
  });
});

describe('a region', () => {
  it('keys every place, and its true rumours tell of places that are there', () => {
    for (const seed of SEEDS) {
      const result = roll('wilderness', seed);
      const { hexes, places, rumours, home } = result.json;
      const placeAt = (hex) => hexes.find(({ key }) => key === hex).landmark;
      expect(result.text().join('\n')).not.toMatch(/undefined|NaN|\[object/);
      expect(placeAt(home).kind).toBe('town');
      expect(places).toHaveLength(hexes.filter(({ landmark }) => landmark).length);
      for (const rumour of rumours) expect(rumour.text.includes(placeAt(rumour.hex)?.name)).toBe(rumour.true);
    }
  });

  it('keeps lairs and dungeons off the players’ map', () => {
    const result = roll('wilderness', 1);
    const [referees, players] = [result.svg('referee'), result.svg('players')];
    for (const { landmark } of result.json.hexes.filter((hex) => hex.landmark)) {
      const label = `>${landmark.name.split(' ')[0]}<`;
      expect(referees).toContain(label);
      expect(players.includes(label)).toBe(!['lair', 'dungeon'].includes(landmark.kind));
    }
  });
});

it('meets wilderness monsters at 10 to 120 yards', () => {
  for (const type of delving.generators.encounter.types) {
    const { feet } = roll('encounter', type, { type }).json;
    expect([30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 330, 360]).toContain(feet);
  }
});
