import { table } from '../kit.ts';
import { lookAbout } from '../../../../src/games/delving/wilds/bearings.ts';
import { editLand, editOverland, landAt } from '../../../../src/games/delving/wilds/lands.ts';
import { hexesAbout, HOME } from '../../../../src/games/delving/world/index.ts';
import { hexAt } from '../../../../src/hex/index.ts';

export const ADA = {
  name: 'Ada',
  class: 'fighter',
  level: 4,
  hp: 20,
  weapon: 'sword',
  gear: ['iron-rations', 'iron-rations', 'water-skin', 'large-sack'],
};

/** So many hexes east of where the party starts. */
export const east = (hexes: number) => hexAt(hexes, 0);

export const overland = (figures = [ADA], seed = 'test', more = {}) =>
  table(
    { place: { overland: true, gold: 500 }, sides: [{ name: 'Party', figures }, { name: 'Referee' }], ...more },
    seed,
  );

/** The party in featureless country on a clear morning, where nothing wanders and nobody strays unless a test says so. */
export function outdoors(terrain = 'open', figures = [ADA], more = {}) {
  const game = overland(figures, 'test', more);
  const { state, play } = game;
  const changed = Object.fromEntries(hexesAbout(HOME, 18).map((at) => [at, { at, terrain, river: [], trail: [] }]));
  editOverland(state, { changed, chart: {} });
  state.wilds.weather = 'clear';
  const roll = play.dice.roll.bind(play.dice);
  /** Totals by what they are thrown for, which hold until they are changed. */
  const rigged = { 'for wandering monsters': 1, 'for surprise': 1, 'for becoming lost': 6, 'for the weather': 5 };
  const thrown = [];
  play.dice.roll = (count, sides, note) => {
    thrown.push(note?.why);
    const total = rigged[note?.why];
    return total === undefined ? roll(count, sides, note) : { total, faces: [total] };
  };
  const look = () => {
    editOverland(state, { chart: {} });
    lookAbout(game);
    game.told.length = 0;
  };
  look();
  return Object.assign(game, {
    rigged,
    throws: (why) => thrown.filter((each) => each === why).length,
    /** Changes a hex, and has the party look again. */
    put(hex, change) {
      editLand(state, hex, change);
      look();
    },
    /** Lays a trail east from the party. */
    trail(hexes) {
      for (let q = 0; q <= hexes; q++) editLand(state, east(q), { trail: [east(q - 1), east(q + 1)] });
      look();
    },
    land: (hex) => landAt(state, hex),
    travel: (to) => game.act({ type: 'travel', to }),
    /** Days on the road since the first morning, of ten hours each. */
    days: () => Math.floor((state.record.minute - 480) / 1440) + ((state.record.minute - 480) % 1440) / 600,
  });
}
