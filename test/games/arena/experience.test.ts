import { describe, expect, it } from 'vitest';
import { advance, appraise, melee } from '../../../src/games/arena/index.ts';
import { along, battle, duel, fieldWith, HIT, MISS } from './kit.ts';

const fates = (fight) => melee.fates(fight.state);
const earned = (fight) => fates(fight).map(({ experience }) => experience);
/** Ann knocks Bob out. */
const won = (stakes, bob = {}) =>
  duel({ experience: 70 }, bob, { stakes })
    .set('Bob', { st: 6 })
    .attack('Ann', 'Bob', [...HIT, 3, 3]);

describe('combat to the death', () => {
  it('earns 50, or 100 against enemies more than 3 points better', () => {
    expect(earned(won('death', { st: 15 }))).toEqual([50, 0]);
    expect(earned(won('death', { st: 16 }))).toEqual([100, 0]);
  });

  it('spares no loser, and sends the winner on with its experience', () => {
    const [ann, bob] = fates(won('death'));
    expect(ann).toMatchObject({
      entry: 0,
      condition: 'unhurt',
      damageDealt: 6,
      figure: { name: 'Ann', experience: 120 },
    });
    expect(ann.figure).not.toHaveProperty('at');
    expect(bob).toMatchObject({ alive: false, condition: 'slain by Ann', damageTaken: 6 });
  });
});

describe('arena combat', () => {
  const arena = (stakes = 'arena') =>
    duel({}, { at: [9, 0] }, { stakes, map: fieldWith({ entrances: [along(-2), along(2)] }) });

  it('earns 30 for a win and 20 for surviving, with 10 more for the weaker side', () => {
    expect(earned(won('arena'))).toEqual([30, 20]);
    expect(earned(won('arena', { st: 15 }))).toEqual([40, 20]);
    expect(fates(won('arena'))[1]).toMatchObject({ alive: true, condition: 'knocked out by Ann' });
  });

  it('lets no stray arrow slay the unconscious', () => {
    const foes = [
      { name: 'Bob', at: [4, 0] },
      { name: 'Cat', at: [3, 0] },
    ];
    const fight = battle([{ name: 'Ann', at: [0, 0], ready: ['longbow'] }], foes, { stakes: 'arena' });
    fight.set('Bob', { posture: 'prone' }).set('Cat', { posture: 'prone', status: 'unconscious', st: 0 });
    expect(fight.act('Ann', 'shoot', { target: 'Bob', dice: MISS }).attacks).toHaveLength(1);
  });

  it('costs 10 to run away unhurt', () => {
    expect(earned(arena().move('Ann', along(-1, -2), { escape: true }))).toEqual([-10, 30]);
    expect(earned(arena().set('Ann', { st: 5 }).move('Ann', along(-1, -2), { escape: true }))).toEqual([20, 30]);
  });

  it("is the only kind that can be escaped, and only by the side's own door", () => {
    expect(() => arena().move('Ann', along(1, 2), { escape: true })).toThrow('only by the door');
    expect(() => arena('death').move('Ann', along(-1, -2), { escape: true })).toThrow('Only arena combat');
  });
});

describe('practice combat', () => {
  it('halves damage, rounding down, before armor', () => {
    const fight = duel({}, { armor: 'cloth' }, { stakes: 'practice' }).attack('Ann', 'Bob', [...HIT, 3, 4]);
    expect(fight.figure('Bob').st).toBe(10);
  });

  it('ends for a figure at ST 3, and earns 10 for those left standing', () => {
    expect(won('practice').figure('Bob')).toMatchObject({ st: 3, status: 'yielded' });
    expect(earned(won('practice'))).toEqual([10, 0]);
  });

  it('allows no missile weapons', () => {
    expect(() => battle([{ ready: ['sling'] }], [{}], { stakes: 'practice' })).toThrow('no missile weapons');
    expect(duel({ ready: [] }, { at: [9, 0] }, { stakes: 'practice' }).choices('Ann')).not.toContain('ready');
  });
});

describe('advancement', () => {
  it('trades 100 experience for a point, and the figure stays legal', () => {
    const veteran = advance({ st: 12, dx: 12, experience: 130 }, 'dx');
    expect(veteran).toEqual({ st: 12, dx: 13, experience: 30, advances: 1 });
    expect(appraise(veteran)).toMatchObject({ faults: [], pointsLeft: 0 });
    expect(() => advance(veteran, 'st')).toThrow('costs 100');
  });

  it('stops at eight points', () => {
    expect(() => advance({ st: 16, dx: 16, experience: 500, advances: 8 }, 'st')).toThrow('at most 8');
  });
});
