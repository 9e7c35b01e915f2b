import { describe, expect, it } from 'vitest';
import { along, battle, duel, EAST, fieldWith, HIT, MISS, roll, WEST } from './kit.ts';

const archer = { name: 'Ann', at: [0, 0], dx: 13, ready: ['longbow'] };
const thrower = { ...archer, ready: ['hammer'] };
const bob = { name: 'Bob', at: [4, 0] };
const between = { name: 'Cat', at: [2, 0] };
const shoot = (fight, dice) => fight.act('Ann', 'shoot', { target: 'Bob', dice });
const hurl = (fight, dice) => fight.act('Ann', 'throw', { target: 'Bob', dice });

describe('a thrown weapon', () => {
  it('is −1 DX for each hex, with the bonus for facing', () => {
    expect(duel(thrower, bob).odds('Ann', 'Bob', 'throw').needed).toBe(9);
    expect(duel(thrower, { ...bob, facing: EAST }).odds('Ann', 'Bob', 'throw').needed).toBe(13);
  });

  it('must be made for throwing, and aimed in front', () => {
    expect(duel({}, bob).targets('Ann', 'throw')).toEqual([]);
    expect(duel({ ...thrower, facing: WEST }, bob).targets('Ann', 'throw')).toEqual([]);
  });

  it.each([
    ['hits', [...HIT, 1], ['hammer 4,0']],
    ['misses', MISS, ['hammer 14,0']],
    ['slips on a 17', roll(17), ['hammer 4,0']],
    ['breaks on an 18', roll(18), []],
  ])('comes down in the right place when it %s', (_how, dice, dropped) => {
    const fight = hurl(duel(thrower, bob), dice);
    expect([fight.figure('Ann').ready, fight.dropped]).toEqual([[], dropped]);
  });

  it('stops at a wall', () => {
    expect(hurl(duel(thrower, bob, { map: fieldWith({ walls: along(7) }) }), MISS).dropped).toEqual(['hammer 6,0']);
  });
});

describe('the line of flight', () => {
  it('rolls to miss a figure in the way, at its own range, and then to hit', () => {
    const fight = hurl(battle([thrower, between], [bob]), [...roll(11), ...roll(9), 1]);
    expect(fight.attacks.map(({ intent, check, hit }) => [intent, check.needed, hit])).toEqual([
      ['spare', 11, false],
      ['aimed', 9, true],
    ]);
  });

  it.each([
    [12, 10],
    [14, 10],
    [15, 8],
    [16, 6],
  ])('hits a friend on a failed %i, leaving ST %i', (total, st) => {
    expect(hurl(battle([thrower, between], [bob]), [...roll(total), 1]).figure('Cat').st).toBe(st);
  });

  it('drops there on 17 and breaks on 18', () => {
    expect(hurl(battle([thrower, between], [bob]), roll(17)).dropped).toEqual(['hammer 2,0']);
    expect(hurl(battle([thrower, between], [bob]), roll(18)).dropped).toEqual([]);
  });

  it('does not hit an enemy that it failed to miss, short of a 14', () => {
    const fight = hurl(battle([thrower], [bob, between]), roll(13));
    expect([fight.figure('Cat').st, fight.dropped]).toEqual([12, ['hammer 2,0']]);
    expect(hurl(battle([thrower], [bob, between]), [...roll(14), 1]).figure('Cat').st).toBe(10);
  });

  it('flies on, to miss friends and hit enemies beyond', () => {
    const fight = battle([archer, { name: 'Cat', at: [6, 0] }], [bob, { name: 'Dan', at: [7, 0] }]);
    shoot(fight, [...MISS, ...HIT, ...HIT, 1]);
    expect(['Bob', 'Cat', 'Dan'].map((name) => fight.figure(name).st)).toEqual([12, 12, 9]);
  });

  it('passes along the edge of a hex, and over a kneeling figure', () => {
    const edge = battle([archer, { at: [1, 0] }, { at: [0, 1] }], [{ ...bob, at: [2, 2] }]);
    expect(edge.odds('Ann', 'Bob', 'shoot').inTheWay).toEqual([]);
    const blocked = battle([archer, between], [bob]);
    expect(blocked.odds('Ann', 'Bob', 'shoot').inTheWay[0].chance).toBeCloseTo(181 / 216);
    expect(blocked.set('Cat', { posture: 'kneeling' }).odds('Ann', 'Bob', 'shoot').inTheWay).toEqual([]);
  });

  it('is blocked by a wall', () => {
    expect(duel(archer, bob, { map: fieldWith({ walls: along(2) }) }).targets('Ann', 'shoot')).toEqual([]);
  });
});

describe('a missile weapon', () => {
  it.each([
    [2, 13],
    [3, 12],
    [4, 12],
    [5, 11],
    [6, 11],
  ])('at %i megahexes needs %i, whichever way the target faces', (megahexes, needed) => {
    const fight = duel({ ...archer, at: [-6, -2] }, { at: [2 * megahexes - 6, megahexes - 2], facing: EAST });
    expect(fight.odds('Ann', 'Bob', 'shoot').needed).toBe(needed);
  });

  it('allows a move of one hex', () => {
    expect(duel(archer, bob).move('Ann', along(1)).choices('Ann')).toContain('shoot');
    expect(duel(archer, bob).move('Ann', along(1, 2)).choices('Ann')).not.toContain('shoot');
  });

  it('gets one last shot at an enemy that closes', () => {
    const fight = shoot(duel(archer, bob).move('Bob', along(3, 2, 1)), MISS);
    expect(fight.endTurn().asked('act', 'Ann').choices('Ann')).not.toContain('shoot');
  });

  it('is dropped or broken only by its first roll', () => {
    expect(shoot(duel(archer, bob), roll(17)).dropped).toEqual(['longbow 0,0']);
    expect(shoot(battle([archer, between], [bob]), [...HIT, ...roll(18)]).figure('Ann').ready).toEqual(['longbow']);
  });

  it.each([
    ['small-bow', 15],
    ['horse-bow', 16],
    ['longbow', 18],
  ])('%s shoots again from adjDX %i, after everyone else', (bow, dx) => {
    const volley = (ann) => shoot(duel({ ready: [bow], ...ann }, { ...bob, slung: ['dagger'] }), MISS);
    const quick = volley({ dx });
    expect(quick.nextAsked('act')).toBe('Bob');
    expect(shoot(quick, MISS).nextAsked('act')).toBeUndefined();
    expect(() => shoot(volley({ dx, armor: 'cloth' }), MISS)).toThrow('The turn ended');
  });

  it.each([
    ['light-crossbow', 13, {}, 1],
    ['light-crossbow', 14, {}, 0],
    ['heavy-crossbow', 15, {}, 2],
    ['heavy-crossbow', 16, {}, 1],
    ['heavy-crossbow', 14, { quickHeavyCrossbow: true }, 1],
  ])('%s at adjDX %i with house rules %j spends %i turns reloading', (crossbow, dx, options, turns) => {
    const fight = shoot(duel({ dx, ready: [crossbow] }, bob, { options }), MISS).endTurn();
    for (let turn = 0; turn < turns; turn++) {
      expect(fight.choices('Ann')).not.toContain('shoot');
      fight.act('Ann', 'reload').endTurn();
    }
    expect(fight.choices('Ann')).toContain('shoot');
  });

  it('cannot be reloaded while engaged', () => {
    const fight = shoot(duel({ ready: ['light-crossbow'] }, bob).move('Bob', along(3, 2, 1)), MISS);
    expect(fight.endTurn().choices('Ann')).not.toContain('reload');
  });

  it('can be shot kneeling, or prone at +1 if it is a crossbow', () => {
    expect(duel(archer, bob).move('Ann', along(1), { drop: 'kneeling' }).choices('Ann')).toEqual(['shoot']);
    expect(duel(archer, bob).move('Ann', [], { drop: 'prone' }).choices('Ann')).toEqual([]);
    const sniper = shoot(
      duel({ ready: ['light-crossbow'], slung: ['dagger'] }, bob).move('Ann', [], { drop: 'prone' }),
      MISS,
    );
    expect(sniper.attacks[0].check.needed).toBe(13);
    expect(sniper.endTurn().choices('Ann')).toEqual(['stand', 'reload']);
  });

  it('is −4 against a figure sheltering behind a body, which it must then miss if it lives', () => {
    const sheltered = () =>
      battle([archer], [bob, { name: 'Cat', at: [3, 0] }])
        .kill('Cat')
        .set('Bob', { posture: 'prone' });
    expect(shoot(sheltered(), MISS).attacks[0].check.needed).toBe(9);
    const fight = shoot(sheltered().set('Cat', { status: 'unconscious', st: 0 }), [...MISS, ...roll(14), 1]);
    expect(fight.figure('Cat').status).toBe('dead');
  });

  it('can always be a rock', () => {
    const fight = duel({ ready: [] }, bob)
      .act('Ann', 'ready', { gear: ['thrown-rock'] })
      .endTurn();
    expect(shoot(fight, [...HIT, 6]).figure('Bob').st).toBe(10);
    expect(shoot(fight.endTurn(), [...HIT, 1]).figure('Bob').st).toBe(10);
  });
});
