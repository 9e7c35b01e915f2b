import { describe, expect, it } from 'vitest';
import { botNamed } from '../../../src/bots/index.ts';
import { seededDice } from '../../../src/core/dice/seeded.ts';
import { playOut } from '../../../src/core/match.ts';
import { cellAt } from '../../../src/dungeon/index.ts';
import { checkScenario } from '../../../src/formats/scenario.ts';
import { throwFor } from '../../../src/games/delving/combat/range.ts';
import { generateLevel } from '../../../src/games/delving/dungeon/generate.ts';
import { writtenPlace } from '../../../src/games/delving/dungeon/keying.ts';
import { delving } from '../../../src/games/delving/index.ts';
import { statLine } from '../../../src/games/delving/monsters/statline.ts';

const MAP = {
  rows: ['#################', '#<..#...#...#...#', '#...+...+...+...#', '#...#...#...#...#', '#################'],
  rooms: [2, 6, 10, 14].map((x, index) => ({ key: index + 1, at: [x, 2] })),
};
const HERO = { class: 'fighter', level: 9, hp: 50, armor: 'plate', weapon: 'sword', gear: ['torches', 'large-sack'] };

const campaign = (place, more = {}) =>
  checkScenario({
    ...{ format: 1, game: 'delving', place, ...more },
    sides: [{ name: 'The party', figures: [HERO] }, { name: 'The referee' }],
  });
const levelOf = (place) => generateLevel(seededDice('key'), 1, campaign(place).setup.outset.site);
const keyed = (...key) => levelOf({ maps: [MAP], key });
const lurker = (body) =>
  keyed({ room: 2, monsters: [{ monster: 'ogre', name: 'Lurker', ...body }] }).rooms[2].occupants.survivors[0];

describe('a scenario’s key', () => {
  it('is all that its level holds', () => {
    const { rooms, traps, caches } = keyed(
      { room: 2, text: 'A kennel.', monsters: [{ monster: 'Wolf', count: 3 }] },
      { trap: { at: [9, 2], kind: 'pit' }, treasure: { at: [14, 1], gold: 70, gems: [100], hidden: true } },
    );
    expect(rooms[2]).toMatchObject({ description: 'A kennel.', occupants: { band: { name: 'wolves', count: 3 } } });
    expect(Object.values(rooms).filter(({ occupants }) => occupants)).toHaveLength(1);
    expect(traps).toMatchObject([{ kind: 'pit', at: cellAt(9, 2) }]);
    expect(caches).toMatchObject([{ hoard: { gold: 70, gems: [100] }, hidden: expect.any(String) }]);
  });

  it('leaves the other rooms to the dice if asked', () => {
    const { rooms } = levelOf({ maps: [MAP], stock: true, key: [{ room: 2, monsters: [{ monster: 'wolf' }] }] });
    expect(rooms[2].occupants.band).toMatchObject({ monster: 'wolf', count: 1 });
    expect(rooms[4].setPiece).toBe(true);
  });

  it('can describe a new monster', () => {
    const monster = lurker({ hitDice: '6+1', hp: 20, armorClass: 2, move: 3, damage: '1+4' });
    expect([monster.name, statLine(monster)]).toEqual(['Lurker', 'AC 2, MV 3", HD 6+1, hp 20, damage 1d6+4']);
  });

  it.each([
    ['1d+2', 1, 2],
    ['1+2', 1, 2],
    ['3-8', 1, 2],
    ['2−1', 2, -1],
  ])('reads damage of %s', (damage, dice, plus) => {
    expect(throwFor(String(lurker({ damage }).traits[0].data.damage))).toEqual({ dice, sides: 6, plus });
  });

  it('names what is ambiguous or misplaced', () => {
    expect(() => lurker({ damage: 3 })).toThrow('could be dice or points');
    expect(() => keyed({ room: 9, text: 'Nowhere.' })).toThrow('Unknown room "9"');
    expect(() => keyed({ treasure: { at: [0, 0], gold: 1 } })).toThrow('not on the floor');
    expect(() => keyed({ level: 2, room: 1 })).toThrow('none for level 2');
  });

  it('is played: the party beats its monsters and brings home its gold', () => {
    const monsters = [{ monster: 'skeleton', name: 'Clerk', hp: 1, damage: '1d-1' }, { monster: 'zombie' }];
    const key = [{ room: 2, monsters, treasure: { at: [6, 2], gold: 90 } }];
    const bot = botNamed('tactician', delving);
    const scenario = campaign({ maps: [MAP], key, startOnLevel: 1 }, { goal: { gold: 90, slay: 'skeleton' } });
    expect(playOut(delving.rules, scenario, [bot, bot], 'key').outcome.winner).toBe(0);
  });

  it.each([1, 3, 6, 9, 14, 20])('can be written from a generated level %i, and gives the same again', (depth) => {
    const written = writtenPlace(generateLevel(seededDice(`level ${depth}`), depth, { name: '' }));
    const again = writtenPlace(levelOf(written));
    expect(again.key).toEqual(written.key);
    expect(again.maps[0]).toEqual({ ...written.maps[0], stairs: expect.arrayContaining(written.maps[0].stairs) });
  });
});
