/**
 * npm run bench -- [name…]
 * Each benchmark runs beside the bare loop in a process of its own. That frees it from tsx, whose wrapper round every
 * closure slows the engine, and from what V8 has learned of another game's figures.
 */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { unknownName } from '../src/core/names.ts';
import { BENCHMARKS } from './list.ts';

const main = fileURLToPath(new URL('harness/main.js', import.meta.url));
const flags = ['--expose-gc', ...(process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [])];
const words = process.argv.slice(2);
const names = BENCHMARKS.map(({ name }) => name);

const unknown = words.find((word) => !names.some((name) => name.includes(word)));
if (unknown !== undefined) {
  console.error(unknownName('benchmark', unknown, names));
  process.exit(2);
}
for (const name of names.filter((each) => words.length === 0 || words.some((word) => each.includes(word)))) {
  if (spawnSync(process.execPath, [...flags, main, name], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
