import { describe, expect, it } from 'vitest';
import { cellAt, terrainAt } from '../../../../src/dungeon/index.ts';
import { countOf, delving, emptyHoard, partySpeed } from '../../../../src/games/delving/index.ts';
import { FEATURES, MARVELS } from '../../../../src/games/delving/data/features.ts';
import { TRAPS } from '../../../../src/games/delving/data/traps.ts';
import { editLevel, editRoom, keyedAt, levelHere } from '../../../../src/games/delving/dungeon/edit.ts';
import { passTime } from '../../../../src/games/delving/engine/time.ts';
import { meddle } from '../../../../src/games/delving/explore/finds.ts';
import { workWonder } from '../../../../src/games/delving/explore/services.ts';
import { springTrap } from '../../../../src/games/delving/explore/traps.ts';
import { takeStairs } from '../../../../src/games/delving/explore/travel.ts';
import { ADA, FAR_ROOM, underground } from './kit.ts';

const notices = (game) => game.events('notice').map(({ what }) => what);
const TOUGH = { ...ADA, level: 12, hp: 70 };

it('draws the map only as far as the light reaches', () => {
  const { map } = underground().view().place;
  expect([4, 5, 9].map((x) => terrainAt(map, cellAt(x, 1)))).toEqual(['floor', 'unknown', 'unknown']);
});

it('burns a torch in six turns, and lights the next', () => {
  const game = underground();
  for (let turn = 0; turn < 5; turn++) game.act({ type: 'rest' });
  expect(countOf([game.named('Ada')], 'torch')).toBe(5);
  game.act({ type: 'rest' });
  expect(countOf([game.named('Ada')], 'torch')).toBe(4);
});

it('eats a ration a day, and starves without', () => {
  const game = underground();
  passTime(game, 7 * 24 * 60);
  expect([countOf([game.named('Ada')], 'iron-ration'), game.named('Ada').hp]).toEqual([0, 8]);
  passTime(game, 5 * 24 * 60);
  expect(game.named('Ada').hp).toBe(6);
});

it('rests a turn after an hour’s exploring', () => {
  const game = underground();
  for (let turn = 0; turn < 6; turn++) game.act({ type: 'search' });
  game.act({ type: 'explore' });
  expect(notices(game).filter((what) => what === 'rested')).toHaveLength(1);
});

it('forces a stuck door on a 5, and stops on coming to a new room', () => {
  const game = underground();
  game.rigged['to force the door'] = 5;
  game.act({ type: 'explore' });
  expect(game.events('door-forced')).toMatchObject([{ faces: [5], needed: 5 }]);
  expect(game.events('room-entered')).toHaveLength(2);
  expect(game.state.place.at).toBe(cellAt(6, 1));
});

it.each([
  ['human', 4, false],
  ['human', 5, true],
  ['elf', 3, true],
])('has a searching %s who throws %i find a secret door: %s', (race, face, found) => {
  const game = underground([{ ...ADA, race }]);
  Object.assign(game.rigged, { 'for an elf to notice': 1, 'to search': face });
  game.walkTo(FAR_ROOM);
  game.act({ type: 'search' });
  expect(game.view().place.map.doors.some(({ kind }) => kind === 'secret')).toBe(found);
});

it('takes the best that the sacks will hold, and brings it home for experience', () => {
  const game = underground();
  editLevel(game.state, {
    caches: [{ at: FAR_ROOM, hoard: { ...emptyHoard(), gold: 500, silver: 1000, gems: [100] } }],
  });
  game.walkTo(FAR_ROOM);
  game.act({ type: 'take', at: FAR_ROOM });
  expect(game.state.party.haul).toMatchObject({ gold: 500, silver: 200, gems: [100] });
  expect(partySpeed(game.state)).toBe(12);
  expect(game.refusal({ type: 'take', at: FAR_ROOM })).toMatch('can carry no more');
  game.act({ type: 'go-home' });
  expect([game.state.place.kind, game.named('Ada').careers[0].xp]).toEqual(['town', 620]);
});

it('shares the levels between a state and its clone', () => {
  const { state } = underground();
  expect(delving.rules.clone(state).atlas).toBe(state.atlas);
});

it('lets magic sense a trap through the walls', () => {
  const game = underground();
  editLevel(game.state, { traps: [{ kind: 'pit', at: FAR_ROOM, form: 0 }] });
  workWonder(game, { kind: 'sense', what: ['traps'], feet: 30 });
  expect(game.view().place.marks).toEqual([]);
  workWonder(game, { kind: 'sense', what: ['traps'], feet: 90 });
  expect(game.view().place.marks).toEqual([{ kind: 'trap', at: FAR_ROOM, label: 'Pit' }]);
});

describe('traps', () => {
  it('springs on a 5 for one who passes, and is stepped round once known', () => {
    const game = underground();
    editLevel(game.state, { traps: [{ kind: 'pit', at: FAR_ROOM, form: 1 }] });
    Object.assign(game.rigged, { 'to spring a trap': 5, 'for damage': 3 });
    game.walkTo(FAR_ROOM);
    game.walkTo(cellAt(7, 1));
    game.walkTo(FAR_ROOM);
    expect(game.named('Ada').hp).toBe(2);
  });

  const effects = {
    chute: [0, ({ state }) => state.place.depth, 2],
    curse: [4, (game) => game.named('Ada').alignment, 'chaotic'],
    deadfall: [0, (game) => game.named('Ada').hp, 70 - 12],
    distortion: [0, ({ state }) => state.record.minute, (8 + 4) * 60],
    explosive: [0, (game) => game.named('Ada').hp, 70 - 6],
    geas: [0, (game) => game.named('Ada').conditions[0].id, 'geas-to-descend'],
    mantrap: [1, (game) => game.named('Ada').hp, 70 - 6],
    pit: [3, (game) => game.named('Ada').hp, 70 - 8],
    poison: [2, (game) => game.named('Ada').status, 'dead'],
    'spiked-pit': [0, (game) => game.named('Ada').hp, 70 - 6],
    'spring-loaded': [0, (game) => game.named('Ada').hp, 70 - 2],
    teleportation: [2, ({ state }) => state.place.kind, 'town'],
  };

  it.each(Object.keys(TRAPS))('has a %s do its work', (kind) => {
    const [form, read, expected] = effects[kind];
    const game = underground([TOUGH]);
    game.rigged['for the trap to hit'] = 20;
    game.load(...Array(12).fill(2));
    springTrap(game, { kind, at: FAR_ROOM, form }, game.named('Ada'));
    expect(read(game)).toBe(expected);
  });

  it('tells of every form of every trap, and every outcome of meddling, and plays on', () => {
    const trials = [
      ...Object.entries(TRAPS).flatMap(([kind, { forms }]) =>
        forms.map((_, form) => (game) => springTrap(game, { kind, at: FAR_ROOM, form }, game.named('Ada'))),
      ),
      ...Object.entries({ ...FEATURES, ...MARVELS }).flatMap(([kind, { outcomes }]) =>
        outcomes.map((_, outcome) => (game) => {
          editRoom(game.state, keyedAt(levelHere(game.state), FAR_ROOM).key, {
            feature: { at: FAR_ROOM, kind, outcome },
          });
          meddle(game, FAR_ROOM, game.named('Ada'));
        }),
      ),
    ];
    for (const trial of trials) {
      const game = underground([TOUGH, { ...TOUGH, name: 'Bo' }]);
      trial(game);
      expect(game.log().join()).toMatch(/sets off a trap|tries the/);
      expect(game.log().join()).not.toMatch(/undefined|NaN/);
      game.settle();
      expect(delving.rules.offers(game.view(game.next().side))).not.toEqual([]);
    }
  });
});

it('comes back up by the stairs that it went down', () => {
  const game = underground();
  const { map } = levelHere(game.state);
  const second = { at: FAR_ROOM, leads: 'down' } as const;
  editLevel(game.state, { map: { ...map, stairs: [...map.stairs, second] } });
  takeStairs(game, second);
  takeStairs(game, { at: game.state.place.at, leads: 'up' });
  expect(game.state.place).toMatchObject({ depth: 1, at: FAR_ROOM });
});

it('keeps making for home after an interruption', () => {
  const game = underground([{ ...ADA, count: 4, name: undefined }]);
  game.walkTo(FAR_ROOM);
  game.rigged['for wandering monsters'] = 6;
  game.state.party.restOwed = 1;
  game.act({ type: 'go-home' });
  game.rigged['for wandering monsters'] = 1;
  game.state.encounter.reaction = 'uncertain';
  if (game.next().side === 1) game.act({ type: 'react', reaction: 'uncertain' });
  game.act({ type: 'withdraw' });
  expect(delving.bots.tactician.choose(game.view())).toEqual({ type: 'go-home' });
});
