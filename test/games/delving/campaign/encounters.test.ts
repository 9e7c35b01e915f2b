import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { delving, foesOf, heroesOf, livingOf } from '../../../../src/games/delving/index.ts';
import { harm } from '../../../../src/games/delving/combat/harm.ts';
import { editRoom, keyedAt, levelHere } from '../../../../src/games/delving/dungeon/edit.ts';
import { meet } from '../../../../src/games/delving/encounter/meeting.ts';
import { reactionFor } from '../../../../src/games/delving/encounter/reaction.ts';
import { experienceFor } from '../../../../src/games/delving/encounter/spoils.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { table } from '../kit.ts';
import { ADA, FAR_ROOM, underground } from './kit.ts';

const bandOf = (entry, count) => ({ ...rollBand(seededDice('band'), entry, { depth: 1 }), count });

function meeting(entry, count, reaction, figures = [ADA], more = {}) {
  const game = underground(figures, more);
  game.rigged['for the distance'] = 3;
  meet(game, bandOf(entry, count), { reaction });
  return game;
}

it('reads Table 2.8', () => {
  expect([1, 2, 3, 5, 6, 8, 9, 11, 12, 14].map(reactionFor).join(' ')).toBe(
    'hostile hostile negative negative uncertain uncertain positive positive enthusiastic enthusiastic',
  );
});

it('awards 1,200 experience for a dozen orcs, and a sixth of it to 6th level characters', () => {
  const worth = (level) => {
    const { state } = meeting('orcs', 12, 'uncertain', [{ ...ADA, level }]);
    return experienceFor(state, foesOf(state));
  };
  expect([worth(1), worth(6)]).toEqual([1200, 200]);
});

it('brings wanderers on a 6, whom a torch keeps from being surprised', () => {
  const game = underground();
  Object.assign(game.rigged, { 'for wandering monsters': 6, 'for surprise': 6, 'for the distance': 4 });
  game.act({ type: 'rest' });
  expect(game.events('met')).toMatchObject([{ feet: 40 }]);
  expect(game.events('taken-unawares')).toMatchObject([{ party: true, foes: false }]);
});

it('hears a room’s occupants at the door, and surprises them by coming through it', () => {
  const game = underground();
  editRoom(game.state, keyedAt(levelHere(game.state), FAR_ROOM).key, { occupants: { band: bandOf('orcs', 2) } });
  Object.assign(game.rigged, { 'to listen': 6, 'to force the door': 6, 'for surprise': 5 });
  game.act({ type: 'explore' });
  expect(game.view().place.marks).toMatchObject([{ kind: 'noise', label: 'Heard: orcs' }]);
  game.act({ type: 'explore' });
  expect(game.next()).toMatchObject({ side: 1, forReferee: true });
  game.act({ type: 'react', reaction: 'hostile' });
  expect(game.view().encounter).toMatchObject({ name: '2 orcs', surprised: [1], reaction: undefined });
  game.act({ type: 'withdraw' });
  expect(game.view().place.marks).toMatchObject([{ kind: 'monsters', label: '2 orcs' }]);
});

it('buys off hungry wolves with food', () => {
  const game = meeting('wolves', 3, 'hostile');
  expect(game.refusal({ type: 'withdraw' })).toMatch('will not let');
  game.act({ type: 'bribe', gold: 0 }, [3, 3]);
  game.act({ type: 'withdraw' });
  expect(game.state.encounter).toBeUndefined();
});

it('recruits only a monster of a hero’s own alignment', () => {
  const offer = { type: 'recruit', gold: 100 };
  const [hailed, unheard] = [meeting('orcs', 1, 'positive'), meeting('orcs', 1, 'positive')];
  hailed.act({ type: 'parley' }, [6, 6]);
  expect(hailed.refusal(offer)).toMatch('its own alignment');
  unheard.state.party.gold = 150;
  unheard.act(offer, [6, 6]);
  expect([unheard.log().at(-1), unheard.state.party.gold]).toEqual(['Orc will not serve.', 150]);
  const game = meeting('orcs', 1, 'positive', [{ ...ADA, alignment: 'chaotic' }]);
  game.state.party.gold = 150;
  game.act(offer, [4, 4]);
  expect([livingOf(game.state).at(-1).role, game.state.party.gold]).toEqual(['retainer', 50]);
});

describe('flight', () => {
  it('is refused within 30 feet', () => {
    const game = meeting('orcs', 3, 'hostile');
    game.state.encounter.feet = 30;
    expect(game.refusal({ type: 'run' })).toMatch('too close');
  });

  it.each([
    ['orcs', 4, 'corner'],
    ['orcs', 5, 'chased'],
    ['wolves', 5, 'caught'],
  ])('from %s who throw %i at the corner ends: %s', (entry, face, how) => {
    const game = meeting(entry, 3, 'hostile');
    game.rigged['to keep up the chase'] = face;
    game.act({ type: 'run' });
    expect([game.events('chase')[0].how, game.state.party.restOwed]).toEqual([how, 2]);
  });

  it('is bought from the intelligent with treasure on a 2', () => {
    const game = meeting('orcs', 3, 'hostile');
    game.state.party.haul.gold = 100;
    game.act({ type: 'run', drop: 'treasure' }, [2]);
    expect([game.events('chase')[0].how, game.state.party.haul.gold]).toEqual(['treasure', 50]);
  });
});

it('survives a wipe-out: the heirs take up the work', () => {
  const game = meeting('trolls', 6, 'hostile', [{ ...ADA, heir: 'Cy' }]);
  game.state.encounter.feet = 10;
  game.act({ type: 'fight' });
  expect(game.playOn(() => !game.state.encounter, delving.bots.hold)).toMatchObject({ winner: 1, canCarryOn: true });
  delving.rules.carryOn(game.state, game.play);
  game.act({ type: 'roll-party' });
  expect(heroesOf(game.state).map(({ name }) => name)).toContain('Cy');
});

it('under the gentle rules, thins a horde and brings a fallen hero round', () => {
  const game = meeting('orcs', 16, 'uncertain', [ADA, { ...ADA, name: 'Bo' }], { options: { gentle: true } });
  expect(foesOf(game.state).length).toBeLessThan(5);
  harm(game, game.named('Bo'), 20, { cause: 'a test' });
  game.act({ type: 'withdraw' });
  expect(game.named('Bo')).toMatchObject({ status: 'alive', hp: 1 });
});

it('plays three expeditions running with the tactician', () => {
  const game = table({
    options: { gentle: true },
    place: {},
    goal: { expeditions: 3 },
    sides: [{ name: 'Party' }, { name: 'Referee' }],
  });
  while (game.playOn().winner === 1) delving.rules.carryOn(game.state, game.play);
  expect(game.next()).toMatchObject({ winner: 0, canCarryOn: true });
  expect(game.state.record.homecomings).toBe(3);
}, 60_000);

describe('a dragon in its lair', () => {
  const lair = (face, approach = {}) => {
    const game = underground();
    game.rigged['for a sleeping dragon'] = face;
    meet(game, { ...bandOf('old-red-dragon', 1), lair: true }, { aware: [1], ...approach });
    game.settle();
    return game;
  };

  it('may be asleep, whatever the light, and is then open to a turn of blows at +2', () => {
    const game = lair(3);
    game.act({ type: 'react', reaction: 'hostile' });
    expect(game.log()).toContain('Old red dragon, asleep, 10 feet away');
    expect(game.refusal({ type: 'withdraw' })).toBeUndefined();
    game.act({ type: 'fight' });
    game.act({ type: 'fight-turn' });
    expect(game.events('attack')).toMatchObject([
      { who: { name: 'Ada' }, modifiers: [{ label: 'Surprise', value: 2 }] },
    ]);
  });

  it('is awake on a higher throw, or after a noisy entrance', () => {
    expect([lair(4), lair(1, { noisy: true })].map(({ state }) => state.encounter.surprised)).toEqual([[], []]);
  });
});

it('fights on without asking until somebody is hurt', () => {
  const game = meeting('zombies', 1, 'hostile');
  game.rigged['to hit'] = 1;
  game.act({ type: 'fight' });
  game.act({ type: 'fight-on' });
  const answerForZombie = () => game.act({ type: 'fight-turn' });
  answerForZombie();
  answerForZombie();
  expect([game.next().side, game.state.record.turn]).toEqual([1, 3]);
  harm(game, game.named('Ada'), 1, { cause: 'a test' });
  answerForZombie();
  expect([game.next().side, game.state.record.turn]).toEqual([0, 4]);
});

it('lets the party try something else in the middle of a fight', () => {
  const game = meeting('zombies', 1, 'hostile');
  game.act({ type: 'fight' });
  game.act({ type: 'try', plan: 'Tip the brazier over?', likelihood: 'even' });
  game.act({ type: 'rule' }, [4]);
  expect(game.events('journal')).toMatchObject([{ text: 'Tip the brazier over? — Yes.' }]);
  expect(game.view().question).toEqual({ kind: 'battle', side: 0 });
});

it('shows a stranger’s stature but not its level, and its alignment only once it has spoken', () => {
  const game = underground();
  meet(game, { ...bandOf('non-player-characters', 1), depth: 6 }, { reaction: 'uncertain' });
  const [stranger] = foesOf(game.state);
  Object.assign(stranger, { alignment: 'chaotic', careers: [{ class: 'fighter', level: 6, xp: 0 }] });
  const seen = () => game.view().creatures[stranger.id];
  expect(seen()).toMatchObject({ alignment: 'neutral', careers: [{ level: 4 }], hitDice: { dice: 4 } });
  game.act({ type: 'parley' });
  expect(seen().alignment).toBe('chaotic');
});

it('spares a hero at death’s door who survives the shock, and no other', () => {
  const fateOn = (face) => {
    const game = underground([ADA], { options: { deathsDoor: true } });
    game.load(face);
    harm(game, game.named('Ada'), 20, { cause: 'a test' });
    return game.named('Ada');
  };
  expect(fateOn(70)).toMatchObject({ status: 'alive', hp: 0, conditions: [{ id: 'out-cold' }] });
  expect(fateOn(71)).toMatchObject({ status: 'dead' });
});

describe('monsters that hold the way out', () => {
  /** The party is beyond the hall with the stairs, into which a gargoyle has moved. */
  function cutOff() {
    const game = underground([{ ...ADA, level: 9, hp: 60, strength: 18 }]);
    const hall = keyedAt(levelHere(game.state), game.state.place.at).key;
    game.walkTo(FAR_ROOM);
    editRoom(game.state, hall, { occupants: { band: bandOf('gargoyles', 1) } });
    Object.assign(game.rigged, { 'for their reaction': 1, 'to hit': 1, 'to keep up the chase': 1 });
    game.act({ type: 'go-home' });
    game.playOn(() => game.view().question?.kind === 'encounter');
    return { game, hall };
  }

  it('are drawn in their room', () => {
    const { game, hall } = cutOff();
    expect(keyedAt(levelHere(game.state), game.view().place.foesAt).key).toBe(hall);
  });

  it('are run past, when they cannot be harmed', () => {
    const { game } = cutOff();
    game.playOn(() => game.state.place.kind === 'town' || game.events('met').length > 1);
    expect([game.state.place.kind, game.named('Ada').status]).toEqual(['town', 'alive']);
    expect(game.events('notice').map(({ what }) => what)).toContain('ran-past');
  });
});
