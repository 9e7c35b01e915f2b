import './as-built.js';

const { runBenchmarks } = await import('./run.ts');
process.exitCode = runBenchmarks(process.argv.slice(2));
