import { describe, expect, it } from 'vitest';
import { EnumeratedDice } from '../../src/lab/enumerated-dice.ts';
import { loadScenario, odds, simulate } from '../../src/library/index.ts';
import { builtInScenario } from '../../src/server/built-in-scenarios.ts';
import { duelOf, SMALL_DUELS } from '../kit/duels.ts';

const frail = { woundPoints: 1, weapons: ['sword'], custom: true };
const wins = (document) => odds(loadScenario(document)).sides.map(({ win }) => win);

describe('worked by hand', () => {
  it('a swordsman who kills on 4+ strikes first at an orc who kills on 4+', () => {
    // 1/2 + 1/4 × the same again.
    const [first, second] = wins(duelOf('deathmaze', frail, { monster: 'orc', woundPoints: 1 }));
    expect([first, second]).toEqual([expect.closeTo(2 / 3, 12), expect.closeTo(1 / 3, 12)]);
  });

  it('a turn limit leaves the rest drawn', () => {
    const document = { ...duelOf('deathmaze', frail, { monster: 'orc', woundPoints: 1 }), turnLimit: 2 };
    expect(wins(document)).toEqual([expect.closeTo(1 / 2 + 1 / 8, 12), expect.closeTo(1 / 4 + 1 / 16, 12)]);
    expect(odds(loadScenario(document)).draw).toBeCloseTo(1 / 16, 12);
  });

  it('wound points rolled at the start are counted', () => {
    // The bat has 1 to 3 and kills on a 6. Each wound is dealt before the swordsman dies with chance (1/2) / (7/12).
    const each = 6 / 7;
    const again = (5 / 6) * each;
    expect(wins(duelOf('deathmaze', frail, { monster: 'vampire-bat' }))[0]).toBeCloseTo(
      (each * (1 + again + again ** 2)) / 3,
      12,
    );
  });

  it('in one turn of Melee, the quicker of two ST 1 wolves bites first', () => {
    // Weakness costs 3 DX. AdjDX 12 hits on 160 of 216, and 10 on 108. A bite of 1d+1 always gets a hit through one point of fur.
    const wolf = (dx) => ({ monster: 'wolf', st: 1, dx: dx + 3, custom: true });
    const [first, second] = wins({ ...duelOf('melee', wolf(12), wolf(10)), turnLimit: 1 });
    expect([first, second]).toEqual([expect.closeTo(160 / 216, 12), expect.closeTo((56 / 216) * (108 / 216), 12)]);
  });

  it('a roll-off with +1 is won 21 times in 31', () => {
    const dice = new EnumeratedDice();
    expect(dice.rollOff([{ bonus: 1 }, {}]).order).toEqual([0, 1]);
    expect(dice.chance).toBeCloseTo(21 / 31, 12);
  });
});

it.each(Object.entries(SMALL_DUELS))('agrees with simulation in a %s duel', async (_, document) => {
  const scenario = loadScenario(document);
  const games = 1500;
  const { sides } = await simulate(scenario, { games, bots: ['hold', 'hold'], seed: 'agree' });
  odds(scenario).sides.forEach(({ win }, side) => {
    expect(win).toBeGreaterThan(0.02);
    expect(Math.abs(sides[side].wins / games - win)).toBeLessThan(4 * Math.sqrt((win * (1 - win)) / games));
  });
});

it('refuses a fight that is too large, pointing to sim', () => {
  const fighter = { st: 12, dx: 12, ready: ['broadsword'], count: 2 };
  const twoOnTwo = loadScenario(duelOf('melee', fighter, fighter));
  for (const scenario of [twoOnTwo, builtInScenario('deathmaze-orc-guardroom').scenario]) {
    expect(() => odds(scenario)).toThrow(/too large for exact odds.*tenfoot sim/);
  }
});
