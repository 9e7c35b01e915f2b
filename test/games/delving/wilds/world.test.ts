import { describe, expect, it } from 'vitest';
import { ScriptedDice } from '../../../../src/core/dice/scripted.ts';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import '../../../../src/games/delving/index.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { hexesAbout, HOME, WILDERNESS_ENCOUNTERS, worldOf } from '../../../../src/games/delving/world/index.ts';
import { shireOf } from '../../../../src/games/delving/world/survey.ts';
import { RESIDENTS, rollFeatures, terrainFor } from '../../../../src/games/delving/world/tables.ts';
import { distance, neighbors } from '../../../../src/hex/index.ts';

const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));

function featuresFor(country, total, again = 3) {
  const dice = new ScriptedDice();
  dice.add(Math.floor(total / 2), Math.ceil(total / 2), again);
  return rollFeatures(dice, country).join('+') || '.';
}

describe('the tables', () => {
  it('gives terrain by Table 2.13', () => {
    const book = rows(`
      desert   desert   open     open     open     mountain
      desert   open     mountain open     mountain swamp
      open     open     wood     desert   mountain swamp
      open     mountain wood     mountain desert   swamp
      wood     open     wood     mountain desert   swamp
      mountain open     open     open     desert   wood
      wood     open     wood     mountain desert   swamp
      open     wood     wood     mountain desert   swamp
      open     open     wood     wood     desert   swamp
      open     open     wood     mountain desert   open
      swamp    swamp    swamp    mountain open     open`);
    const columns = [undefined, 'open', 'wood', 'mountain', 'desert', 'swamp'];
    expect(book.map((_, row) => columns.map((beside) => terrainFor(row + 2, beside)))).toEqual(book);
  });

  it('gives features by Table 2.14 and its footnotes', () => {
    const book = rows(`
      lair       river            .                lair       .
      ford+river river            lair             .          lair
      .          .                .                .          river
      river      .                .                .          river
      village    .                .                .          trail
      village    .                .                .          .
      .          .                .                .          .
      .          .                .                .          .
      .          .                .                .          .
      .          trail            trail            .          .
      town       stronghold+trail stronghold+trail stronghold stronghold+trail`);
    const columns = ['open', 'wood', 'mountain', 'desert', 'swamp'];
    expect(book.map((_, row) => columns.map((country) => featuresFor(country, row + 2)))).toEqual(book);
    expect([1, 6].map((again) => featuresFor('open', 3, again))).toEqual(['ford+river+lair', 'ford+river+town']);
    expect([1, 2, 6].map((again) => featuresFor('wood', 2, again))).toEqual([
      'river+lair',
      'river+stronghold',
      'river+village',
    ]);
  });

  it('gives residents by Table 2.17', () => {
    expect(RESIDENTS.map(({ alignment, calling, entourages }) => [alignment, calling, ...entourages])).toEqual(
      rows(`
        chaotic anti-cleric anti-heroes lycanthropes medusae  mummies    specters     vampires
        chaotic magic-user  basilisks   chimeras     dragons  efreet     elemental    gargoyles
        chaotic fighter     anti-heroes dragons      giants   manticoras ogres        trolls
        neutral fighter     djinn       giants       griffons heroes     lycanthropes wyverns
        neutral magic-user  centaurs    djinn        dragons  elemental  gorgons      minotaurs
        lawful  cleric      centaurs    elemental    heroes   hippogriffs rocs        treants`),
    );
  });

  it('has a monster for all twenty rows of each column of Table 2.18', () => {
    const random = seededDice('tables');
    expect(Object.keys(WILDERNESS_ENCOUNTERS)).toHaveLength(9);
    for (const column of Object.values(WILDERNESS_ENCOUNTERS)) {
      expect(column).toHaveLength(20);
      for (const entry of column) expect(rollBand(random, entry, { depth: 1 }).count, entry).toBeGreaterThan(0);
    }
  });
});

describe('a world', () => {
  const hexes = hexesAbout(HOME, 22);
  const worlds = ['a', 'b'].map((seed) => worldOf(seed));

  it('is the same whatever the order of exploring, and another seed’s is not', () => {
    const again = worldOf('a');
    seededDice('order').shuffled(hexes).forEach(again);
    expect(JSON.stringify(hexes.map(again))).toBe(JSON.stringify(hexes.map(worlds[0])));
    expect(hexes.map(worlds[1])).not.toEqual(hexes.map(worlds[0]));
  });

  it('has rivers and trails that join up, across shires too', () => {
    const loose = worlds.flatMap((world) =>
      hexes.flatMap((at) =>
        ['river', 'trail'].flatMap((by) =>
          world(at)[by].filter((next) => distance(at, next) !== 1 || !world(next)[by].includes(at)),
        ),
      ),
    );
    expect(loose).toEqual([]);
  });

  it('runs every river down to a swamp or the sea, and bridges every trail', () => {
    for (const world of worlds) {
      const rivers = hexes.map(world).filter(({ river, terrain }) => river.length > 0 && terrain !== 'sea');
      const mouthOf = (land) => (land.downstream === undefined ? land : mouthOf(world(land.downstream)));
      expect(rivers.length).toBeGreaterThan(30);
      expect(rivers.map(mouthOf).filter(({ terrain }) => terrain !== 'sea' && terrain !== 'swamp')).toEqual([]);
      expect(rivers.filter(({ trail, ford }) => trail.length > 0 && !ford)).toEqual([]);
    }
  });

  it('has settlements of the book’s sizes, with ports on the sea', () => {
    const lands = worlds.flatMap((world) =>
      hexes.map((at) => ({ ...world(at), coast: neighbors(at).some((hex) => world(hex).terrain === 'sea') })),
    );
    const sizes = (kind) => lands.flatMap(({ landmark }) => (landmark?.kind === kind ? landmark.people : []));
    expect([Math.min(...sizes('village')), Math.max(...sizes('village'))]).toEqual([100, 400]);
    expect(sizes('town').filter((people) => people < 1000 || people > 6000)).toEqual([]);
    const ports = lands.filter(({ landmark }) => landmark?.port);
    expect(ports.filter(({ coast }) => coast).length).toBeGreaterThan(0.9 * ports.length);
    expect(new Set(lands.flatMap(({ climate }) => climate ?? []))).toEqual(new Set(['arctic', 'tropical']));
  });

  it('always begins at a town, with a dungeon and a port in the same shire', () => {
    for (let seed = 0; seed < 30; seed++) {
      const world = worldOf(`home ${seed}`, 'Tollbridge');
      const near = hexesAbout(HOME, 8).flatMap((at) => (shireOf(at) === HOME ? [world(at).landmark] : []));
      expect(world(HOME).landmark).toMatchObject({ kind: 'town', name: 'Tollbridge' });
      expect([near.some((each) => each?.kind === 'dungeon'), near.some((each) => each?.port)]).toEqual([true, true]);
    }
  });
});
