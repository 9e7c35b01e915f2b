import { describe, expect, it } from 'vitest';
import { plannedIntent } from '../../../../src/games/delving/combat/routine.ts';
import { savingThrow } from '../../../../src/games/delving/combat/saves.ts';
import { has } from '../../../../src/games/delving/model/effect.ts';
import {
  conditionsOf,
  fight,
  hero,
  itemId,
  labels,
  novice,
  reopen,
  STRIKE,
  THEY_START,
  turn,
  versus,
  WE_START,
} from './kit.ts';

const uses = (game, power, faces = [], name = 'It') =>
  turn(game, { [name]: { do: 'power', power } }, [...THEY_START, ...faces]);
const apart = (game, more = {}) => reopen(game, { feet: 60, ...more });
const LAND = { setting: { medium: 'land', feetPerInch: 10 } };
const pair = () => [hero(), hero({ name: 'Friend' })];

describe('breath', () => {
  it('does a dragon’s present hit points, halved by a save, three times a day', () => {
    const game = versus('red-dragon', pair());
    game.named('It').hp = 11;
    uses(game, 'breath-weapon', [11, 12]);
    expect([game.named('Hero').hp, game.named('Friend').hp]).toEqual([49, 55]);
    uses(uses(game, 'breath-weapon'), 'breath-weapon');
    expect(() => uses(game, 'breath-weapon')).toThrow('cannot do that');
  });

  it('catches one of a rank in a line, and does 3-18 from a chimera', () => {
    expect(uses(versus('blue-dragon', pair()), 'breath-weapon', [1]).named('Friend').hp).toBe(60);
    expect(uses(versus('chimera'), 'breath-weapon', [1, 2, 3, 1]).named('Hero').hp).toBe(54);
  });

  it('is a dragon’s nature against heroes, but not against normal-types', () => {
    const intent = (game) => plannedIntent(game.view(1), game.named('It')).do;
    expect([intent(versus('red-dragon')), intent(versus('red-dragon', novice()))]).toEqual(['power', 'strike']);
  });
});

describe('powers that a save defeats', () => {
  it.each([
    ['gorgon', 'petrifying-breath', 'stone'],
    ['medusa', 'petrifying-gaze', 'stone'],
    ['iron-living-statue', 'poison-cloud', 'dead'],
    ['robot', 'disintegrates', 'dead'],
  ])('a %s’s %s leaves a hero %s', (monster, power, status) => {
    expect([1, 20].map((face) => uses(versus(monster), power, [face]).named('Hero').status)).toEqual([status, 'alive']);
  });

  it.each([
    ['dryad', 'beguiles', [15], 'beguiled'],
    ['vampire', 'charming-gaze', [15], 'beguiled'],
    ['giant-spider', 'spins-webs', [1], 'stunned'],
    ['juggernaut', 'holding-jewel', [1, 1, 13], 'palsied'],
    ['stone-living-statue', 'slows', [], 'magic-slowed'],
  ])('a %s’s %s with %j leaves a hero %s', (monster, power, faces, condition) => {
    expect(conditionsOf(uses(versus(monster, [hero(), { monster: 'ogre' }]), power, faces).named('Hero'))).toEqual([
      condition,
    ]);
  });

  it('turns a medusa to stone in a mirror', () => {
    const game = versus('medusa', hero({ gear: ['steel-mirror'] }));
    const mirror = { do: 'present', item: itemId(game.named('Hero'), 'steel-mirror') };
    turn(game, { Hero: mirror, It: { do: 'power', power: 'petrifying-gaze' } }, [...THEY_START, 1]);
    expect(game.named('It').status).toBe('stone');
  });

  it('lets a vampire drink two levels from one that it has charmed', () => {
    const game = uses(versus('vampire', pair()), 'charming-gaze', [1]);
    const intent = plannedIntent(game.view(1), game.named('It'));
    expect(intent).toMatchObject({ power: 'charming-gaze' });
    turn(game, { It: { ...intent, target: 'Hero' } });
    expect(game.named('Hero').careers[0].level).toBe(2);
  });

  it('takes ten nixies to charm', () => {
    expect(() => uses(versus('nixie', hero(), { count: 9 }), 'beguiles', [], 'It 1')).toThrow('cannot do that');
    expect(uses(versus('nixie', hero(), { count: 10 }), 'beguiles', [1], 'It 1').next()).toMatchObject({ winner: 1 });
  });

  it('gives a golden dragon +4 against spells', () => {
    const game = versus('golden-dragon');
    game.load(8);
    expect(savingThrow(game, game.named('It'), { save: 'spells' })).toBe(true);
  });
});

describe('other powers', () => {
  it.each([
    ['stone-giant', 'hurls-rocks', {}, [20, 1, 2, 3], 54],
    ['manticora', 'tail-spikes', {}, [20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1], 54],
    ['storm-giant', 'calls-lightning', LAND, [2, 2, 2, 2, 2, 2, 2, 2, 1], 44],
    ['leviathan', 'engulfs', { setting: { medium: 'deck', feetPerInch: 10 } }, [2, 2, 2, 2], 52],
  ])('a %s’s %s', (monster, power, opening, faces, hp) => {
    expect(uses(apart(versus(monster), opening), power, faces).named('Hero').hp).toBe(hp);
  });

  it('stings with a wyvern’s tail for 1-6 and poison', () => {
    const game = uses(versus('wyvern'), 'stinging-tail', [20, 1, 1]);
    expect([game.events('harmed')[0].damage, game.named('Hero').status]).toEqual([1, 'dead']);
  });

  it('gives a gothrog +2 with one weapon, and burns all near when its whip lands', () => {
    const sword = uses(versus('gothrog'), 'flaming-sword', [1, 6, 6, 6]);
    expect([labels(sword.events('attack')[0]), sword.named('Hero').hp]).toEqual([['One weapon 2'], 42]);
    const whip = uses(versus('gothrog', pair()), 'sword-and-whip', [20, 1, 2, 2, 3, 3]);
    expect([whip.named('Hero').hp, whip.named('Friend').hp]).toEqual([55, 54]);
  });

  it('sweeps normal-types away the turn after a whirlwind forms', () => {
    const game = uses(versus('djinni', [hero(), novice()]), 'whirlwind');
    expect(conditionsOf(game.named('Novice'))).toEqual([]);
    expect([conditionsOf(turn(game).named('Novice')), conditionsOf(game.named('Hero'))]).toEqual([['routed'], []]);
  });

  it('stops normal-types with a shriek, and blinds with a swarm', () => {
    const game = turn(
      versus('giant-bat', novice()),
      { It: { do: 'power', power: 'shrieks' }, Novice: STRIKE },
      THEY_START,
    );
    expect(game.events('attack')).toEqual([]);
    const bats = turn(
      versus('bat', novice(), { count: 10 }),
      { 'It 1': { do: 'power', power: 'swarms' }, Novice: STRIKE },
      THEY_START,
    );
    expect(labels(bats.events('attack')[0])).toEqual(['Bats -2']);
  });

  it('calls wolves to a vampire, and wakes a tree for a treant', () => {
    const kinds = (game) =>
      Object.values(game.state.creatures)
        .slice(2)
        .map(({ kind }) => kind);
    expect(kinds(uses(versus('vampire'), 'calls-allies', [3, 2]))).toEqual(['wolf', 'wolf']);
    expect(kinds(uses(reopen(versus('treant'), LAND), 'calls-allies'))).toEqual(['treant']);
  });

  it('lets a wounded unicorn slip away', () => {
    const game = versus('unicorn');
    game.named('It').hp = 10;
    game.playOn(() => game.state.record.turn > 1);
    expect(game.named('It').status).toBe('gone');
  });
});

describe('magic', () => {
  it('is a monster’s by nature', () => {
    expect(has(uses(apart(versus('djinni')), 'vanishes').named('It'), 'invisible')).toBe(true);
    expect(uses(apart(versus('pixie', novice(), { count: 10 })), 'lulls', [], 'It 1').next()).toMatchObject({
      winner: 1,
    });
    expect(uses(apart(versus('juggernaut')), 'slaying-jewel').named('Hero').status).toBe('dead');
    for (const [power, spell] of [
      ['illusions', 'phantasm'],
      ['fire-wall', 'wall-of-fire'],
    ]) {
      const game = uses(apart(versus('efreeti')), power);
      expect(game.events('cast')).toMatchObject([{ spell }]);
    }
  });

  const mage = () => novice({ name: 'Mage', class: 'magic-user', weapon: 'dagger', spells: ['sleep'] });
  const SLEEP = { do: 'use', use: { power: 'sleep', target: 'c2' } };

  it('is cast in the turn that melee is joined only by a caster who wins the initiative', () => {
    const cast = (order) =>
      turn(apart(fight([mage()], [{ monster: 'orc' }])), { Mage: SLEEP, Orc: STRIKE }, [...order, 1, 1]);
    expect(cast(WE_START).next()).toMatchObject({ winner: 0 });
    const foiled = cast(THEY_START);
    expect([foiled.events('cast'), foiled.named('Mage').casting.memorized]).toEqual([[], []]);
  });

  it('is foiled by an arrow, and refused in melee', () => {
    const game = apart(fight([mage()], [novice({ missile: 'shortbow' })]));
    turn(game, { Mage: SLEEP, Novice: { do: 'shoot', weapon: itemId(game.named('Novice'), 'shortbow') } }, [
      ...WE_START,
      20,
      1,
    ]);
    expect(game.log()).toContain('Mage is interrupted, and the spell is lost.');
    expect(() => turn(versus('orc', mage()), { Mage: SLEEP })).toThrow('cannot cast a spell in melee');
  });
});
