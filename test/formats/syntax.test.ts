import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJson } from '../../src/formats/json.ts';
import { parseYaml } from '../../src/formats/yaml.ts';
import { faultsOf } from './kit.ts';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

describe.each([
  ['YAML', parseYaml],
  ['JSON', parseJson],
])('the %s reader', (_, parse) => {
  it('reads any JSON as the engine does', () => {
    const anyObject = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 4 }));
    fc.assert(
      fc.property(anyObject, fc.constantFrom('', '  ', '\t'), (value, indent) => {
        const text = JSON.stringify(value, null, indent);
        const source = parse(text, 'f');
        expect(JSON.stringify(source.value)).toBe(JSON.stringify(JSON.parse(text)));
        expect(source.linesOf!([[]])).toEqual([1]);
      }),
      { seed: 1 },
    );
  });

  it('finds the line of a place, or of what should have held it', () => {
    const source = parse('{\n"a": [\n1,\n{"b": 2}\n]\n}', 'f');
    expect(source.linesOf!([['a'], ['a', 0], ['a', 1, 'b'], ['a', 1, 'z'], ['z']])).toEqual([2, 3, 4, 4, 1]);
  });

  it('allows nesting of 64 and no more', () => {
    expect(faultsOf(() => parse(nested(64), 'f'))).toEqual([]);
    for (const depth of [65, 200_000]) {
      expect(faultsOf(() => parse(nested(depth), 'f'))).toEqual([
        '1: Lists and mappings are nested more than 64 deep.',
      ]);
    }
  });
});

describe('YAML', () => {
  it('follows aliases and merges', () => {
    const { value } = parseYaml('a: &base { st: 1, dx: 2 }\nb: *base\nc: { <<: *base, dx: 3 }', 'f');
    expect(value).toEqual({ a: { st: 1, dx: 2 }, b: { st: 1, dx: 2 }, c: { st: 1, dx: 3 } });
  });

  it('takes no-break spaces as indentation', () => {
    expect(parseYaml('a:\n\xa0\xa0b:\xa01', 'f').value).toEqual({ a: { b: 1 } });
  });

  it('looks past a code fence, and comment lines in JSON', () => {
    expect(parseYaml('```yaml\na: 1\n```', 'f').linesOf!([['a']])).toEqual([2]);
    expect(parseYaml('// mine\n{\n  // first\n  "a": "http://b"\n}', 'f').value).toEqual({ a: 'http://b' });
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(10)}]`);
    expect(faultsOf(() => parseYaml(['a0: &a0 x', ...levels].join('\n'), 'f'))).toEqual([
      '7: The aliases here repeat too much of the file.',
    ]);
  });

  it.each([
    ['a: 1\nb: 2\na: 3', /^3: "a" is given twice/],
    ['a:\n\tb: 1', /^2: .* tab/],
    ['a: 1\ntitle: Rome: the rematch', /^2: .* quotes/],
    ['a:\n    b: 1\n  c: 2', /^3: .* indentation/],
    ['a: 1\nb: [1, 2\n', /^2: A closing "]" is missing/],
    ['a: &self [*self]', /^1: "\*self" refers to no "&self" above it/],
    ['a: 1\n---\nb: 2', /^3: A second document/],
  ])('explains %j', (text, fault) => {
    expect(faultsOf(() => parseYaml(text, 'f'))[0]).toMatch(fault);
  });
});

describe('JSON', () => {
  it.each([
    ['{\n"a": 1\n"b": 2\n}', '3: This is not valid JSON: expected "," or "}", but found "\\"".'],
    ['{\n"a": [1,\nx]\n}', '3: This is not valid JSON: expected a value, but found "x".'],
    ['{\n"a": [1,\n"unfini', '3: The file is cut short here.'],
    ['{}\n{}', '2: This is not valid JSON: expected the end of the file, but found "{".'],
  ])('explains %j', (text, fault) => {
    expect(faultsOf(() => parseJson(text, 'f'))).toEqual([fault]);
  });
});
