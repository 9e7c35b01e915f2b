import { slay } from '../../../../src/games/delving/combat/harm.ts';
import { foesOf } from '../../../../src/games/delving/index.ts';
import { lookAbout } from '../../../../src/games/delving/wilds/bearings.ts';
import { editOverland } from '../../../../src/games/delving/wilds/lands.ts';
import { hexesAbout } from '../../../../src/games/delving/world/index.ts';
import { hexAt, qOf, rOf } from '../../../../src/hex/index.ts';
import { table } from '../kit.ts';

export const LORD = { name: 'Lord', class: 'fighter', level: 9, hp: 50, armor: 'plate', shield: true, weapon: 'sword' };
export const MAGE = { name: 'Mage', class: 'magic-user', level: 9, hp: 25, weapon: 'dagger' };
export const ABBOT = { name: 'Abbot', class: 'cleric', level: 9, hp: 35, armor: 'plate', weapon: 'mace' };

/** A party in town. `spent` leaves out upkeep, which is the town's affair. */
export function company(figures, gold = 500_000, place = {}, seed = 'test') {
  const game = table({ place: { gold, ...place }, sides: [{ name: 'Party', figures }, { name: 'Referee' }] }, seed);
  return Object.assign(game, {
    id: (name) => game.named(name).id,
    spent: () => game.events('ledger-entry').reduce((sum, entry) => sum - entry.gold, 0),
    journal: () =>
      game
        .events('journal')
        .map(({ text }) => text)
        .join('\n'),
    engage(trade) {
      game.act({ type: 'engage', trade });
      return game.state.domain.specialists.at(-1).id;
    },
    /** Throws made for this purpose show these faces, in turn and then the last for ever. */
    rig(why, ...faces) {
      const roll = game.play.dice.roll.bind(game.play.dice);
      game.play.dice.roll = (count, sides, note) => {
        if (note?.why !== why) return roll(count, sides, note);
        const face = faces.length > 1 ? faces.shift() : faces[0];
        return { total: face * count, faces: Array(count).fill(face) };
      };
    },
  });
}

/** A party in town with a cleared site, two villages of 300 in all, and an engineer. */
export function landed(figures = [LORD], gold = 500_000, seed = 'test') {
  const game = company(figures, gold, { stronghold: 'Highgarth', world: 'domain' }, seed);
  const [holding] = game.state.domain.holdings;
  holding.villages = [
    { name: 'Ashby', people: 100 },
    { name: 'Elmley', people: 200 },
  ];
  const engineer = game.engage('engineer');
  game.told.length = 0;
  const order = (structure, count = 1) => ({ type: 'build', holding: holding.id, structure, count });
  return Object.assign(game, { holding, engineer, order });
}

/** As `landed`, with a round tower, a garrison, and no raid due. */
export function established(figures = [LORD], garrison = { footman: 20 }, gold = 500_000) {
  const game = landed(figures, gold);
  game.act({ type: 'pay-off', specialist: game.engineer });
  Object.assign(game.holding, { built: { 'round-tower': 1 }, garrison: { ...garrison }, raidIn: 9999 });
  return game;
}

export const SPOT = hexAt(30, 0);

/** The party stands in open country far from home, where there is nothing but what is given, by its hexes to the east. */
export function afield(figures, landmarks = {}, gold = 0) {
  const game = company(figures, gold, { overland: true, world: 'domain' });
  const bare = { terrain: 'open', river: [], trail: [] };
  const lands = hexesAbout(SPOT, 12).map((at) => [at, { ...bare, at, landmark: landmarks[east(at)] }]);
  editOverland(game.state, { changed: Object.fromEntries(lands), leads: [] });
  game.state.place.at = SPOT;
  lookAbout(game);
  for (const why of ['for wandering monsters', 'for the scouts']) game.rig(why, 1);
  game.rig('for becoming lost', 6);
  return game;
}

const east = (at) => (rOf(at) === 0 ? qOf(at) - qOf(SPOT) : 'off the road');
export const eastBy = (hexes) => SPOT + hexAt(hexes, 0);

export const lairOf = (monster, name = 'Crow Den') => ({
  kind: 'lair',
  name,
  band: { monster, name: monster, count: 1, depth: 1, lair: false, hitDice: 1, lairNearby: 0 },
});
export const ASHBY = { kind: 'village', name: 'Ashby', people: 250, elder: 'Odo' };

/** Slays every foe in play, and lets the encounter end. */
export function triumph(game) {
  for (const foe of foesOf(game.state)) slay(game, foe, { cause: 'the test' });
  game.settle();
}
