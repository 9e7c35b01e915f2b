import { expect, it } from 'vitest';
import { melee } from '../../src/games/arena/index.ts';
import { duelOf } from '../kit/duels.ts';
import { jsonOf, tempFile, tenfoot } from './kit.ts';

const fileOf = (document) => tempFile('file.json', JSON.stringify(document));
const hero = { name: 'Ada', woundPoints: 7, weapons: ['sword'], skills: { sword: 1 } };
const againstBats = duelOf('deathmaze', hero, { monster: 'vampire-bat', woundPoints: 2 });

it('gives exact odds that add up to one', async () => {
  const { sides, draw } = await jsonOf('odds', fileOf(againstBats));
  expect(sides.map(({ name }) => name)).toEqual(['First', 'Second']);
  expect(sides[0].win + sides[1].win + draw).toBeCloseTo(1, 10);
});

it('saves any one game of a simulation', async () => {
  const [file, save] = [fileOf(againstBats), tempFile('third.json')];
  await tenfoot('sim', file, '--games', '5', '--seed', 'S', '--save', save, '--pick', '3');
  expect((await jsonOf('replay', save)).log).toEqual((await jsonOf('run', file, '--seed', 'S/3')).log);
});

it('finds the count on either side of which the fight tips', async () => {
  const { count, trials } = await jsonOf('balance', fileOf(againstBats), '--games', '100', '--seed', '1');
  const enough = trials.find(({ share }) => share >= 0.5);
  expect(trials.find((trial) => trial.count === enough.count - 1).share).toBeLessThan(0.5);
  expect([enough.count - 1, enough.count]).toContain(count);
});

it('says when even one is too many', async () => {
  const { out } = await tenfoot('balance', fileOf(duelOf('deathmaze', hero, { monster: 'vampire' })), '--games', '50');
  expect(out).toContain('Even one is too many.');
});

it('ranks a roster from both sides, and keeps names as text in CSV', async () => {
  const figures = [
    { name: '=Bare', st: 8, dx: 8 },
    { name: 'Sword', st: 12, dx: 12, ready: ['broadsword'] },
    { monster: 'bear' },
  ];
  const args = [
    'tournament',
    fileOf({ format: 1, game: 'melee', figures }),
    '--game',
    'melee',
    '--games',
    '10',
    '--seed',
    '1',
  ];
  const { standings } = await jsonOf(...args);
  expect(standings.map(({ name, wins, losses, draws }) => [name, wins + losses + draws])).toEqual([
    ['bear', 40],
    ['Sword', 40],
    ['=Bare', 40],
  ]);
  expect((await tenfoot(...args, '--csv')).out).toMatch(/^rank,name,wins.*\n1,bear,.*\n2,Sword,.*\n3,'=Bare,/);
});

it('has a roster of the legal beginners', () => {
  const names = melee.rosters['melee-starters']().map(({ name }) => name);
  expect(names).toContain('ST 12 DX 12, shortsword, large-shield, chainmail');
  expect(names).not.toContain('ST 11 DX 13, broadsword');
  expect(names).not.toContain('ST 14 DX 10, two-handed-sword, small-shield');
});

it.each([
  [['sim', 'melee-mirror', '--precision', 'high'], /0\.01% to under 50%/],
  [['sim', 'melee-mirror', '--pick', '2'], /needs --save/],
  [['sim', 'deathmaze-crawl', '--bots', 'search,hold'], /search bot cannot play Deathmaze/],
  [['balance', 'melee-mirror', '--figure', 'Dagmr'], /Did you mean "Dagmar"/],
  [['tournament', 'melee-starters', '--games', '0'], /whole number/],
  [['odds', 'deathmaze-orc-guardroom'], /tenfoot sim/],
])('refuses %j', async (args, message) => {
  expect(await tenfoot(...args)).toMatchObject({ code: 2, err: expect.stringMatching(message) });
});
