import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { delving, foesOf, heroesOf } from '../../../../src/games/delving/index.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { drowningRisk } from '../../../../src/games/delving/sea/drowning.ts';
import { SEAFARING_ENCOUNTERS } from '../../../../src/games/delving/sea/tables.ts';
import { VESSELS, vesselText } from '../../../../src/games/delving/sea/vessels.ts';
import { forceOf } from '../../../../src/games/delving/sea/wind.ts';
import { distance } from '../../../../src/hex/index.ts';
import { ADA, COAST, daysToTravel, EAST, OCEAN, PLAIN, rigged, START, underWay, WINDS } from './kit.ts';

const atSea = (ship, look = COAST, figures = [ADA], more = {}) => underWay({ ship }, look, figures, more);
const CAMP = { type: 'encamp', days: 1 };

describe('the tables', () => {
  it('prices, mans and arms each vessel as Table 2.22 does', () => {
    expect(Object.values(VESSELS).map((vessel) => `${vessel.gold}: ${vesselText(vessel)}`)).toEqual([
      '60: Oars, 6″ · 1 hull die · 2-4 rowers · for coastal waters',
      '150: Sail, 6″ · 1 hull die · 2-4 sailors · for coastal waters',
      '25000: Oars, 12″ · 5 hull dice · 1 catapult · 6-16 sailors, 24-64 rowers, 12-32 marines · for coastal waters',
      '35000: Oars, 18″ · 8 hull dice · 2 catapults · 12-32 sailors, 36-96 rowers, 18-48 marines · for coastal waters',
      '15000: Oars, 24″ · 6 hull dice · 30-80 marines',
      '20000: Sail, 18″ · 4 hull dice · 9-24 sailors, 6-16 marines',
      '30000: Sail, 12″ · 7 hull dice · 18-48 sailors, 15-40 marines',
      '40000: Sail, 6″ · 10 hull dice · 4 catapults · 15-40 sailors, 30-80 marines',
    ]);
  });

  it.each([
    ['raft', 1, 1],
    ['boat', 1, 3],
    ['small-galley', 2, 2],
    ['large-galley', 3, 3],
    ['longship', 4, 4],
    ['small-merchant', 3, 9],
    ['large-merchant', 2, 6],
    ['warship', 1, 3],
  ])('takes a %s %i hexes a day in the shallows and %i on the open ocean (Table 2.19)', (ship, shallow, open) => {
    expect([daysToTravel(atSea(ship), shallow), daysToTravel(atSea(ship, OCEAN), open)]).toEqual([1, 1]);
  });

  it('reads the wind from Table 2.20', () => {
    expect([2, 3, 4, 7, 8, 9, 10, 11, 12].map(forceOf).join(' ')).toBe(
      'calm calm moderate moderate fresh fresh strong strong storm',
    );
  });

  it.each([
    ['small-merchant', 'moderate', 2],
    ['small-merchant', 'strong', 0.8],
    ['small-merchant', 'calm', 2],
    ['large-galley', 'calm', 1],
    ['large-galley', 'strong', 1],
  ])('has a %s cover three hexes in a %s wind in %f days', (ship, force, days) => {
    const game = atSea(ship);
    game.blow(force);
    expect(daysToTravel(game, 3)).toBeCloseTo(days, 0.8);
  });

  it('names the monsters of Table 2.21', () => {
    const kinds = (column) =>
      SEAFARING_ENCOUNTERS[column]
        .map((row) => (row === 'men' ? row : rollBand(seededDice(row), row, { depth: 1 }).monster))
        .join(' ')
        .replace(/-\d+-hd/g, '');
    expect(kinds('waterway')).toBe(
      'crocodile giant-crocodile brontosaur dragon-turtle water-elemental giant-fish hydra kobold giant-leech lizardman men buccaneer pirate merman nixie non-player-party giant-octopus sea-serpent giant-snake giant-toad',
    );
    expect(kinds('coast')).toBe(
      'giant-crab crocodile giant-crocodile brontosaur mosasaur dragon-turtle water-elemental giant-fish storm-giant hydra kobold giant-leech lizardman men buccaneer pirate merman nixie nixie non-player-party',
    );
    expect(kinds('ocean')).toBe(
      'giant-crab mosasaur dragon-turtle water-elemental giant-fish giant-fish kraken giant-leech leviathan pirate pirate merman merman nixie non-player-party giant-octopus sea-serpent sea-serpent giant-snake giant-squid',
    );
  });
});

describe('in port', () => {
  function inPort(gold) {
    const game = rigged({ gold, world: 'test' });
    game.paint([START], { ...PLAIN, landmark: { kind: 'town', name: 'Saltby', port: true } });
    game.state.place = { kind: 'town', name: 'Saltby', at: START, port: true };
    return game;
  }

  it('refuses what cannot be bought or sailed, and spends nothing', () => {
    const [game, inland] = [inPort(20_100), rigged({ gold: 99_000 })];
    expect(inland.refusal({ type: 'buy-ship', vessel: 'warship' })).toMatch(/^Only a port sells ships/);
    expect(game.refusal({ type: 'buy-ship', vessel: 'warship' })).toBe(
      'That costs 40,000 gp, and the purse holds 20,100.',
    );
    expect(game.refusal({ type: 'set-sail' })).toBe('The party has no ship.');
    game.act({ type: 'buy-ship', vessel: 'small-merchant' });
    expect(game.refusal({ type: 'set-sail' })).toMatch(/has no captain/);
    expect(game.refusal({ type: 'sign-crew', size: 'fewest' })).toBe('That costs 228 gp, and the purse holds 100.');
    expect(game.state.party.gold).toBe(100);
  });

  it('pays a crew by the month, and loses one that it cannot pay', () => {
    const game = inPort(20_500);
    game.act({ type: 'buy-ship', vessel: 'small-merchant' });
    game.act({ type: 'sign-crew', size: 'fewest' });
    game.act({ type: 'lodge', days: 30 });
    expect(game.events('crew-paid')).toMatchObject([{ gold: 9 * 6 + 6 * 9 + 120 }]);
    game.act({ type: 'lodge', days: 30 });
    expect(game.state.sea.ship).toMatchObject({ captain: false, crew: { sailors: 0, marines: 0 } });
  });

  it('refits a hull, and sells a ship for half', () => {
    const game = inPort(21_000);
    game.totals['for hull points'] = 20;
    game.act({ type: 'buy-ship', vessel: 'small-merchant' });
    game.state.sea.ship.hull = 15;
    game.act({ type: 'refit' });
    game.act({ type: 'sell-ship' });
    expect(game.state.party.gold).toBe(1000 - 500 + 10_000);
  });
});

describe('under way', () => {
  it('adds a hex a day for a current, and takes one off against it', () => {
    const [down, up] = [atSea('large-galley'), atSea('large-galley')];
    for (let step = 0; step <= 4; step++) {
      down.paint([START + step], { ...COAST, downstream: START + step + 1 });
      up.paint([START + step], { ...COAST, downstream: START + step - 1 });
    }
    expect([daysToTravel(down, 4), daysToTravel(up, 1)]).toEqual([1, 0.5]);
  });

  it('halves the rate of a short crew, and of a ship that rows into the wind', () => {
    const [short, beating] = [atSea('longship'), atSea('large-merchant')];
    short.state.sea.ship.crew.marines = 29;
    beating.blow('fresh', EAST);
    expect([daysToTravel(short, 2), daysToTravel(beating, 1)]).toEqual([1, 1]);
  });

  it('rests the crew on the seventh day', () => {
    expect(daysToTravel(atSea('warship'), 7)).toBe(8);
  });

  it('keeps a galley off the open ocean but in a calm, and any ship off the land', () => {
    const game = atSea('small-galley');
    game.paint([START + 1], OCEAN);
    game.paint(
      [0, 1, -1, 8192, 8191, -8192, -8191].map((step) => START - 4 + step),
      PLAIN,
    );
    expect(game.refusal({ type: 'travel', to: START + 1 })).toMatch(/cannot face the open ocean/);
    expect(game.refusal({ type: 'travel', to: START - 4 })).toBe('No water that a ship can sail leads there.');
    game.blow('calm');
    expect(game.refusal({ type: 'travel', to: START + 1 })).toBeUndefined();
  });

  it('leaves the ship at anchor, and boards her only there', () => {
    const game = atSea('longship');
    game.paint([START + 1, START + 2], PLAIN);
    expect(game.refusal({ type: 'go-ashore' })).toMatch(/no shore here/);
    for (const action of [{ type: 'travel', to: START + 1 }, { type: 'go-ashore' }, { type: 'travel', to: START + 2 }])
      game.act(action);
    expect(game.refusal({ type: 'set-sail' })).toMatch(/lies .*west/);
    game.act({ type: 'travel', to: START + 1 });
    game.act({ type: 'set-sail' });
    expect(game.state.wilds.way).toBe('sea');
  });

  it('loses the way on 1-2 only in a strong wind, and does not show it', () => {
    const [fair, foul] = [atSea('longship'), atSea('longship')];
    foul.blow('strong');
    for (const game of [fair, foul]) {
      game.totals['for becoming lost'] = 2;
      game.act({ type: 'travel', to: START + 2 });
    }
    expect([fair, foul].map(({ state }) => state.place.at === START + 2)).toEqual([true, false]);
    expect(foul.view().wilds.at).toBe(START + 2);
    expect(foul.view().sea.berth).toBeUndefined();
  });

  it('drives a ship that rides out a storm 2-7 hexes, and then rests her crew', () => {
    const game = atSea('warship');
    Object.assign(game.totals, {
      'for the wind’s strength': WINDS.storm,
      'to ride out the wind': 3,
      'for the storm’s reach': 6,
    });
    game.act(CAMP);
    expect(distance(START, game.state.place.at)).toBeGreaterThanOrEqual(4);
    game.totals['for the wind’s strength'] = WINDS.fresh;
    game.act({ type: 'travel', to: game.view().wilds.at + 1 });
    expect([game.events('way-lost').length, game.events('rest-day').length]).toEqual([1, 1]);
  });

  it.each([
    ['warship', COAST, 'storm', true],
    ['large-galley', OCEAN, 'strong', true],
    ['large-galley', COAST, 'strong', false],
    ['longship', OCEAN, 'strong', false],
    ['warship', PLAIN, 'storm', false],
  ])('on a 2, a %s in %o and a %s wind capsizes: %s', (ship, look, force, capsizes) => {
    const game = atSea(ship, look);
    Object.assign(game.totals, { 'for the wind’s strength': WINDS[force], 'to ride out the wind': 2 });
    game.act(CAMP);
    expect(game.view().question.kind).toBe(capsizes ? 'overboard' : 'leisure');
  });

  it('loses a ship that is left on the open water', () => {
    const game = atSea('warship');
    game.act(CAMP);
    game.state.place = { kind: 'town', name: 'Tollbridge' };
    game.act({ type: 'lodge', days: 1 });
    expect([game.state.sea, game.events('ship-abandoned').length]).toEqual([undefined, 1]);
  });

  it('obeys Control Weather', () => {
    const game = atSea('warship');
    game.named('Ada').conditions.push({ id: 'magic-ruling-weather', data: { to: 'fresh-wind' } });
    game.totals['for the wind’s strength'] = WINDS.storm;
    game.act(CAMP);
    expect(game.state.wind.force).toBe('fresh');
  });

  it('checks once a day on the ocean, twice on a coast, and never near a port', () => {
    const games = [atSea('warship', OCEAN), atSea('warship'), atSea('warship')];
    games[2].paint([START + 3], { ...PLAIN, landmark: { kind: 'town', name: 'Saltby', port: true } });
    for (const game of games) game.act(CAMP);
    expect(games.map(({ thrown }) => thrown.filter((why) => /wandering/.test(why)).length)).toEqual([1, 2, 0]);
  });

  it.each([
    [OCEAN, 6, 'kraken'],
    [COAST, 4, 'water-elemental'],
    [{ ...PLAIN, river: [START + 1] }, 4, 'hydra'],
    [COAST, 3, 'gnoll'],
  ])('meets the seventh row of its table, 40-240 yards off, or else the shore’s', (look, afloat, kind) => {
    const game = atSea('longship', look);
    Object.assign(game.totals, {
      'for wandering monsters': 6,
      'for ashore or afloat': afloat,
      'for the encounter table': 7,
    });
    game.act(CAMP);
    expect(foesOf(game.state)[0].kind).toContain(kind);
    expect(game.thrown).toContain(`${afloat > 3 ? 4 : 2}d6 for the distance`);
  });
});

describe('marooned', () => {
  function onIsland(terrain) {
    const game = underWay({ overland: true }, COAST);
    game.paint([START], { terrain });
    return game;
  }

  it('builds a raft in two days where there is timber, and sails on it', () => {
    expect(onIsland('open').refusal({ type: 'build-raft' })).toBe('There is no timber here.');
    const game = onIsland('wood');
    const { day } = game.state.wilds;
    game.act({ type: 'build-raft' });
    game.act({ type: 'set-sail' });
    expect(game.state).toMatchObject({ wilds: { way: 'sea', day: day + 2 }, sea: { ship: { vessel: 'raft' } } });
  });

  it('signals for a week at a time, and on a 6 is taken to port for a tenth of its treasure', () => {
    const game = onIsland('open');
    const advice = () => delving.bots.tactician.choose(game.view(), seededDice('bot'));
    game.state.party.haul.gold = 500;
    game.totals['for a sail'] = 5;
    game.act(advice());
    expect([game.events('sail-sought').length, game.state.place.at]).toEqual([7, START]);
    game.totals['for a sail'] = 6;
    game.act(advice());
    expect(game.state).toMatchObject({ place: { kind: 'town', port: true }, record: { goldRecovered: 450 } });
  });

  it('can do neither inland', () => {
    const game = underWay({ overland: true }, { terrain: 'wood' });
    for (const type of ['build-raft', 'signal-ship']) expect(game.refusal({ type })).toMatch(/on the sea shore/);
  });
});

describe('drowning', () => {
  it.each([
    [undefined, 'nothing', false, 1],
    [undefined, 'weapon', false, 2],
    ['leather', 'nothing', false, 2],
    ['mail', 'nothing', false, 5],
    ['plate', 'nothing', false, 6],
    [undefined, 'nothing', true, 3],
  ])('in %s, keeping %s, storm %s, is %i chances in 6', (armor, keeping, storm, risk) => {
    const ada = rigged({}, [{ ...ADA, armor }]).named('Ada');
    expect(drowningRisk(ada, keeping, { storm, armored: true })).toBe(risk);
  });

  function wreck(figures, totals, shore = true) {
    const game = atSea('warship', COAST, figures);
    if (shore) game.paint([START + 1], PLAIN);
    Object.assign(game.totals, { 'for the wind’s strength': WINDS.storm, 'to ride out the wind': 1, ...totals });
    game.act(CAMP);
    game.act({ type: 'swim', keeping: 'nothing' });
    return game;
  }

  it('casts swimmers ashore without their heavy gear, and drowns a follower who cannot swim', () => {
    const game = wreck([{ ...ADA, armor: 'plate' }, { monster: 'dog' }], { 'to swim': 4, 'to be a swimmer': 3 });
    expect(Object.values(game.state.creatures).map(({ name }) => name)).toEqual(['Ada']);
    expect(game.named('Ada').items.map(({ gear }) => gear)).not.toEqual(expect.arrayContaining(['plate']));
    expect(game.state).toMatchObject({ wilds: { way: 'land' }, place: { kind: 'wilds' } });
    expect(game.state.sea).toBeUndefined();
  });

  it('drowns those who have more than a day to swim, unless they walk on water', () => {
    const walker = { ...ADA, name: 'Bea', items: ['ring-of-water-walking'] };
    const game = wreck([ADA, walker], { 'to swim': 6, 'for wreckage': 2 }, false);
    expect(heroesOf(game.state).map(({ name }) => name)).toEqual(['Bea']);
  });
});
