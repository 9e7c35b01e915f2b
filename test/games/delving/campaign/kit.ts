import { cellAt } from '../../../../src/dungeon/index.ts';
import { table } from '../kit.ts';
import { lookAround } from '../../../../src/games/delving/explore/looking.ts';
import { editChart, editLevel, levelHere } from '../../../../src/games/delving/dungeon/edit.ts';

export const ADA = {
  name: 'Ada',
  class: 'fighter',
  hp: 8,
  weapon: 'sword',
  gear: ['torches', 'large-sack', 'iron-rations'],
};

const sidesOf = (figures) => [{ name: 'Party', figures }, { name: 'Referee' }];

export const inTown = (figures = [ADA], gold = 500, more = {}) =>
  table({ place: { gold }, sides: sidesOf(figures), ...more });

/** A hall, a stuck door, a second room, and a closet behind a secret door. */
export const ROWS = [
  '#################',
  '#<....K.....S..##',
  '#.....#.....#..##',
  '#.....#....>#####',
  '#################',
];
export const FAR_ROOM = cellAt(9, 2);

/** The party underground, on a level with nothing in it, where nothing wanders unless a test says so. */
export function underground(figures = [ADA], more = {}) {
  const game = table({ place: { maps: [{ rows: ROWS }], startOnLevel: 1 }, sides: sidesOf(figures), ...more });
  const rooms = Object.entries(levelHere(game.state).rooms).map(([key, { name }]) => [
    key,
    { key, name, description: 'Bare.', clues: [] },
  ]);
  editLevel(game.state, { rooms: Object.fromEntries(rooms), traps: [], caches: [] });
  editChart(game.state, { rooms: {} });
  game.told.length = 0;
  lookAround(game);
  const roll = game.play.dice.roll.bind(game.play.dice);
  /** Faces by what they are thrown for, which hold until they are changed. */
  const rigged = { 'for wandering monsters': 1, 'for surprise': 1 };
  game.play.dice.roll = (count, sides, note) => {
    const face = rigged[note?.why];
    return face === undefined ? roll(count, sides, note) : { total: face * count, faces: Array(count).fill(face) };
  };
  const walkTo = (to) => {
    for (let tries = 0; tries < 9 && game.state.place.at !== to && game.view().question?.kind === 'leisure'; tries++) {
      game.act(game.refusal({ type: 'walk', to }) ? { type: 'explore' } : { type: 'walk', to });
    }
  };
  return Object.assign(game, { rigged, walkTo });
}
