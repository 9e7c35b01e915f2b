/**
 * npm run bench -- [name…]
 * The benchmarks run in a process of their own, free of tsx, whose wrapper round every closure slows the engine.
 */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('harness/main.js', import.meta.url));
const flags = ['--expose-gc', ...(process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [])];
const { status } = spawnSync(process.execPath, [...flags, main, ...process.argv.slice(2)], { stdio: 'inherit' });
process.exitCode = status ?? 1;
