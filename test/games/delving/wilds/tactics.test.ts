import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import { fightersOf, mightOf } from '../../../../src/games/delving/encounter/meeting.ts';
import { emptyHoard } from '../../../../src/games/delving/model/item.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { lookAbout } from '../../../../src/games/delving/wilds/bearings.ts';
import { redraw } from '../../../../src/games/delving/wilds/chart.ts';
import { editLand, editOverland, setTrove } from '../../../../src/games/delving/wilds/lands.ts';
import { markLead } from '../../../../src/games/delving/wilds/leads.ts';
import { confront } from '../../../../src/games/delving/wilds/wanderers.ts';
import { neighbors } from '../../../../src/hex/index.ts';
import { ADA, east, outdoors, overland } from './kit.ts';

const advice = (game) => delving.bots.tactician.choose(game.view(), seededDice('advice'));
const drawn = (hexes, kind, more = {}) => ({
  ...{ at: east(hexes), terrain: 'open', river: [], trail: [], landmark: { kind, name: `Place ${hexes}` } },
  ...more,
});

describe('the tactician on the road', () => {
  it('makes for a fresh dungeon if its food will last, and otherwise for the nearest', () => {
    const goals = [Array(2).fill('iron-rations'), []].map((food) => {
      const game = outdoors('open', [{ ...ADA, gear: [...food, 'torches'] }]);
      game.state.party.gold = 0;
      redraw(game.state, [drawn(-1, 'town'), drawn(-2, 'dungeon', { visited: 1 }), drawn(7, 'dungeon')]);
      return advice(game).to;
    });
    expect(goals).toEqual([east(7), east(-2)]);
  });

  it('turns for the nearest town when it starves, even with an empty purse', () => {
    const game = outdoors('open', [{ ...ADA, gear: ['torches'] }]);
    Object.assign(game.state.party, { gold: 0, hunger: 4 });
    redraw(game.state, [drawn(-3, 'town', { visited: 1 }), drawn(5, 'town'), drawn(2, 'dungeon')]);
    expect(advice(game)).toEqual({ type: 'travel', to: east(-3) });
  });

  it('leaves the town’s own dungeon alone when it is far too dangerous', () => {
    const places = [1, 9].map((level) => {
      const figures = [{ ...ADA, level, hp: 6, count: 6 }];
      const game = overland(figures, 'test', { place: { danger: 5 } });
      game.playOn(() => game.state.place.kind !== 'town');
      return game.state.place.kind;
    });
    expect(places).toEqual(['wilds', 'dungeon']);
  });

  it('goes back aboard from an islet with nothing on it', () => {
    const game = overland([{ ...ADA, gear: [...ADA.gear, 'torches'] }], 'test', { place: { ship: 'boat' } });
    const { at } = game.state.place;
    const bare = { river: [], trail: [], landmark: undefined };
    for (const hex of neighbors(at)) editLand(game.state, hex, { ...bare, terrain: 'sea', waters: 'coast' });
    editLand(game.state, at, { ...bare, terrain: 'open', waters: undefined });
    editOverland(game.state, { chart: {}, leads: [] });
    lookAbout(game);
    game.act({ type: 'go-ashore' });
    expect(advice(game)).toEqual({ type: 'set-sail' });
  });

  it('gives a rich party of novices an escort', () => {
    const game = overland([{ ...ADA, level: 1, hp: 6, count: 6, armor: 'plate', shield: true }]);
    game.state.party.gold = 5000;
    game.act({ type: 'visit' });
    game.playOn(() => game.state.place.kind === 'wilds');
    expect(mightOf(fightersOf(game.state))).toBeGreaterThanOrEqual(18);
  });

  it('throws down food at once when it runs from beasts', () => {
    const game = outdoors();
    confront(game, { ...rollBand(seededDice('band'), 'lion', { depth: 1 }), count: 6 }, { reaction: 'hostile' });
    expect(advice(game)).toEqual({ type: 'run', drop: 'food' });
  });

  it('does not go back to a treasure whose guard was too strong', () => {
    const game = outdoors('open', [{ ...ADA, gear: [...ADA.gear, 'torches'] }]);
    const guard = { ...rollBand(seededDice('band'), 'giants-hill', { depth: 1 }), count: 4 };
    setTrove(game.state, 0, { hoard: emptyHoard(), guard });
    markLead(game.state, { at: 0, kind: 'treasure', text: 'A cross.' });
    expect(advice(game)).toEqual({ type: 'dig' });
    game.act({ type: 'dig' });
    game.act({ type: 'react', reaction: 'uncertain' });
    game.act({ type: 'withdraw' });
    expect(game.view().wilds.leads).toMatchObject([{ guard: { name: '4 hill giants' } }]);
    expect(advice(game).type).toBe('travel');
  });

  it('hires no guards whom it cannot feed', () => {
    const hired = [200, 1000].map((gold) => {
      const game = overland([{ ...ADA, count: 6, armor: 'plate', shield: true }]);
      game.state.party.gold = gold;
      game.act({ type: 'visit' });
      game.playOn(() => game.state.place.kind === 'wilds');
      return Object.values(game.state.creatures).filter(({ role }) => role === 'mercenary').length;
    });
    expect(hired).toEqual([0, 3]);
  });
});
