import { describe, expect, it } from 'vitest';
import { botNamed } from '../../../src/bots/index.ts';
import { playOut } from '../../../src/core/match.ts';
import { checkScenario } from '../../../src/formats/scenario.ts';
import { gameNamed } from '../../../src/games/index.ts';

const HERO = { name: 'Ada', st: 12, dx: 12, custom: true, ready: ['broadsword'] };

function fight(game, monsters, more = {}) {
  const sides = [
    { name: 'Heroes', figures: [HERO] },
    { name: 'Brood', figures: monsters },
  ];
  return checkScenario({ format: 1, game, sides, ...more });
}

const sheetOf = (game, monster) => fight(game, [monster]).setup.figures[1];

function played(scenario, seed, bot = 'tactician') {
  const game = gameNamed(scenario.game);
  return playOut(game.rules, scenario, [botNamed(bot, game), botNamed(bot, game)], seed);
}

describe.each(['melee', 'wizard', 'underearth'])('in %s', (game) => {
  it.each(['1d+2', '1+2', '1D6 + 2', ' d+2 '])('a new monster’s damage may be typed as %s', (damage) => {
    const beetle = { monster: 'wolf', name: 'Beetle', ma: 6, hide: 4, size: 3, attack: 'Jaws', damage };
    expect(sheetOf(game, beetle).sheet).toMatchObject({
      ...{ ma: 6, hide: 4, size: 3 },
      natural: { name: 'Jaws', damage: { dice: 1, plus: 2 } },
    });
  });

  it('a monster with damage of its own puts down its usual weapon', () => {
    const { sheet, ready } = sheetOf(game, { monster: 'giant', damage: 4 });
    expect([sheet.natural.damage, ready]).toEqual([{ dice: 4, plus: 0 }, []]);
  });

  it('other dice, and a person with a hide, are refused', () => {
    expect(() => fight(game, [{ monster: 'wolf', damage: '1d8' }])).toThrow(/six-sided/);
    expect(() => fight(game, [{ ...HERO, hide: 2 }])).toThrow(/Only a monster/);
  });

  it('a large new monster can be played', () => {
    const scenario = fight(game, [{ monster: 'bear', size: 7, damage: '3−1' }], { turnLimit: 8 });
    for (const bot of ['random', 'tactician']) expect(played(scenario, 'large', bot).turns).toBeGreaterThan(0);
  });

  it('a scenario can end as soon as one figure falls', () => {
    const brood = [
      { monster: 'wolf', name: 'Queen', st: 3, dx: 1 },
      { monster: 'bear', st: 200, dx: 1, ma: 0, at: [0, 0] },
    ];
    const victory = [{ winner: 'Heroes', atOnce: true, fallen: 'Queen', reason: 'The queen is dead.' }];
    const { outcome } = played(fight(game, brood, { victory, start: 'engaged' }), 'queen', 'hold');
    expect(outcome).toMatchObject({ winner: 0, reason: 'The queen is dead.' });
  });
});
