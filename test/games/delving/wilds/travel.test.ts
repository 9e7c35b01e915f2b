import { describe, expect, it } from 'vitest';
import {
  chartedAt,
  daysOfFood,
  leadsItsHorses,
  livingOf,
  marchingSpeed,
  MONTH,
} from '../../../../src/games/delving/index.ts';
import { addCondition } from '../../../../src/games/delving/model/effect.ts';
import { conditionId } from '../../../../src/games/delving/spells/power.ts';
import { throwWeather } from '../../../../src/games/delving/wilds/weather.ts';
import { hexAt, neighbors } from '../../../../src/hex/index.ts';
import { inTown } from '../campaign/kit.ts';
import { ADA, east, outdoors } from './kit.ts';

const on = (monster) => [ADA, { monster }];
const charted = (game) => Object.values(game.view().wilds.chart).flatMap(Object.values).length;

function hiring(help, terrain = 'open') {
  const town = inTown();
  town.act({ type: 'hire', help });
  const game = outdoors(terrain);
  const hired = { ...livingOf(town.state).at(-1), id: 'hired' };
  game.state.creatures.hired = hired;
  game.state.party.order.push('hired');
  game.act({ type: 'write', text: 'Off we go.' });
  return game;
}

describe('Table 2.15', () => {
  it.each([
    ['a man afoot', () => outdoors(), 2],
    ['a man encumbered', () => outdoors('open', [{ ...ADA, armor: 'plate', shield: true }]), 1],
    ['a dwarf', () => outdoors('open', [{ ...ADA, race: 'dwarf' }]), 1.5],
    ['a riding horse', () => outdoors('open', on('riding-horse')), 4],
    ['a draft horse', () => outdoors('open', on('draft-horse')), 2],
    ['a war horse', () => hiring('war-horse'), 3],
    ['a wagon', () => hiring('wagon'), 1],
    ['a mule', () => hiring('mule'), 2],
    ['a rider with a companion afoot', () => outdoors('open', [{ ...ADA, count: 2 }, { monster: 'riding-horse' }]), 2],
  ])('moves %s', (_, start, hexesADay) => {
    const game = start();
    game.travel(east(2 * hexesADay));
    expect([game.state.place.at, game.days()]).toEqual([east(2 * hexesADay), 2]);
  });

  it.each(['wood', 'swamp', 'desert'])('halves the rate in %s, except along a trail', (terrain) => {
    const [off, along] = [outdoors(terrain), outdoors(terrain)];
    along.trail(2);
    for (const game of [off, along]) game.travel(east(2));
    expect([off.days(), along.days()]).toEqual([2, 1]);
  });

  it('takes a mountain trail on foot at half rate, and never with a wagon', () => {
    const [riders, carters] = [outdoors('mountain', on('riding-horse')), hiring('wagon', 'mountain')];
    for (const game of [riders, carters]) game.trail(2);
    riders.travel(east(2));
    expect(riders.days()).toBe(2);
    expect(carters.refusal({ type: 'travel', to: east(1) })).toBe('No cart or wagon can take a mountain trail.');
  });
});

describe('a journey', () => {
  it.each([
    [{ terrain: 'mountain' }, 'Mountains are impassable, except by a trail.'],
    [{ terrain: 'sea', waters: 'coast' }, 'The sea cannot be crossed without a ship.'],
    [{ river: [east(2)] }, 'The river is impassable, except at a ford or bridge.'],
  ])('is refused with the reason, and nothing spent: %o', (change, why) => {
    const game = outdoors();
    game.put(east(1), change);
    const before = JSON.stringify(game.state);
    expect(() => game.travel(east(1))).toThrow(why);
    expect(JSON.stringify(game.state)).toBe(before);
  });

  it('is refused where the map shows no way, or to nowhere', () => {
    const game = outdoors();
    for (const hex of neighbors(0)) game.put(hex, { terrain: 'mountain' });
    const refusals = [east(3), east(0), east(500), 2 ** 31 - 1].map((to) => game.refusal({ type: 'travel', to }));
    expect(refusals).toEqual([
      'The party’s map shows no way there.',
      'The party is there already.',
      'A journey can be 120 hexes at most.',
      'That is beyond the end of the world.',
    ]);
  });

  it('can climb back to the mountain trail that it came down from, but not cross to another', () => {
    const game = outdoors('mountain');
    game.put(east(0), { trail: [east(-1)] });
    game.put(east(1), { terrain: 'wood' });
    game.put(hexAt(0, 1), { trail: [hexAt(0, 2)] });
    game.travel(east(1));
    game.travel(east(0));
    expect(game.state.place.at).toBe(east(0));
    expect(game.refusal({ type: 'travel', to: hexAt(-1, 1) })).toBe('Mountains are impassable, except by a trail.');
    game.travel(hexAt(0, 1));
    expect(
      game
        .events('hex-entered')
        .map(({ name }) => name)
        .slice(2),
    ).toEqual(['woods', 'mountains']);
  });

  it('crosses a river at a ford, or by Control Water', () => {
    const [forded, parted] = [outdoors(), outdoors()];
    forded.put(east(1), { river: [east(2)], ford: true });
    parted.put(east(1), { river: [east(2)] });
    addCondition(parted.named('Ada'), { id: conditionId('ruling-water'), minutes: 120 });
    for (const game of [forded, parted]) game.travel(east(1));
    expect([forded.state.place.at, parted.state.place.at]).toEqual([east(1), east(1)]);
  });

  it('goes round what it finds in its way', () => {
    const game = outdoors();
    game.put(east(2), { terrain: 'mountain' });
    game.travel(east(3));
    expect([game.state.place.at, game.days()]).toEqual([east(3), 2]);
  });

  it('stops on sighting something new, and remembers where it was bound', () => {
    const game = outdoors();
    game.put(east(3), { landmark: { kind: 'dungeon', name: 'Far Pits', danger: 0 } });
    game.travel(east(6));
    expect(game.view().wilds).toMatchObject({ at: east(2), bound: east(6) });
    expect(game.log()).toContain('The party sights Far Pits (a dungeon).');
  });

  it('rests for a day after six on the move', () => {
    const game = outdoors();
    game.travel(east(14));
    expect([game.days(), game.events('rest-day').length]).toEqual([8, 1]);
  });

  it('eats a ration a day, and stops when the food runs out', () => {
    const game = outdoors('open', [{ ...ADA, gear: ['iron-rations'] }]);
    game.act({ type: 'encamp', days: 5 });
    expect(daysOfFood(game.state)).toBe(2);
    game.travel(east(12));
    expect([game.state.place.at, game.state.party.hunger]).toEqual([east(6), 1]);
  });

  it('heals a hit point for two days in camp, and none on the march', () => {
    const game = outdoors();
    game.named('Ada').hp = 10;
    game.travel(east(6));
    game.act({ type: 'encamp', days: 5 });
    expect(game.named('Ada').hp).toBe(12);
  });
});

describe('Table 2.16', () => {
  const weatherFor = (yesterday, faces) => {
    const game = inTown();
    game.load(...faces);
    return throwWeather(game, yesterday);
  };

  it('throws two dice, or one die plus 1 after heat and plus 6 after rain', () => {
    const totals = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    expect(totals.map((total) => weatherFor('clear', [Math.floor(total / 2), Math.ceil(total / 2)])).join(' ')).toBe(
      'hot hot clear clear clear clearing overcast overcast light-rain rain hard-rain',
    );
    expect([2, 3, 6].map((face) => weatherFor('hot', [face]))).toEqual(['hot', 'clear', 'clearing']);
    expect([1, 4, 6].map((face) => weatherFor('light-rain', [face]))).toEqual(['clearing', 'light-rain', 'hard-rain']);
  });

  it.each([
    ['hot', 0, 1],
    ['hard-rain', 0, 1],
    ['rain', 0, 0.5],
    ['light-rain', 7, 1],
  ])('takes, in %s weather in month %i, %d days over a hex', (weather, month, days) => {
    const game = outdoors();
    game.state.record.minute += month * MONTH;
    Object.assign(game.state.wilds, { weather, day: 1 + 30 * month });
    game.travel(east(1));
    expect(game.days() - 30 * month).toBe(days);
  });

  it('makes a hot day without water as tiring as two', () => {
    const tiredness = (gear) => {
      const game = outdoors('open', [{ ...ADA, gear }]);
      game.state.wilds.weather = 'hot';
      game.travel(east(1));
      return game.view().wilds.daysOnTheMove;
    };
    expect([tiredness([]), tiredness(['water-skin'])]).toEqual([2, 1]);
  });

  it('obeys Control Weather', () => {
    const game = outdoors();
    addCondition(game.named('Ada'), { id: conditionId('ruling-weather'), data: { to: 'rain' } });
    game.act({ type: 'encamp', days: 1 });
    expect(game.view().wilds.weather).toBe('rain');
  });

  it('shows one hex about, three from a mountain pass, and none in rain', () => {
    const [plain, pass, wet] = [outdoors(), outdoors('mountain'), outdoors()];
    wet.state.wilds.weather = 'rain';
    wet.put(0, {});
    expect([plain, pass, wet].map(charted)).toEqual([7, 37, 1]);
  });

  it('shows 11-16 hexes from a summit, but not what is behind far mountains', () => {
    const game = outdoors();
    game.put(east(5), { terrain: 'mountain' });
    game.put(east(-2), { terrain: 'mountain' });
    game.put(0, { terrain: 'mountain', trail: [east(1)] });
    game.act({ type: 'climb' }, [2]);
    const isSeen = (hexes) => chartedAt(game.view().wilds.chart, east(hexes)) !== undefined;
    expect([-12, -13, 5, 6].map(isSeen)).toEqual([true, false, true, false]);
    expect(game.days()).toBe(0.5);
  });

  it('keeps a party off the summit unless it is clear, and early enough', () => {
    const [plain, dull, late] = [outdoors(), outdoors('mountain'), outdoors('mountain')];
    for (const game of [dull, late]) game.trail(1);
    dull.state.wilds.weather = 'overcast';
    late.state.record.minute += 6 * 60;
    expect([plain, dull, late].map((game) => game.refusal({ type: 'climb' }))).toEqual([
      'A summit is climbed on foot, from a mountain trail.',
      'A summit is worth the climb only in clear weather.',
      'The climb takes 5 hours, and there is not daylight enough.',
    ]);
  });
});

describe('wildfire', () => {
  function afterANight({ month = 4, weather = 2, terrain = 'open', figures = [ADA] } = {}) {
    const game = outdoors(terrain, figures);
    game.state.record.minute += month * MONTH;
    Object.assign(game.rigged, {
      'for the weather': weather,
      'for wildfire': 6,
      'to save versus breath': 1,
      'for damage': 4,
    });
    game.act({ type: 'encamp', days: 1 });
    return game;
  }

  it('needs heat, the dry season and something to burn', () => {
    const fires = [{}, { month: 0 }, { weather: 5 }, { terrain: 'swamp' }].map(
      (night) => afterANight(night).events('wildfire').length,
    );
    expect(fires).toEqual([1, 0, 0, 0]);
  });

  it('drives the party a hex, and burns it only if it is slow', () => {
    const [swift, slow] = [[ADA], [{ ...ADA, race: 'dwarf' }]].map((figures) => afterANight({ figures }));
    expect(neighbors(0)).toContain(swift.state.place.at);
    expect([swift.named('Ada').hp, slow.named('Ada').hp]).toEqual([20, 16]);
  });
});

it('leads a horse that cannot bear both its rider and the treasure', () => {
  const paces = [500, 4000].map((gold) => {
    const game = outdoors('open', on('riding-horse'));
    game.state.party.haul.gold = gold;
    game.act({ type: 'encamp', days: 1 });
    return [leadsItsHorses(game.view()), marchingSpeed(game.view()) === 24];
  });
  expect(paces).toEqual([
    [false, true],
    [true, false],
  ]);
});
