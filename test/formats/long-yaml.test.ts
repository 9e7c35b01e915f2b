import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { GaveUp, parseLongYaml } from '../../src/formats/long-yaml.ts';
import { parseYaml } from '../../src/formats/yaml.ts';
import { faultsOf } from './kit.ts';

const SCENARIOS = readdirSync('scenarios').map((name) => readFileSync(`scenarios/${name}`, 'utf8'));
const RUNS = 250;
const PADDING = `#${' '.repeat(60_000)}\n`;

function quickly(text: string) {
  try {
    return parseLongYaml(text, 'f');
  } catch (error) {
    if (error instanceof GaveUp) return undefined;
    throw error;
  }
}

describe('the reader of long YAML', () => {
  it('reads every built-in scenario, as written and as the library writes it', () => {
    for (const text of SCENARIOS) {
      const value = parse(text, { merge: true });
      for (const form of [text, stringify(value), JSON.stringify(value, null, '\t')]) {
        expect(parseLongYaml(form, 'f').value).toEqual(value);
      }
    }
  });

  it('agrees with the library on any data, or gives up', () => {
    const style = fc.record({ collectionStyle: fc.constantFrom('any', 'flow'), indentSeq: fc.boolean() });
    const text = fc.string({ unit: fc.constantFrom(...'ab1 .\n:#-\'"\\,[é', ' long words here ') });
    const data = fc.dictionary(fc.string(), fc.oneof(text, fc.array(text), fc.jsonValue({ maxDepth: 3 })));
    const agrees = (value, options) => {
      const written = stringify(value, { ...options, lineWidth: 30 });
      const source = quickly(written);
      if (source) expect(source.value).toEqual(parse(written));
    };
    fc.assert(fc.property(data, style, agrees), { seed: 2, numRuns: RUNS });
  });

  it('never reads a damaged file otherwise than the library does', () => {
    const marks = fc.constantFrom('', ...' \n\t:-#,[]{}&*|>"\'?!', ': ', '\n  ', ' &a ', '- ');
    const short = fc.constantFrom(...SCENARIOS.filter(({ length }) => length < 900));
    const agrees = (text, at, cut, mark) => {
      const damaged = text.slice(0, at % text.length) + mark + text.slice((at % text.length) + cut);
      const source = quickly(damaged);
      const readsFully = source && faultsOf(() => parseYaml(damaged, 'f')).length === 0;
      if (readsFully) expect(source.value).toEqual(parseYaml(damaged, 'f').value);
    };
    fc.assert(fc.property(short, fc.nat(), fc.nat(2), marks, agrees), { seed: 3, numRuns: RUNS });
  });

  it('follows aliases and merges, and knows its lines', () => {
    const source = parseLongYaml('a: &base\n  st: 1\n  dx: 2\nb:\n- *base\n- { <<: *base,\n  dx: 3 }', 'f');
    expect(source.value).toEqual({
      a: { st: 1, dx: 2 },
      b: [
        { st: 1, dx: 2 },
        { st: 1, dx: 3 },
      ],
    });
    expect(source.linesOf([['a', 'dx'], ['b', 0], ['b', 1, 'dx'], ['z']])).toEqual([3, 5, 7, 1]);
  });
});

describe('a long file', () => {
  it('is held to the limits on aliases and nesting', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(10)}]`);
    const chain = Array.from({ length: 70 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}]`);
    const faults = (lines) => faultsOf(() => parseYaml(PADDING + ['a0: &a0 x', ...lines].join('\n'), 'f'));
    expect(faults(levels)).toEqual(['8: The aliases here repeat too much of the file.']);
    expect(faults(chain)).toEqual(['66: Lists and mappings are nested more than 64 deep.']);
    expect(faults([`b: ${'['.repeat(100_000)}`])).toEqual(['3: Lists and mappings are nested more than 64 deep.']);
  });

  it('has its rare forms read, and its mistakes explained, by the library', () => {
    expect(parseYaml(`${PADDING}a: !!str 1`, 'f').value).toEqual({ a: '1' });
    expect(faultsOf(() => parseYaml(`${PADDING}a: 1\na: 2`, 'f'))).toEqual(['3: "a" is given twice.']);
  });

  it('that is too dense for the library is still told the line', () => {
    const faults = faultsOf(() => parseYaml(`a: [${'1,'.repeat(60_000)}]\nb: c: d`, 'f'));
    expect(faults).toEqual([expect.stringMatching(/^2: This line has a mistake/)]);
  });
});
