import { describe, expect, it } from 'vitest';
import { randomBot } from '../../../src/bots/random.ts';
import { seededDice } from '../../../src/core/dice/seeded.ts';
import { playOut } from '../../../src/core/match.ts';
import { appraise, bodyOf, isEngaged, melee } from '../../../src/games/arena/index.ts';
import { coordinatesOf } from '../../../src/hex/index.ts';
import { duel, Fight } from './kit.ts';

const fighter = { st: 12, dx: 12, ready: ['broadsword'] };
const sidesOf = (...lists) => lists.map((figures, index) => ({ name: `Side ${index}`, figures }));
const faultsOf = (figure) => melee.figureSchema.safeParse(figure).error?.issues.map(({ message }) => message) ?? [];

describe('a figure', () => {
  it("has the numbers on Ragnar's card", () => {
    const ragnar = { st: 11, dx: 13, armor: 'leather' };
    expect(appraise({ ...ragnar, ready: ['spear'], slung: ['large-shield'] })).toMatchObject({
      adjDx: 11,
      stops: 2,
      ma: 8,
    });
    expect(appraise({ ...ragnar, ready: ['large-shield'], slung: ['spear'] })).toMatchObject({ adjDx: 10, stops: 4 });
  });

  it('may spell its gear loosely', () => {
    const figure = melee.figureSchema.parse({ ST: 14, DX: 10, armor: 'Half Plate', ready: 'Two-Handed Sword' });
    expect(figure).toEqual({ st: 14, dx: 10, armor: 'half-plate', ready: ['two-handed-sword'] });
  });

  it.each([
    [{ st: 13 }, 'add up to 25'],
    [{ st: 17, dx: 7 }, 'DX of a human is at least 8'],
    [{ ready: ['battleaxe'] }, 'needs ST 15'],
    [{ ready: ['spear', 'small-shield'] }, 'two-handed'],
    [{ ready: ['mace', 'club'] }, 'Only one weapon'],
    [{ slung: ['club', 'small-shield'] }, 'two weapons and a dagger'],
    [{ ready: ['brodsword'] }, 'Did you mean "broadsword"?'],
    [{ monster: 'wolf' }, 'cannot use weapons'],
    [{ dx: undefined }, 'needs "dx"'],
  ])('is refused for %j', (change, reason) => {
    expect(faultsOf({ ...fighter, ...change })).toEqual([expect.stringContaining(reason)]);
  });

  it('may be stronger with `points`, or anything with `custom`', () => {
    expect(faultsOf({ ...fighter, st: 16, points: 28, slung: ['club', 'dagger'] })).toEqual([]);
    expect(faultsOf({ ...fighter, st: 3, dx: 40, custom: true })).toEqual([]);
  });
});

describe('a scenario', () => {
  it("starts the sides on the entrances of Melee's 99 hexes", () => {
    const { state } = new Fight({ sides: sidesOf([{ ...fighter, count: 4 }], [fighter]) });
    expect(new Set(state.map.hexes).size).toBe(99);
    expect(state.figures.map(({ hex }) => coordinatesOf(hex).join())).toEqual([
      '-10,12',
      '-11,12',
      '-10,13',
      '-11,13',
      '2,0',
    ]);
    expect(state.figures.map(({ facing }) => facing)).toEqual([5, 5, 5, 5, 2]);
  });

  it.each([
    ['a duel', [[fighter], [fighter]]],
    ['ranks', [[{ ...fighter, count: 3 }], [{ ...fighter, count: 3 }]]],
    ['three sides', [[fighter], [fighter], [fighter]]],
  ])('starts %s engaged and face to face', (_what, lists) => {
    const fight = new Fight({ start: 'engaged', sides: sidesOf(...lists) });
    for (const figure of fight.state.figures) {
      const { name } = figure.sheet;
      expect(isEngaged(fight.view, figure)).toBe(true);
      expect(new Set(fight.targets(name).map((target) => fight.odds(name, target).needed))).toEqual(new Set([12]));
    }
  });

  it.each([
    [[{ monster: 'giant' }], [fighter]],
    [[fighter], [{ monster: 'giant' }]],
    [[{ monster: 'giant' }], [{ monster: 'giant' }]],
  ])('starts a giant face to face too', (...lists) => {
    const fight = new Fight({ start: 'engaged', sides: sidesOf(...lists) });
    const [one, other] = fight.state.figures.map(({ sheet }) => sheet.name);
    expect([fight.odds(one, other).modifiers.length, fight.odds(other, one).modifiers.length]).toEqual([1, 1]);
  });

  it('numbers namesakes', () => {
    const { state } = new Fight({ sides: sidesOf([{ monster: 'wolf', count: 2 }], [{ monster: 'wolf' }]) });
    expect(state.figures.map(({ id }) => id)).toEqual(['wolf-1', 'wolf-2', 'wolf-3']);
  });

  it('reads a map drawn as text', () => {
    const { state } = new Fight({ map: { rows: ['1 . .', ' . # 2'] }, sides: sidesOf([fighter], [fighter]) });
    expect(state.map.hexes.map((hex) => coordinatesOf(hex).join())).toEqual(['0,0', '1,0', '2,0', '0,1', '2,1']);
    expect(coordinatesOf(state.figures[1].hex)).toEqual([2, 1]);
  });

  it('refuses a place that is taken, a crowd with no room, and an unknown map', () => {
    expect(() => duel({}, { at: [0, 0] })).toThrow('Bob cannot start there');
    expect(() => new Fight({ sides: sidesOf([{ ...fighter, count: 100 }], [fighter]) })).toThrow('no room');
    expect(() => duel({}, {}, { map: 'arina' })).toThrow('Did you mean');
  });
});

describe('the hold bot', () => {
  const choice = (fight) => melee.bots.hold.choose(fight.asked('act', 'Ann').view);

  it('strikes, stands up, or does nothing', () => {
    expect(choice(duel({ ready: ['rapier', 'main-gauche'] }))).toEqual({
      type: 'attack',
      figure: 'ann',
      target: 'bob',
    });
    expect(choice(duel().set('Ann', { posture: 'prone' })).type).toBe('stand');
    expect(choice(duel({ ready: [], slung: ['dagger'] })).type).toBe('pass');
    expect(choice(duel({ ready: ['sling'] }, { at: [5, 0] })).type).toBe('pass');
  });
});

describe('random play', () => {
  const scenario = melee.scenarioSchema.parse({
    format: 1,
    game: 'melee',
    turnLimit: 25,
    stakes: 'arena',
    map: {
      megahexes: [
        [0, 0],
        [1, 0],
        [0, 1],
        [-1, 1],
      ],
    },
    sides: sidesOf(
      [
        { monster: 'giant' },
        { ...fighter, ready: ['rapier', 'main-gauche'] },
        { ...fighter, ready: ['spear'], count: 2 },
      ],
      [{ monster: 'gargoyle' }, { monster: 'wolf' }, { ...fighter, ready: ['light-crossbow'], slung: ['dagger'] }],
      [{ race: 'halfling', st: 10, dx: 12, ready: ['hammer', 'small-shield'], slung: ['dagger'], count: 2 }],
    ),
  });

  it('in a crowded pit never leaves two figures in one hex outside a brawl', () => {
    const random = randomBot(melee.rules);
    const watchful = {
      choose(view, dice) {
        const owners = new Map();
        for (const figure of view.figures.filter(({ status }) => status === 'fighting')) {
          const owner = figure.brawl ?? figure.id;
          for (const hex of bodyOf(figure)) {
            if ((owners.get(hex) ?? owner) !== owner) throw new Error(`${figure.id} shares a hex.`);
            owners.set(hex, owner);
          }
        }
        return random.choose(view, dice);
      },
    };
    for (let seed = 0; seed < 30; seed++) {
      expect(playOut(melee.rules, scenario, [watchful, watchful, watchful], `${seed}`).outcome.kind).toBe('outcome');
    }
  });

  it('can be imagined from a view', () => {
    const fight = duel().asked('act', 'Ann');
    const imagined = melee.rules.imagine(fight.view, seededDice(''));
    expect({ ...imagined, record: null }).toEqual({ ...fight.state, record: null });
    expect(imagined.figures[0]).not.toBe(fight.state.figures[0]);
  });
});
