import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { redraw, sketchOf } from '../../../../src/games/delving/wilds/chart.ts';
import { editOverland } from '../../../../src/games/delving/wilds/lands.ts';
import { hexesAbout } from '../../../../src/games/delving/world/index.ts';
import { hexAt } from '../../../../src/hex/index.ts';
import { table } from '../kit.ts';

export const ADA = {
  name: 'Ada',
  class: 'fighter',
  level: 4,
  hp: 60,
  custom: true,
  weapon: 'sword',
  gear: ['iron-rations', 'iron-rations', 'water-skin'],
};

/** Far from any port. East is +1. */
export const START = hexAt(200, 0);
export const OCEAN = { terrain: 'sea', waters: 'ocean' };
export const COAST = { terrain: 'sea', waters: 'coast' };
export const PLAIN = { terrain: 'open' };

/** The throws for a wind's strength, and the faces for its quarter. */
export const WINDS = { calm: 2, moderate: 6, fresh: 8, strong: 10, storm: 12 };
export const [EAST, WEST] = [1, 4];

export const bandOf = (entry, count) => ({ ...rollBand(seededDice('band'), entry, { depth: 1 }), count });

/** A campaign whose throws can be fixed, as totals, by what they are for. */
export function rigged(place, figures = [ADA], more = {}) {
  const game = table({ place, sides: [{ name: 'Party', figures }, { name: 'Referee' }], ...more });
  const totals: Record<string, number> = {
    'for wandering monsters': 1,
    'for surprise': 1,
    'for becoming lost': 6,
    'for the weather': 5,
    'for the wind’s quarter': WEST,
    'for the wind’s strength': WINDS.fresh,
  };
  const thrown: string[] = [];
  const roll = game.play.dice.roll.bind(game.play.dice);
  game.play.dice.roll = (count, sides, note) => {
    thrown.push(`${count}d${sides} ${note?.why}`);
    const total = totals[note?.why];
    return total === undefined ? roll(count, sides, note) : { total, faces: [total] };
  };
  /** Lays out hexes, and puts them on the party's map. */
  const paint = (hexes, look) => {
    const lands = hexes.map((at) => ({ at, river: [], trail: [], ...look }));
    const changed = {
      ...game.state.atlas.overland.changed,
      ...Object.fromEntries(lands.map((land) => [land.at, land])),
    };
    editOverland(game.state, { changed });
    redraw(
      game.state,
      lands.map((land) => sketchOf(land)),
    );
  };
  const blow = (force, quarter = WEST) => {
    Object.assign(totals, { 'for the wind’s strength': WINDS[force], 'for the wind’s quarter': quarter });
    game.state.wind = { day: game.state.wilds.day, force, from: quarter - 1 };
  };
  /** Has the party stand on its orders for a turn, and the referee's side do nothing. */
  const turn = (intents = {}) => {
    for (const number = game.state.record.turn; game.state.battle && game.state.record.turn === number;) {
      const { side } = game.next();
      const own = Object.values(game.state.creatures).filter((each) => each.side === side);
      const wanted = own.map(({ id, name }) => [id, intents[name] ?? { do: 'wait' }]);
      const legal = wanted.filter(([figure, intent]) => !game.refusal({ type: 'intend', figure, intent }));
      game.act({ type: 'fight-turn', intents: Object.fromEntries(legal) });
    }
  };
  return Object.assign(game, { totals, thrown, paint, blow, turn });
}

/** The party in the middle of a wide stretch of one sort of hex, in a fresh west wind. */
export function underWay(place, look, figures = [ADA], more = {}) {
  const game = rigged({ world: 'test', ...place }, figures, more);
  game.paint(hexesAbout(START, 12), look);
  game.state.place.at = START;
  game.state.wilds.weather = 'clear';
  game.blow('fresh');
  game.told.length = 0;
  return game;
}

/** The days, to the hour of daylight, that a journey east takes. */
export function daysToTravel(game, hexes) {
  const start = game.state.record.minute;
  game.act({ type: 'travel', to: game.state.place.at + hexes });
  const minutes = game.state.record.minute - start;
  return Math.round(10 * (Math.floor(minutes / 1440) + (minutes % 1440) / 600)) / 10;
}
