import { register } from 'node:module';

register('./compile.js', import.meta.url);
const { runBenchmarks } = await import('./run.ts');
process.exitCode = runBenchmarks(process.argv.slice(2));
