import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { toId } from '../../../../src/core/names.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import { hooksOf } from '../../../../src/games/delving/model/effect.ts';
import {
  makeMonster,
  MONSTER_IDS,
  musterBand,
  pocketsOf,
  rollBand,
  temperOf,
} from '../../../../src/games/delving/monsters/bands.ts';
import { BESTIARY } from '../../../../src/games/delving/monsters/bestiary.ts';
import { DESCRIPTIONS } from '../../../../src/games/delving/monsters/descriptions.ts';
import { isFoundAsleep, lairHoard } from '../../../../src/games/delving/monsters/lairs.ts';
import { statLine } from '../../../../src/games/delving/monsters/statline.ts';
import { fight } from './kit.ts';

const random = seededDice('bestiary');
const band = (entry, more = {}) => rollBand(random, toId(entry), { depth: 4, ...more });
const names = (creatures) => creatures.map(({ name }) => name.replace(/ \d+$/, ''));

describe('the bestiary', () => {
  it('has a rule for every trait, and a row for every description', () => {
    const traits = BESTIARY.flatMap(({ traits, sorts = [] }) => [...traits, ...sorts.flat()]);
    expect(traits.filter((trait) => !hooksOf(trait))).toEqual([]);
    expect(Object.keys(DESCRIPTIONS).filter((id) => !MONSTER_IDS.includes(id))).toEqual([]);
  });

  it('lists each with its handling', () => {
    expect(delving.catalog.monsters.find(({ id }) => id === 'ogre')).toMatchObject({
      handling: 'automated',
      summary: 'AC 6, MV 9", HD 4+1, damage 3-8',
    });
    expect(statLine(makeMonster(random, 'young-blue-dragon', 20))).toBe(
      'AC 4, MV 9"/18", HD 5+2, hp 20, damage 1-6; breath weapon (lightning), immune to lightning, keen senses',
    );
  });

  it('gives a golden dragon a spell for each hit die, and a titan two of each level', () => {
    expect(['ancient-golden-dragon', 'titan'].map((id) => makeMonster(random, id).casting.memorized.length)).toEqual([
      15, 12,
    ]);
  });

  it('knows their tempers', () => {
    const temper = (id) => temperOf(makeMonster(random, id));
    expect(temper('minotaur')).toMatchObject({ mind: 'intelligent', alwaysAttacks: true, relentless: true });
    expect(temper('giant-bat')).toMatchObject({ mind: 'animal', surprisesOn: 3 });
    expect(temper('zombie')).toMatchObject({ mind: 'mindless', silent: true });
  });

  it('lets every monster be fought to an end', () => {
    const party = [
      { class: 'fighter', level: 9, armor: 'plate', shield: true, weapon: 'sword', gear: ['torch'] },
      { class: 'cleric', level: 5, armor: 'mail', weapon: 'mace', gear: ['wooden-cross', 'torch'] },
      { class: 'fighter', weapon: 'spear', missile: 'shortbow' },
    ];
    const unfinished = MONSTER_IDS.filter((monster) => {
      const game = fight(party, [{ monster }], { start: undefined }, monster);
      return (
        game.playOn(() => game.state.record.turn > 200).kind !== 'outcome' ||
        game.log().some((line) => /undefined|NaN/.test(line))
      );
    });
    expect(unfinished).toEqual([]);
  });
});

describe('bands', () => {
  it.each([
    ['Rats, giant', /^giant-rat$/],
    ['Wolves', /^wolf$/],
    ['Lizard men', /^lizardman$/],
    ['Men, zealots', /^zealot$/],
    ['Wight apes', /^wight-ape$/],
    ['Dragons, adult', /^\w+-dragon$/],
    ['Dragons, green', /green-dragon$/],
    ['Dragon turtles', /^dragon-turtle$/],
    ['Giants, any', /-giant$/],
    ['Elemental (12 HD)', /elemental-12-hd$/],
    ['Elemental, air', /^air-elemental/],
    ['Living statues, any', /living-statue$/],
    ['Djinn', /^djinni$/],
    ['Efreet', /^efreeti$/],
    ['Dinosaurs, tyrannosaurs', /rex$/],
    ['Boars, normal/giant', /^(giant-)?boar$/],
    ['Goblins/Hobgoblins', /goblin$/],
    ['Ooze/slime, any', /ooze|slime|pudding|jelly|cube|mold/],
    ['Lycanthropes', /^were/],
    ['Specters', /^spectre$/],
    ['Fishes, giant', /fish$/],
    ['Octopi, giant', /octopus$/],
    ['Pegasi', /^pegasus$/],
    ['Sabre toothed tigers', /^sabre/],
    ['Woolly rhinoceroses', /rhinoceros$/],
    ['Cyclops', /^cyclops$/],
    ['Horses', /horse|mule|destrier/],
    ['Rocs', /-roc$/],
    ['Medusae', /^medusa$/],
    ['Mummies', /^mummy$/],
    ['Cavemen', /^caveman$/],
  ])('reads the row “%s”', (entry, kind) => {
    for (let time = 0; time < 5; time++) expect(band(entry).monster).toMatch(kind);
  });

  it('takes numbers from the row', () => {
    expect(band('Men, zealots, 300').count).toBe(300);
    expect(band('Hydra (11-12 headed)').hitDice).toBeGreaterThan(10);
    expect(band('Elementals, 1-6 (16 HD)').hitDice).toBe(16);
    expect(musterBand(random, band('Dragons, ancient, 5')).map(({ kind }) => kind.split('-')[1])).toEqual([
      'white',
      'black',
      'green',
      'blue',
      'red',
    ]);
  });

  it('musters every tribe with names of its own', () => {
    for (const id of MONSTER_IDS) {
      const tribe = band(id, { tribe: true });
      const creatures = musterBand(random, { ...tribe, count: Math.min(tribe.count, 80) });
      expect(new Set(creatures.map(({ name }) => name)).size).toBe(creatures.length);
    }
  });

  it('gives lairs their kings, hobgoblins their sergeant, and men a leader for every 25, 50 and 100', () => {
    expect(musterBand(random, band('orc', { lair: true })).at(-1)).toMatchObject({
      name: 'Orc chieftain',
      hitDice: { dice: 3 },
    });
    expect(names(musterBand(random, band('hobgoblin')))).toContain('Hobgoblin sergeant');
    const leaders = musterBand(random, band('Men, zealots, 100')).flatMap(({ careers }) => careers);
    expect(leaders.map((career) => `${career.class} ${Math.ceil(career.level / 2)}`)).toEqual(
      [2, 2, 2, 2, 3, 3, 4].map((step) => `cleric ${step}`),
    );
  });

  it('makes a party of characters of the dungeon’s level, with mercenaries', () => {
    const party = musterBand(random, band('Non-player characters'));
    expect(party[0].careers[0].level).toBe(4);
    expect(names(party)).toContain('Mercenary');
  });

  it('fills pockets and hoards, and finds old dragons asleep half the time', () => {
    expect(pocketsOf(random, makeMonster(random, 'ogre')).gold % 100).toBe(0);
    expect(lairHoard(random, band('hatchling-red-dragon')).gold).toBe(0);
    expect(lairHoard(random, band('titan')).gold).toBeGreaterThanOrEqual(3000);
    const asleep = [3, 4].map((total) =>
      isFoundAsleep({ roll: () => ({ total }) }, band('old-red-dragon', { lair: true })),
    );
    expect(asleep).toEqual([true, false]);
  });
});
