import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DUEL } from '../formats/kit.ts';
import { jsonOf, tempFile, tenfoot } from './kit.ts';

const PAIR = 'melee-flavius-and-wulf';

it('lists the scenarios', async () => {
  expect(await jsonOf('scenarios')).toContainEqual({ id: PAIR, game: 'melee', title: expect.any(String) });
  expect((await tenfoot('scenarios')).out).toMatch(/^melee-mirror +melee +\w/m);
});

it("lists a game's kinds and entries", async () => {
  expect(await jsonOf('list', 'melee')).toContain('weapons');
  expect(await jsonOf('list', 'Melee', 'Weapon')).toContainEqual(expect.objectContaining({ id: 'two-handed-sword' }));
});

describe('check', () => {
  it('passes a scenario, a roster and a save', async () => {
    const save = tempFile('game.json');
    await tenfoot('run', PAIR, '--save', save);
    const roster = tempFile('roster.yaml', 'format: 1\ngame: melee\nfigures: [{ st: 12, dx: 12 }]');
    expect(await jsonOf('check', tempFile('duel.yaml', DUEL))).toEqual({ ok: true, errors: [] });
    expect(await tenfoot('check', roster)).toMatchObject({ code: 0, out: expect.stringContaining('roster of 1') });
    expect(await tenfoot('check', save)).toMatchObject({ code: 0, out: expect.stringContaining('same position') });
  });

  it('reports faults as JSON, or on stderr with the file and line', async () => {
    const file = tempFile('duel.yaml', DUEL.replace('title', 'titel'));
    const message = 'Unknown key "titel". Did you mean "title"?';
    expect(await tenfoot('check', file)).toEqual({ code: 2, out: '', err: `${file}, line 3: ${message}\n` });
    const { code, out } = await tenfoot('check', file, '--json');
    expect([code, JSON.parse(out)]).toEqual([2, { ok: false, errors: [{ line: 3, message }] }]);
  });
});

describe('run and replay', () => {
  it('tell the same game', async () => {
    const save = tempFile('game.json');
    const game = await jsonOf('run', tempFile('duel.yaml', DUEL), '--seed', '7', '--save', save);
    expect(['Rome', 'Germania']).toContain(game.winner);
    expect(game.log.join('\n')).toMatch(/Flavius.*Wulf/);
    expect(await jsonOf('replay', save)).toEqual(game);
  });

  it('can show any one game of a simulation', async () => {
    const { sides, meanTurns } = await jsonOf('sim', PAIR, '--games', '1', '--seed', 's');
    const { winner, turns } = await jsonOf('run', PAIR, '--seed', 's/1');
    expect(turns).toBe(meanTurns);
    expect(sides).toContainEqual(expect.objectContaining({ name: winner, wins: 1 }));
  });

  it('give no winner at the turn limit', async () => {
    const game = await jsonOf('run', tempFile('duel.yaml', `${DUEL}turnLimit: 3`), '--bots', 'hold,hold');
    expect(game).toMatchObject({ winner: null, turns: 3 });
  });

  it("keep a name's control codes off the terminal", async () => {
    const { out } = await tenfoot('run', tempFile('duel.yaml', DUEL.replace('Wulf', '"Wulf\\e[2J"')));
    expect(out).toContain('Wulf [2J');
    expect(out).not.toContain('\x1b');
  });

  it('never save over the scenario', async () => {
    const file = tempFile('duel.yaml', DUEL);
    expect((await tenfoot('run', file, '--save', file)).code).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe(DUEL);
  });
});

it('simulates, with a bot for each side', async () => {
  const args = ['sim', PAIR, '--games', '20', '--bots', 'Random, tactician', '--seed', '1'];
  const report = await jsonOf(...args);
  const [first, second] = report.sides;
  expect([first.bot, second.bot]).toEqual(['random', 'tactician']);
  expect(first.wins + second.wins + report.draws + report.unfinished).toBe(20);
  expect(second.wins).toBeGreaterThan(first.wins);
  expect((await tenfoot(...args)).out).toMatch(new RegExp(`tactician +${second.wins} +[\\d.]+% +[\\d.]+% to`));
});

it.each([
  ['simm', 'Did you mean sim?'],
  ['sim', "missing required argument 'scenario'"],
  ['sim melee-miror', 'Did you mean "melee-mirror"?'],
  ['sim missing.yaml', 'missing.yaml: This cannot be read: there is no such file'],
  [`sim ${PAIR} --games 0`, 'a whole number from 1'],
  [`sim ${PAIR} --games 2.5`, 'a whole number from 1'],
  [`sim ${PAIR} --threads many`, 'a whole number from 1'],
  [`sim ${PAIR} --bots hold,tactican`, 'Did you mean "tactician"?'],
  [`run ${PAIR} --bots hold`, '--bots names 1 bot, but there are 2 sides'],
  [`run ${PAIR} --save missing/game.json`, 'This cannot be written'],
  ['replay package.json', 'package.json, line 1: This is not a saved game'],
  ['check src', 'it is a folder'],
  ['list mele weapons', 'Did you mean "melee"?'],
  ['list melee wepons', 'Did you mean "weapons"?'],
  ['--port 70000', 'a whole number from 0 to 65535'],
])('refuses "%s" with exit code 2', async (line, cause) => {
  expect(await tenfoot(...line.split(' '))).toEqual({ code: 2, out: '', err: expect.stringContaining(cause) });
});
