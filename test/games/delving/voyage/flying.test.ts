import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { hexesOnTheWing } from '../../../../src/games/delving/air/fliers.ts';
import { flyingInches } from '../../../../src/games/delving/air/flight.ts';
import { meetAloft, rollFlight } from '../../../../src/games/delving/air/meeting.ts';
import { AERIAL_ENCOUNTERS } from '../../../../src/games/delving/air/tables.ts';
import { foesOf, has } from '../../../../src/games/delving/index.ts';
import { ADA, bandOf, COAST, daysToTravel, EAST, OCEAN, PLAIN, rigged, START, underWay } from './kit.ts';

const steed = (monster) => ({ monster, name: 'Steed', hp: 50, custom: true });
const CARPET = { ...ADA, items: ['flying-carpet'] };

function aloft(figures = [ADA, steed('griffon')], look = PLAIN, altitude = 'low') {
  const game = underWay({ flying: true }, look, figures);
  game.blow('calm');
  if (altitude === 'high') game.act({ type: 'fly', altitude });
  return game;
}

describe('the tables', () => {
  it.each([
    ['air-elemental', 6],
    ['djinni', 4],
    ['young-red-dragon', 3],
    ['red-dragon', 4],
    ['flying-carpet', 4],
    ['griffon', 5],
    ['hippogriff', 6],
    ['pegasus', 7],
    ['young-roc', 8],
    ['adult-roc', 7],
    ['ancient-roc', 6],
  ])('takes a %s %i hexes a day, and twice that on high (Table 2.23)', (kind, hexes) => {
    const figures = kind === 'flying-carpet' ? [CARPET] : [ADA, steed(kind)];
    expect(daysToTravel(aloft(figures), hexes)).toBe(1);
    expect(daysToTravel(aloft(figures, PLAIN, 'high'), hexes)).toBe(0.5);
  });

  it('speeds and slows a flier by Table 2.24', () => {
    const rates = (point) =>
      ['calm', 'moderate', 'fresh', 'strong'].map((force) => hexesOnTheWing(24, 'low', force, point));
    expect([rates('before'), rates('into')]).toEqual([
      [4, 4, 5, 6],
      [4, 3, 2, 1],
    ]);
    const game = aloft([CARPET]);
    game.blow('fresh', EAST);
    expect(daysToTravel(game, 2)).toBe(1);
  });

  it('names the monsters of Table 2.25', () => {
    const kindOf = (row) => {
      const { monster } = rollFlight(seededDice(row), row.replace(/[?!]/, ''), 1);
      const family = /^(men|rocs|dragons-any)!?$/.test(row) ? row.replace(/s?(-any)?!?$/, '') : undefined;
      return (
        (family ?? monster.replace(/-\d+-hd|^(hatchling|young|mature|old|ancient)-/, '')) + (/[?!]/.exec(row) ?? '')
      );
    };
    const kinds = (column) => AERIAL_ENCOUNTERS[column].map(kindOf).join(' ');
    expect(kinds('peaks')).toBe(
      'caveman chimera cockatrice pterodactyl? white-dragon air-elemental gargoyle stone-giant storm-giant goblin griffon? hippogriff? hobgoblin invisible-stalker manticora men non-player-party pegasus? roc wyvern',
    );
    expect(kinds('sky')).toBe(
      'chimera pterodactyl pterodactyl! djinni dragon air-elemental air-elemental elf griffon? hippogriff? invisible-stalker manticora men buccaneer pirate non-player-party pegasus? roc roc! wyvern',
    );
    expect(kinds('clouds')).toBe(
      'chimera cockatrice pterodactyl? djinni golden-dragon air-elemental elf cloud-giant storm-giant griffon? hippogriff? invisible-stalker manticora men pirate non-player-party pegasus? pixie roc wyvern',
    );
  });
});

describe('taking wing', () => {
  it('needs a seat for everyone, and buys no mount that would feud', () => {
    const game = rigged({ gold: 6000 }, [ADA, { ...ADA, name: 'Bea' }]);
    const fly = { type: 'fly', altitude: 'low' };
    expect(game.refusal(fly)).toBe('The party has no winged mount, carpet or broomstick.');
    game.act({ type: 'buy-steed', steed: 'hippogriff' });
    expect(game.refusal(fly)).toBe('Nothing can carry Bea.');
    expect(game.refusal({ type: 'buy-steed', steed: 'pegasus' })).toMatch(/will not tolerate/);
    expect(game.refusal({ type: 'buy-steed', steed: 'griffon' })).toBe(
      'That costs 7,000 gp, and the purse holds 3,500.',
    );
    game.act({ type: 'buy-steed', steed: 'hippogriff' });
    game.act(fly);
    expect(game.state.wilds.way).toBe('air');
  });

  it('slows a carpet to 12" with three riders, and a broomstick to 18" with two', () => {
    const witch = { class: 'magic-user', items: ['flying-broomstick'] };
    const parties = [[CARPET, ADA], [CARPET, ADA, ADA], [witch], [witch, ADA]];
    expect(parties.map((figures) => flyingInches(rigged({}, figures).state))).toEqual([24, 12, 24, 18]);
  });

  it('crosses mountains, but takes no mount where it cannot roost', () => {
    const [mounted, rugged] = [aloft(), aloft([CARPET])];
    for (const game of [mounted, rugged]) {
      game.paint([START + 1], OCEAN);
      game.paint([START - 1], { terrain: 'mountain' });
    }
    expect(mounted.refusal({ type: 'travel', to: START - 1 })).toBeUndefined();
    expect(mounted.refusal({ type: 'travel', to: START + 1 })).toMatch(/must roost/);
    expect(rugged.refusal({ type: 'travel', to: START + 1 })).toBeUndefined();
  });

  it.each([
    ['griffon', 6, 1.2],
    ['air-elemental', 99, 0.2],
    ['red-dragon', 41, 0.3],
    ['red-dragon', 42, 7.3],
  ])('rests a %s that has flown %i days as the book does', (kind, daysOnTheMove, days) => {
    const game = aloft([ADA, steed(kind)]);
    Object.assign(game.state.wilds, { daysOnTheMove, movedOn: game.state.wilds.day - 1 });
    expect(daysToTravel(game, 1)).toBe(days);
  });

  it('does not let a day in camp stand for a dragon’s week of sleep, but counts it towards one', () => {
    const game = aloft([ADA, steed('red-dragon')]);
    Object.assign(game.state.wilds, { daysOnTheMove: 42, movedOn: game.state.wilds.day - 1 });
    game.act({ type: 'encamp', days: 1 });
    daysToTravel(game, 1);
    expect([game.events('dragons-sleep').length, game.state.wilds.day, game.state.wilds.daysOnTheMove]).toEqual([
      1, 8, 1,
    ]);
  });

  it('sees 11-16 hexes from on high on a perfect day', () => {
    const game = aloft(undefined, PLAIN, 'high');
    game.totals['for visibility'] = 1;
    game.act({ type: 'encamp', days: 1 });
    expect(game.state.sky.horizon).toBe(11);
  });
});

describe('wind', () => {
  it.each([
    ['pegasus', 'strong', true],
    ['hippogriff', 'strong', false],
    ['ancient-roc', 'storm', true],
    ['air-elemental', 'storm', false],
  ])('on a 2, a %s that dares a %s wind crashes: %s', (kind, force, crashes) => {
    const game = aloft([ADA, steed(kind)]);
    game.blow(force);
    Object.assign(game.totals, { 'to ride out the wind': 2, 'for the height': 3 });
    game.act({ type: 'dare-the-wind', on: true });
    game.act({ type: 'travel', to: START + 1 });
    expect(game.thrown.filter((why) => why === '3d6 for the fall')).toHaveLength(crashes ? 2 : 0);
    expect(game.events('storm-driven')).toHaveLength(Number(!crashes && force === 'storm'));
  });

  it('is waited out by a party that does not dare it', () => {
    const game = aloft([CARPET]);
    game.state.wind = { ...game.state.wind, force: 'strong' };
    expect(daysToTravel(game, 4)).toBe(2);
  });
});

describe('encounters', () => {
  it.each([
    [PLAIN, 'low', 'clear', 4, 'elf', 'in an air ship'],
    [{ terrain: 'mountain' }, 'low', 'clear', 4, 'stone-giant', 'down below'],
    [PLAIN, 'high', 'overcast', 1, 'cloud-giant', 'down below'],
    [PLAIN, 'low', 'clear', 3, 'goblin', 'down below'],
  ])('over %o, flying %s, meets the eighth row of the right table', (look, altitude, weather, below, kind, doing) => {
    const game = aloft(undefined, look, altitude);
    game.state.wilds.weather = weather;
    Object.assign(game.totals, {
      'for wandering monsters': 6,
      'for below or aloft': below,
      'for the encounter table': 8,
    });
    game.act({ type: 'travel', to: START + 1 });
    expect([foesOf(game.state)[0].kind, game.events('met')[0].doing]).toEqual([kind, doing]);
  });

  it('always escapes those on the ground', () => {
    const game = aloft();
    game.totals['to give chase'] = 6;
    meetAloft(game, bandOf('orc', 3), 'ground', { reaction: 'hostile' });
    game.act({ type: 'run' });
    expect(game.events('chase')).toMatchObject([{ how: 'unchased' }]);
  });
});

describe('aerial combat', () => {
  function dogfight(band, { altitude = 'low', foes = 'wing', look = PLAIN, figures = undefined } = {}) {
    const game = aloft(figures ?? [{ ...ADA, missile: 'longbow' }, steed('griffon')], look, altitude);
    Object.assign(game.totals, { 'for the distance': 10, 'to hit': 1, 'to keep the saddle': 1, 'for morale': 9 });
    meetAloft(game, band, foes, { reaction: 'hostile' });
    game.act({ type: 'fight' });
    return game;
  }
  const STRIKE = { do: 'strike' };
  const shot = (game) => ({ do: 'shoot', weapon: game.named('Ada').items.find(({ gear }) => gear === 'longbow').id });
  const airShip = (game) => foesOf(game.state).find(({ kind }) => kind === 'air-ship');
  const above = (game) => game.state.battle.opening.setting.above;
  const riders = () => ({ ...bandOf('bandit', 1), steeds: 'hippogriff' });

  it('parts after each pass, and gives the slower side no riposte', () => {
    const game = dogfight(bandOf('wyvern', 1));
    game.load(6, 1);
    game.turn({ Ada: STRIKE, Wyvern: STRIKE });
    expect(game.events('outflown')).toMatchObject([{ who: { name: 'Wyvern' } }]);
    expect(game.state.battle.feet).toBe(180);
    game.load(1, 6);
    game.turn({ Ada: STRIKE, Wyvern: STRIKE });
    expect(game.events('attack').map(({ who }) => who.name)).toEqual(['Ada', 'Wyvern', 'Ada']);
  });

  it('shoots at long range, and at −4 only against those in the air', () => {
    const modifiers = ['wing', 'ground'].map((foes) => {
      const game = dogfight(bandOf(foes === 'wing' ? 'wyvern' : 'ogre', 1), { foes });
      game.turn({ Ada: shot(game) });
      return game.events('attack')[0].modifiers;
    });
    expect(modifiers).toEqual([[{ label: 'Aerial target', value: -4 }], []]);
  });

  it('brings down a mount that is hit in the wing on a 6, and its rider', () => {
    const game = dogfight(riders());
    Object.assign(game.totals, { 'to hit': 20, 'for damage': 1, 'for the wing': 6 });
    game.turn({ Ada: { ...shot(game), target: game.named('Hippogriff').id } });
    expect(game.events('plummeted').map(({ who }) => who.name)).toEqual(['Hippogriff', 'Bandit']);
  });

  it.each([
    [2, 25],
    [3, 60],
  ])('drops an unhorsed rider from on high for ten dice, unless the fall is long enough to be caught', (turns, hp) => {
    const game = dogfight(bandOf('manticora', 1), { altitude: 'high' });
    Object.assign(game.totals, {
      'to hit': 20,
      'for damage': 0,
      'to keep the saddle': 6,
      'for the length of the fall': turns,
      'for the fall': 35,
    });
    game.named('Ada').hp = 61;
    game.turn({ Manticora: { do: 'strike', target: game.named('Ada').id } });
    expect(game.named('Ada').hp).toBe(hp);
    expect(game.thrown.includes('10d6 for the fall')).toBe(turns === 2);
    expect(has(game.named('Ada'), 'out-of-reach')).toBe(true);
  });

  it('drops a rock on those below, and meets an air ship’s catapult every other turn', () => {
    const bomber = dogfight(bandOf('ogre', 1), { foes: 'ground' });
    bomber.turn({ Steed: { do: 'power', power: 'bombards' } });
    expect(bomber.events('attack')).toMatchObject([{ weapon: 'Rock' }]);
    const game = dogfight(bandOf('pirate', 1));
    for (let turns = 0; turns < 4; turns++)
      game.turn({ [airShip(game).name]: { do: 'power', power: 'serves-catapult' } });
    expect(game.events('attack').filter(({ weapon }) => weapon === 'Catapult shot')).toHaveLength(2);
  });

  it('climbs above a foe, which then cannot close, and dives on it at twice the rate and +2', () => {
    const game = dogfight(bandOf('hippogriff', 1));
    game.act({ type: 'wings', order: 'climb' });
    game.turn({ Ada: STRIKE });
    expect([above(game), game.state.battle.feet, game.events('attack')]).toEqual([0, 300, []]);
    game.state.battle.feet = 60 * 30;
    game.act({ type: 'wings', order: 'attack' });
    game.load(1, 6);
    game.turn({ Ada: STRIKE, Hippogriff: STRIKE });
    expect(game.events('attack')).toMatchObject([{ who: { name: 'Ada' }, modifiers: [{ label: 'Diving', value: 2 }] }]);
    expect([game.events('outflown').length, above(game)]).toEqual([1, undefined]);
  });

  it('lets the side below climb level, unless it is outclimbed', () => {
    const heights = [
      [6, 1],
      [1, 6],
    ].map((climbs) => {
      const game = dogfight(bandOf('wyvern', 1));
      game.act({ type: 'wings', order: 'climb' });
      game.turn();
      game.load(6, 1, ...climbs);
      game.turn({ Wyvern: STRIKE });
      expect(game.events('attack')).toEqual([]);
      return above(game);
    });
    expect(heights).toEqual([0, undefined]);
  });

  it('has those who surprise the party come at it from above', () => {
    const game = aloft();
    Object.assign(game.totals, { 'to hit': 1 });
    meetAloft(game, bandOf('hippogriff', 1), 'wing', { reaction: 'hostile', ambushed: true });
    expect(above(game)).toBe(1);
  });

  it.each([
    ['gargoyle', 1],
    ['air-elemental', 1],
    ['wyvern', undefined],
    ['ancient-roc', 0],
    ['pirate', 0],
  ])('finds the larger the clumsier: against a %s, a griffon leaves side %s the nimbler', (kind, side) => {
    expect(dogfight(bandOf(kind, 1)).state.battle.opening.setting.nimbler).toBe(side);
  });

  it('spends no arrow on an air ship’s hull, but breaks it with a rock from above, and all aboard fall', () => {
    const game = dogfight(bandOf('pirate', 2));
    const ship = airShip(game);
    const rock = { do: 'power', power: 'bombards', target: ship.id };
    const refusal = (name, intent) => game.refusal({ type: 'intend', figure: game.named(name).id, intent });
    expect(refusal('Ada', { ...shot(game), target: ship.id })).toBeDefined();
    expect(refusal('Steed', rock)).toBeDefined();
    game.act({ type: 'wings', order: 'climb' });
    game.turn();
    Object.assign(game.totals, { 'to hit': 20, 'for damage': 30 });
    game.turn({ Steed: rock });
    expect([game.events('sunk').length, game.events('plummeted').length, game.state.party.gold]).toEqual([1, 2, 0]);
  });

  it('takes an air ship whose crew is beaten as a prize', () => {
    const game = dogfight(bandOf('pirate', 1));
    Object.assign(game.totals, { 'to hit': 20, 'for damage': 30 });
    game.turn({ Ada: shot(game) });
    expect([game.view().question.kind, game.state.party.gold]).toEqual(['leisure', 3000]);
  });

  it('sets a party that has lost its wings on the mainland', () => {
    const game = aloft(undefined, COAST);
    Object.assign(game.named('Steed'), { status: 'dead', hp: 0 });
    game.act({ type: 'dare-the-wind', on: true });
    expect(game.state.wilds.way).toBe('land');
    expect(game.state.place.at).not.toBe(START);
  });
});
