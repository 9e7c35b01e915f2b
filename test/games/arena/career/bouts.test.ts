import { describe, expect, it } from 'vitest';
import { nextBouts } from '../../../../src/games/arena/career/bouts.ts';
import { pointsOf } from '../../../../src/games/arena/career/gladiators.ts';
import { threat } from '../../../../src/games/arena/career/threat.ts';
import { meleeEdition } from '../../../../src/games/arena/editions/melee/edition.ts';
import { gameNamed } from '../../../../src/games/index.ts';

const beginner = { name: 'Ada', st: 12, dx: 12, ready: ['broadsword', 'small-shield'] };
const champion = { ...beginner, st: 15, dx: 17, advances: 8, armor: 'chainmail' };
const figures = {
  beginner,
  champion,
  archer: { st: 11, dx: 13, ready: ['longbow'] },
  hobgoblin: { race: 'hobgoblin', st: 10, dx: 10 },
  bear: { monster: 'bear' },
  'weakling with a long name': { name: 'x'.repeat(80), custom: true, st: 1, dx: 1 },
  titan: { custom: true, st: 1000, dx: 1000 },
};
const ids = Array.from({ length: 20 }, (_, index) => `career-${index}`);
const offered = (figure, id = 'ada', fights = 0, wins = 0) => nextBouts(meleeEdition, { id, figure, fights, wins });

describe('the next bouts', () => {
  it.each(Object.entries(figures))('are three playable fights for the %s', (_, figure) => {
    for (const id of ids) {
      const faults = offered(figure, id).map(
        ({ scenario }) => gameNamed('melee').scenarioSchema.safeParse(scenario).error,
      );
      expect(faults).toEqual([undefined, undefined, undefined]);
    }
  });

  it.each([beginner, champion])('rise in points and in threat', (figure) => {
    for (const id of ids) {
      const opponents = offered(figure, id).map(({ opponent }) => opponent);
      const [easy, even, hard] = opponents.map((opponent) => threat(meleeEdition, figure, opponent));
      expect(easy).toBeLessThan(even!);
      expect(even).toBeLessThan(hard!);
      expect(pointsOf(meleeEdition, opponents[0]!)).toBeLessThanOrEqual(pointsOf(meleeEdition, figure));
      expect(pointsOf(meleeEdition, opponents[2]!)).toBeGreaterThan(pointsOf(meleeEdition, figure) + 3);
    }
  });

  it('pay by the book: 30 in the arena, 50 to the death, and 100 against a superior enemy', () => {
    expect(offered(beginner).map(({ stakes, prize }) => [stakes, prize])).toEqual([
      ['arena', 30],
      ['death', 50],
      ['death', 100],
    ]);
  });

  it('stay the same until the figure has fought', () => {
    expect(offered(beginner)).toEqual(offered(beginner));
    expect(offered(beginner, 'ada', 1)).not.toEqual(offered(beginner));
    expect(offered(beginner, 'bran')).not.toEqual(offered(beginner));
  });

  it('are harder for a winner than for a loser', () => {
    const total = (wins: number) =>
      ids.reduce((sum, id) => sum + threat(meleeEdition, beginner, offered(beginner, id, 8, wins)[0]!.opponent), 0);
    expect(total(8)).toBeGreaterThan(total(0));
  });

  it('include beasts now and then', () => {
    expect(ids.flatMap((id) => offered(beginner, id)).some(({ opponent }) => opponent.monster)).toBe(true);
  });
});

describe('threat', () => {
  it('is 1 between twins, and above 1 against better armor', () => {
    expect(threat(meleeEdition, beginner, beginner)).toBe(1);
    expect(threat(meleeEdition, beginner, { ...beginner, dx: 15, armor: 'chainmail' })).toBeGreaterThan(1);
  });
});
