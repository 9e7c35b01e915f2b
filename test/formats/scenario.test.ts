import { Ajv2020 } from 'ajv/dist/2020.js';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { scenarioJsonSchema } from '../../src/formats/published-schema.ts';
import { readRoster } from '../../src/formats/roster.ts';
import { checkFigure, checkScenario, readScenario } from '../../src/formats/scenario.ts';
import { gameNamed, games } from '../../src/games/index.ts';
import { bytesOf, DUEL, faultsOf } from './kit.ts';

const read = (text: string) => readScenario(bytesOf(text), 'duel.yaml');
const faultsIn = (text: string) => faultsOf(() => read(text));

describe('a scenario file', () => {
  it('reads alike as YAML and as JSON', () => {
    expect(read(DUEL).scenario).toMatchObject({ game: 'melee', sideNames: ['Rome', 'Germania'], turnLimit: 200 });
    expect(read(JSON.stringify(parse(DUEL), null, '\t'))).toEqual(read(DUEL));
  });

  it('comes back with keys and ids in their standard spelling, and names as they were given', () => {
    const loose = DUEL.replace('game: melee', 'Game: Melee\nstart:')
      .replace('st: 14', 'ST: 14')
      .replace('two-handed-sword', 'Two Handed Sword');
    expect(read(loose).document).toEqual(parse(DUEL));
  });

  it('gets every fault, each with its line and near match', () => {
    const faulty = DUEL.replace('title', 'titel')
      .replace('shortsword', 'shortsord')
      .replace('st: 14', 'ST: strong')
      .replace('name: Germania', 'name: [a]');
    expect(faultsIn(faulty)).toEqual([
      '3: Unknown key "titel". Did you mean "title"?',
      expect.stringMatching(/^7: Unknown .* "shortsord". Did you mean "shortsword"\?$/),
      '8: "name" must be text, not a list.',
      expect.stringMatching(/^11: "st" must be a whole number from 1 to \d+, not "strong".$/),
    ]);
    expect(() => read(faulty)).toThrow('duel.yaml, line 3: Unknown key');
  });

  it.each([
    [DUEL.replace('melee', 'mele'), '2: Unknown game "mele". Did you mean "melee"?'],
    [DUEL.replace('format: 1', 'format: 2'), '1: This version of Tenfoot reads "format: 1".'],
    [DUEL.replace('format: 1\n', ''), '1: "format" is missing.'],
    ['format: 1\ngame: melee\nsides: 2', '3: "sides" must be a list, not 2.'],
    [DUEL.replace('st: 14', 'st: "14"'), '11: "st" is in quotes. Write 14 without them.'],
    [`${DUEL}map: 3`, '15: "map" must be a mapping of keys to values, not 3.'],
    ['Dear diary', '1: This is not a scenario, which starts with "format" and "game" keys.'],
    [`${DUEL}#${' '.repeat(2 ** 21)}`, 'This file is too large: a scenario or roster can be at most 2 MB.'],
    [DUEL.replace('st: 14', 'st: 14\n        count: 1000'), '4: A scenario can hold 1000 figures; this one has 1001.'],
  ])('is refused with its cause (%#)', (text, fault) => {
    expect(faultsIn(text)).toContain(fault);
  });
});

it('checks documents and figures that come from no file', () => {
  expect(checkScenario(parse(DUEL))).toEqual(read(DUEL).scenario);
  expect(faultsOf(() => checkScenario({ ...parse(DUEL), title: {} }))).toEqual([
    '"title" must be text, not a mapping.',
  ]);
  expect(faultsOf(() => checkFigure(gameNamed('melee'), { st: 12, dx: 12 }))).toEqual([]);
  expect(faultsOf(() => checkFigure(gameNamed('melee'), { st: 20, dx: 20 }))).toHaveLength(1);
});

it('reads a roster, and finds the line of an illegal figure', () => {
  const roster = 'format: 1\ngame: Melee\nfigures:\n  - { Name: Ada, st: 12, dx: 12 }\n';
  expect(readRoster(bytesOf(roster), 'f')).toEqual({ game: 'melee', figures: [{ name: 'Ada', st: 12, dx: 12 }] });
  const faults = faultsOf(() => readRoster(bytesOf(`${roster}  - { st: 20, dx: 20 }`), 'f'));
  expect(faults).toEqual([expect.stringMatching(/^5: /)]);
});

describe('the published JSON Schema', () => {
  const fits = new Ajv2020({ strictTuples: false }).compile(JSON.parse(JSON.stringify(scenarioJsonSchema(games))));

  it.each(readdirSync('scenarios'))('accepts %s', (file) => {
    fits(parse(readFileSync(`scenarios/${file}`, 'utf8'), { merge: true }));
    expect(fits.errors).toBeNull();
  });

  it('rejects a wrong key, type or game', () => {
    expect(fits(parse(DUEL))).toBe(true);
    expect(fits(parse(DUEL.replace('dx: 10', 'dex: 10')))).toBe(false);
    expect(fits(parse(DUEL.replace('dx: 10', 'dx: ten')))).toBe(false);
    expect(fits(parse(DUEL.replace('melee', 'chess')))).toBe(false);
  });
});
