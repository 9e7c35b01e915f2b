import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { delving, everyCharted, foesOf } from '../../../../src/games/delving/index.ts';
import { isFriendlyTown } from '../../../../src/games/delving/sea/ports.ts';
import { hexesAbout, isInClouds, overhead, terrainName, worldOf } from '../../../../src/games/delving/world/index.ts';
import { ADA, daysToTravel, PLAIN, START, underWay } from './kit.ts';

const UP = overhead(START);
const SOAR = { type: 'fly', altitude: 'clouds' };
const TOWN = { terrain: 'wood', landmark: { kind: 'town', name: 'Mistrest' } };

function belowClouds(look = PLAIN) {
  const game = underWay({ flying: true }, PLAIN, [ADA, { monster: 'griffon', name: 'Steed', hp: 50, custom: true }]);
  game.paint(hexesAbout(UP, 12), look);
  game.blow('calm');
  return game;
}

function inClouds(look = PLAIN) {
  const game = belowClouds(look);
  game.act(SOAR);
  return game;
}

describe('the cloud tops', () => {
  it('reads Tables 2.13 and 2.14 as the book does, whatever the order of exploring', () => {
    const hexes = hexesAbout(overhead(0), 13);
    const clouds = hexes.map(worldOf('clouds'));
    expect(hexes.toReversed().map(worldOf('clouds')).reverse()).toEqual(clouds);
    expect([...new Set(clouds.map(terrainName))].sort().join()).toBe(
      'Endless storm,Floating peaks,Solid cloud,Thin cloud,Vacant air',
    );
    expect([...new Set(clouds.flatMap(({ landmark }) => landmark?.kind ?? []))].sort().join()).toBe(
      'lair,stronghold,town',
    );
    expect(clouds.some(({ river }) => river.length > 0) && clouds.some(({ trail }) => trail.length > 0)).toBe(true);
  });

  it('has a map of its own, is flown at the high rate, and is left straight down', () => {
    const game = inClouds();
    expect(everyCharted(game.view().wilds.chart).every(({ at }) => isInClouds(at))).toBe(true);
    expect(game.refusal({ type: 'travel', to: START + 1 })).toBe('That is far below.');
    expect(game.refusal({ type: 'alight' })).toMatch(/only on the wing/);
    expect(daysToTravel(game, 5)).toBe(0.5);
    game.act(delving.bots.tactician.choose(game.view(), seededDice('bot')));
    expect(game.view()).toMatchObject({ wilds: { at: START + 5 }, sky: { altitude: 'low' } });
    expect(everyCharted(game.view().wilds.chart).some(({ at }) => isInClouds(at))).toBe(false);
  });

  it('adds a hex a day for a current', () => {
    const game = inClouds();
    for (let step = 0; step < 11; step++) game.paint([UP + step], { ...PLAIN, downstream: UP + step + 1 });
    expect(daysToTravel(game, 11)).toBe(1);
  });

  it('lets nobody into an endless storm, except by an air way', () => {
    const under = belowClouds({ terrain: 'swamp' });
    under.act(SOAR);
    expect([under.state.place.at, under.events('storm-overhead').length]).toEqual([START, 1]);
    const game = inClouds();
    game.paint([UP + 1], { terrain: 'swamp' });
    expect(game.refusal({ type: 'travel', to: UP + 1 })).toMatch(/storm that never ends/);
    game.paint([UP + 1], { terrain: 'swamp', trail: [UP] });
    expect(game.refusal({ type: 'travel', to: UP + 1 })).toBeUndefined();
  });

  it.each([
    ['desert', 1],
    ['wood', 0],
  ])('drops a rider who roosts on %s cloud on a 1: %i', (terrain, falls) => {
    const game = inClouds({ terrain });
    game.totals['for the cloud to hold'] = 1;
    game.act({ type: 'encamp', days: 1 });
    expect(game.events('plummeted')).toHaveLength(falls);
  });

  it.each([
    ['open', 'elf'],
    ['wood', 'cloud-giant'],
    ['mountain', 'stone-giant'],
  ])('meets the eighth row of Table 2.25 over %s', (terrain, kind) => {
    const game = inClouds({ terrain });
    Object.assign(game.totals, { 'for wandering monsters': 6, 'for the encounter table': 8 });
    game.act({ type: 'travel', to: UP + 1 });
    expect(foesOf(game.state)[0].kind).toBe(kind);
  });

  function inTown(at = UP) {
    const game = inClouds();
    game.paint([at], TOWN);
    game.state.place.at = at;
    game.state.party.haul.gold = 1000;
    game.act({ type: 'visit' });
    return game;
  }

  it('has towns that are friendly or not by a reaction check, and the unfriendly take dues', () => {
    const { state } = inClouds();
    const banked = [true, false].map((friendly) => {
      const game = inTown(hexesAbout(UP, 3).find((hex) => isFriendlyTown(state, hex) === friendly));
      return game.events('banked')[0].gold;
    });
    expect(banked).toEqual([1000, 900]);
  });

  it('sells an air ship only there, which flies without roost or rest', () => {
    const game = inTown();
    game.state.party.gold = 30_000;
    game.act({ type: 'buy-air-ship' });
    Object.assign(game.named('Steed'), { status: 'dead', hp: 0 });
    game.act({ type: 'leave-town' });
    game.state.wilds.daysOnTheMove = 99;
    expect([game.state.party.gold, daysToTravel(game, 4)]).toEqual([0, 1]);
    game.state.place = { kind: 'town', name: 'Tollbridge' };
    expect(game.refusal({ type: 'buy-air-ship' })).toMatch(/only in the towns of the cloud tops/);
  });

  it('ferries down a party that leaves a town with no wings', () => {
    const game = inTown();
    Object.assign(game.named('Steed'), { status: 'dead', hp: 0 });
    game.act({ type: 'leave-town' });
    expect(game.view().wilds).toMatchObject({ at: START, way: 'land' });
  });
});
