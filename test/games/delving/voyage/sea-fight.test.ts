import { describe, expect, it } from 'vitest';
import { foesOf } from '../../../../src/games/delving/index.ts';
import { paceOf } from '../../../../src/games/delving/sea/fight/engagement.ts';
import { newFight } from '../../../../src/games/delving/sea/fight/rules.ts';
import { manningFor } from '../../../../src/games/delving/sea/harbor.ts';
import { meetAtSea } from '../../../../src/games/delving/sea/meeting.ts';
import { ADA, bandOf, COAST, underWay } from './kit.ts';

/** Both hulls have 40 points, and the foes are 240 yards to leeward. Catapults miss and crews fail unless told otherwise. */
function action(ours, theirs, { foe = 'pirate', count = 3, nearLand = false, figures = [ADA] } = {}) {
  const game = underWay({ ship: ours }, COAST, figures);
  const { sea } = game.state;
  Object.assign(sea.ship, { name: 'Ours', hull: 40, maxHull: 40 });
  Object.assign(game.totals, { 'for the distance': 24, 'for the catapult': 1, 'for the crew to hit': 1 });
  meetAtSea(game, bandOf(foe, count), { open: false, nearLand, force: 'fresh' }, { reaction: 'hostile' });
  const enemy = theirs && {
    vessel: theirs,
    name: 'Theirs',
    hull: 40,
    maxHull: 40,
    ...manningFor({ vessel: theirs }, 'most'),
  };
  sea.fight = newFight(sea.ship, { force: 'fresh', upwind: true, nearLand, enemy });
  game.act({ type: 'fight' });
  const order = (mine, others) => {
    game.act({ type: 'helm', order: mine });
    sea.fight.handling[1].order = others;
  };
  return Object.assign(game, { order, enemy, ship: sea.ship, inches: () => game.state.battle.feet / 30 });
}

describe('maneuver', () => {
  it('closes by the ships’ rates, not by anyone’s legs', () => {
    const game = action('small-galley', 'warship');
    game.order('close', 'flee');
    game.turn({ Ada: { do: 'strike' } });
    expect(game.inches()).toBe(24 - 12 + 6);
  });

  it('gives oars 6" more for three turns, after which the rowers are exhausted', () => {
    const game = action('large-galley', 'large-galley');
    game.order('close', 'flee');
    game.state.sea.fight.handling[1].burst = false;
    game.act({ type: 'burst', on: true });
    const gaps = [1, 2, 3, 4].map(() => (game.turn(), game.inches()));
    expect(gaps).toEqual([18, 12, 6, 15]);
    expect(game.refusal({ type: 'burst', on: true })).toBe('The rowers are exhausted.');
  });

  it('ends when a ship draws out of catapult shot', () => {
    const game = action('longship', 'warship');
    game.order('flee', 'close');
    game.turn();
    expect(game.view()).toMatchObject({ question: { kind: 'leisure' }, sea: { ship: { name: 'Ours' } } });
  });

  it('lets only the faster ram, for half its hull dice against one of its own', () => {
    expect(action('warship', 'longship').refusal({ type: 'helm', order: 'ram' })).toBe('Only the faster ship can ram.');
    const game = action('longship', 'warship');
    game.order('ram', 'lie-off');
    game.turn();
    expect(game.thrown.filter((why) => /hull damage/.test(why))).toEqual([
      '3d6 for hull damage',
      '1d6 for hull damage',
    ]);
    expect(game.state.battle.opening.setting.feetPerInch).toBe(10);
  });
});

describe('artillery', () => {
  it('shoots each battery every other turn, for 2-12', () => {
    const game = action('large-galley', 'longship');
    game.order('lie-off', 'lie-off');
    Object.assign(game.totals, { 'for the catapult': 20, 'for hull damage': 9 });
    const hulls = [1, 2, 3].map(() => (game.turn(), game.enemy.hull));
    expect(hulls).toEqual([22, 22, 4]);
    expect(game.thrown).toContain('2d6 for hull damage');
    expect(game.events('holed')).toEqual([]);
  });

  it('holes a ship on 10, which sinks in 3-18 turns unless the hole is plugged', () => {
    const outcomes = [3, 4].map((plug) => {
      const game = action('longship', 'small-galley');
      game.order('lie-off', 'lie-off');
      Object.assign(game.totals, {
        'for the catapult': 20,
        'for hull damage': 10,
        'for the leak': 3,
        'to plug the hole': plug,
      });
      game.turn();
      expect(game.thrown).toContain('3d6 for the leak');
      game.totals['for the catapult'] = 1;
      game.act({ type: 'helm', order: 'repair' });
      for (let turns = 0; turns < 3; turns++) game.turn();
      return game.view().question.kind;
    });
    expect(outcomes).toEqual(['overboard', 'battle']);
  });

  it('wins by sinking the other ship, with no prize', () => {
    const game = action('warship', 'boat');
    game.order('lie-off', 'lie-off');
    Object.assign(game.totals, { 'for the catapult': 20, 'for hull damage': 40, 'to be a swimmer': 3 });
    game.turn();
    expect(game.events('cannot-swim')).toHaveLength(3);
    expect([game.events('foes-overcome').length, game.state.party.gold]).toEqual([1, 0]);
  });

  it('lets bows reach long range', () => {
    const game = action('warship', 'boat', { figures: [{ ...ADA, missile: 'longbow' }] });
    game.state.battle.feet = 20 * 30;
    const weapon = game.named('Ada').items.find(({ gear }) => gear === 'longbow').id;
    expect(
      game.refusal({ type: 'intend', figure: game.named('Ada').id, intent: { do: 'shoot', weapon } }),
    ).toBeUndefined();
  });
});

describe('crews at a distance', () => {
  it('shoot with one marine in four, within a crossbow’s long range', () => {
    const game = action('longship', 'small-merchant');
    game.order('lie-off', 'lie-off');
    Object.assign(game.totals, { 'for the crew to hit': 20, 'for the fallen': 3 });
    game.turn();
    expect(game.events('crew-shot')).toEqual([]);
    game.state.battle.feet = 18 * 30;
    game.turn();
    expect(game.events('crew-shot').map(({ squads }) => squads)).toEqual([2, 1]);
    expect([game.ship.crew.marines, game.enemy.crew.marines]).toEqual([77, 13]);
  });
});

describe('boarding', () => {
  function boarded(more = {}) {
    const game = action('longship', 'small-merchant', more);
    game.order('close', 'close');
    game.turn();
    return game;
  }

  it('has the crews fight by tens, marines first, until one strikes', () => {
    const game = boarded();
    Object.assign(game.totals, { 'for the crew to hit': 20, 'for the fallen': 20, 'for morale': 5 });
    game.turn();
    expect(game.events('crew-fought').map(({ squads }) => squads)).toEqual([8, 4, 8, 4]);
    expect(game.enemy.crew).toMatchObject({ marines: 0, sailors: 20 });
    expect(game.state.sea.fight.handling.map(({ struck }) => struck)).toEqual([undefined, true]);
  });

  it.each([
    [false, 'captives'],
    [true, 'leisure'],
  ])('makes beaten men surrender unless land is near (%s), and takes the prize', (nearLand, question) => {
    const game = boarded({ nearLand });
    Object.assign(foesOf(game.state)[0], { status: 'dead', hp: 0 });
    game.totals['for morale'] = 3;
    game.turn();
    expect([game.view().question.kind, game.state.party.gold]).toEqual([question, 2000]);
  });

  it.each([
    [7, 2000],
    [8, 0],
  ])('takes a ship whose leaders fall from afar only if her outnumbered crew breaks (on %i)', (morale, gold) => {
    const game = action('warship', 'small-merchant', { count: 1 });
    game.totals['for morale'] = morale;
    Object.assign(foesOf(game.state)[0], { status: 'dead', hp: 0 });
    game.turn();
    expect(game.state.party.gold).toBe(gold);
  });

  it('keeps the prize if its own ship has gone down', () => {
    const game = boarded({ count: 1 });
    Object.assign(game.ship, { sinksIn: 1 });
    game.turn();
    game.totals['to hit'] = 20;
    foesOf(game.state)[0].hp = 1;
    game.turn({ Ada: { do: 'strike' } });
    expect(game.view()).toMatchObject({ question: { kind: 'leisure' }, sea: { ship: { name: 'Theirs' } } });
  });
});

describe('monsters', () => {
  it.each([
    ['kraken', 'warship', true],
    ['dragon-turtle', 'warship', true],
    ['sea-serpent', 'longship', true],
    ['sea-serpent', 'large-merchant', false],
    ['giant-crocodile', 'boat', true],
    ['giant-crocodile', 'longship', false],
  ])('a %s can wreck a %s: %s', (foe, ship, wrecks) => {
    const game = action(ship, undefined, { foe, count: 1 });
    game.order('close');
    game.state.battle.feet = 30;
    game.totals['to capsize the ship'] = 4;
    for (let turns = 0; turns < 7; turns++) game.turn();
    expect(game.events('sunk')).toHaveLength(Number(wrecks));
  });

  it.each([
    [1, 1],
    [2, 0],
  ])('lets a rammed giant crocodile capsize the ship: on %i, %i', (face, sunk) => {
    const game = action('longship', undefined, { foe: 'giant-crocodile', count: 1 });
    game.order('ram');
    game.totals['to stay upright'] = face;
    game.turn();
    expect([game.events('rammed').length, game.events('sunk').length]).toEqual([1, sunk]);
  });

  it('keeps mermen from missiles until they rise to board', () => {
    const game = action('warship', undefined, { foe: 'merman', count: 1, figures: [{ ...ADA, missile: 'longbow' }] });
    const { id: figure, items } = game.named('Ada');
    const intent = {
      do: 'shoot',
      weapon: items.find(({ gear }) => gear === 'longbow').id,
      target: game.named('Merman').id,
    };
    game.order('lie-off');
    game.state.battle.feet = 90;
    expect(game.refusal({ type: 'intend', figure, intent })).toBeDefined();
    game.totals['to hit'] = 1;
    game.turn({ Merman: { do: 'strike' } });
    expect(game.named('Merman').conditions).toEqual([]);
  });

  it.each([
    [39, false],
    [40, true],
  ])('lets %i nixies grapple a ship: %s', (count, held) => {
    const game = action('longship', undefined, { foe: 'nixie', count });
    game.state.battle.feet = 30;
    expect(paceOf(game.state, 0, 'away') === 0).toBe(held);
  });

  it('closes at its swimming rate', () => {
    const game = action('warship', undefined, { foe: 'merman', count: 1 });
    game.order('lie-off');
    game.turn({ Merman: { do: 'strike' } });
    expect(game.inches()).toBe(24 - 15);
  });
});
