import { describe, expect, it } from 'vitest';
import { workWonder } from '../../../../src/games/delving/explore/services.ts';
import {
  chartedAt,
  daysOfFood,
  emptyHoard,
  everyCharted,
  foesOf,
  has,
  livingOf,
  worthOf,
} from '../../../../src/games/delving/index.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { landAt, setTrove } from '../../../../src/games/delving/wilds/lands.ts';
import { inTown } from '../campaign/kit.ts';
import { ADA, east, outdoors, overland } from './kit.ts';

const VISIT = { type: 'visit' };

function at(landmark, figures = [ADA]) {
  const game = outdoors('open', figures);
  game.put(east(1), { landmark });
  game.travel(east(1));
  return game;
}

/** Wins the fight in hand, against foes who can barely stand. */
function win(game) {
  for (const foe of foesOf(game.state)) foe.hp = 1;
  Object.assign(game.named('Ada'), { hp: 900, maxHp: 900 });
  if (game.view(1).question?.kind === 'reaction') game.act({ type: 'react', reaction: 'hostile' });
  if (!game.state.battle) game.act({ type: 'fight' });
  game.playOn(() => !game.state.encounter);
}

describe('places in the wilderness', () => {
  it('lets a party walk out of its first town and back in, to the same dungeon', () => {
    const game = inTown();
    game.act({ type: 'leave-town' });
    expect(chartedAt(game.view().wilds.chart, 0).landmark.name).toBe('Tollbridge');
    game.act(VISIT);
    expect(game.view().place).toMatchObject({ kind: 'town', name: 'Tollbridge', depths: [1] });
  });

  it('banks treasure and sells goods in any town', () => {
    const game = at({ kind: 'town', name: 'Elmby', people: 1000, elder: 'Odo', port: true });
    game.state.party.haul.gold = 100;
    game.act(VISIT);
    expect(game.view().place).toMatchObject({ kind: 'town', name: 'Elmby', port: true, depths: [] });
    expect(game.state.record.goldRecovered).toBe(100);
    game.act({ type: 'hire', help: 'riding-horse' });
    game.act({ type: 'leave-town' });
    expect([game.state.place.at, has(game.named('Ada'), 'mounted')]).toEqual([east(1), true]);
  });

  it('sells food in a village, and nowhere in the wild', () => {
    const game = at({ kind: 'village', name: 'Elmby', people: 100, elder: 'Odo' });
    game.act({ type: 'provision', days: 21 });
    expect([daysOfFood(game.state), game.state.party.gold]).toEqual([21, 485]);
    expect(outdoors().refusal({ type: 'provision', days: 21 })).toBe('That takes a town or a village.');
  });

  it('keeps a dungeon between visits, with the horses waiting outside', () => {
    const game = at({ kind: 'dungeon', name: 'Elmby Pits', danger: 2 }, [ADA, { monster: 'riding-horse' }]);
    game.state.party.haul.gold = 300;
    game.act(VISIT);
    const { name, map, siteName } = game.view('referee').place;
    expect([siteName, game.view('referee').place.level.danger, livingOf(game.state).length]).toEqual([
      'Elmby Pits',
      3,
      1,
    ]);
    expect(has(game.named('Ada'), 'mounted')).toBe(false);
    game.act({ type: 'go-home' });
    expect([game.state.place, livingOf(game.state).length, game.state.party.haul.gold]).toEqual([
      { kind: 'wilds', at: east(1) },
      2,
      300,
    ]);
    game.act(VISIT);
    expect(game.view('referee').place).toMatchObject({ name, map: { rows: map.rows } });
  });

  it('clears a lair for good, and yields its treasure', () => {
    const band = { ...rollBand(outdoors().play.world('band'), 'cyclops', { depth: 1, lair: true }), count: 1 };
    const game = at({ kind: 'lair', name: 'Elmby Den', band });
    game.act(VISIT);
    win(game);
    expect([game.land(east(1)).landmark, chartedAt(game.view().wilds.chart, east(1)).landmark]).toEqual([
      undefined,
      undefined,
    ]);
    expect(worthOf(game.state.party.haul)).toBeGreaterThan(500);
    expect(game.view().wilds.leads).toMatchObject([{ at: east(1), kind: 'cache' }]);
  });

  it('tells rumours of real places that the party has not seen', () => {
    const game = overland();
    for (let asked = 0; asked < 4; asked++) game.act({ type: 'ask-the-way' });
    const { leads, chart } = game.view().wilds;
    expect(leads).toHaveLength(4);
    for (const { at: hex, text } of leads) {
      expect(text).toContain(landAt(game.state, hex).landmark.name);
      expect(chartedAt(chart, hex)).toBeUndefined();
    }
  });

  it('leads by a treasure map to a guarded hoard', () => {
    const game = outdoors();
    expect(workWonder(game, { kind: 'bury', hoard: { ...emptyHoard(), gems: [7777] } })).toBe(true);
    expect(game.refusal({ type: 'dig' })).toBe('The party’s map shows no treasure here.');
    const [[cross, { hoard, guard }]] = Object.entries(game.state.atlas.overland.troves);
    expect(guard.count).toBeGreaterThan(0);
    setTrove(game.state, Number(cross), { hoard, guard: { ...guard, monster: 'kobold', count: 1 } });
    game.travel(game.view().wilds.leads[0].at);
    game.act({ type: 'dig' });
    win(game);
    game.act({ type: 'dig' });
    expect(game.state.party.haul.gems).toContain(7777);
    expect(game.view().wilds.leads.filter(({ kind }) => kind === 'treasure')).toEqual([]);
  });

  it('teleports the party home from anywhere', () => {
    const game = outdoors();
    game.travel(east(3));
    workWonder(game, { kind: 'teleport-home' });
    game.settle();
    expect([game.view().place.name, game.view().wilds.at]).toEqual(['Tollbridge', 0]);
  });

  it('gives the same world to any game that names its seed', () => {
    const chartOf = (seed, world) => overland([ADA], seed, { place: { overland: true, world } }).view().wilds.chart;
    expect(chartOf('one', 'shared')).toEqual(chartOf('two', 'shared'));
    expect(chartOf('one')).not.toEqual(chartOf('two'));
  });
});

it('never starts a party on the road with nowhere to go', () => {
  const knowsOfADungeon = (seed) => {
    const { chart, leads } = overland([ADA], seed).view().wilds;
    const told = leads.some(({ text }) => text.startsWith('Stairs go down'));
    return told ? 'told' : everyCharted(chart).some(({ landmark }) => landmark?.kind === 'dungeon') && 'charted';
  };
  expect(new Set([...'abcdefgh'].map(knowsOfADungeon))).toEqual(new Set(['told', 'charted']));
});
