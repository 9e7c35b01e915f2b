import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { expect, it } from 'vitest';
import * as library from '../../src/library/index.ts';

const page = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
const code = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, block]) => block).join('\n');

it('runs the examples in its manual, and they print what it says', async () => {
  const printed = [];
  const body = code.replace(/import (\{.*\}) from 'tenfoot';/, 'const $1 = library;');
  const run = new Function('library', 'console', `return (async () => {\n${body}\n})();`);
  await run(library, { log: (value) => printed.push(format(value)) });
  expect(printed).toEqual([...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, comment]) => comment));
});

it('exports just what its manual describes', () => {
  expect(Object.keys(library).sort()).toEqual([...page.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name).sort());
});

it('refuses a bad action and changes nothing', () => {
  const match = library.startMatch(library.loadScenario(code.split('`')[1]));
  const before = JSON.stringify(match.choice.view);
  expect(() => match.act({ type: 'dance' })).toThrow('is not an action of this game');
  expect(() => match.act({ type: 'leave' })).toThrow('time to fight');
  expect(JSON.stringify(match.choice.view)).toBe(before);
});
