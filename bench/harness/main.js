import './as-built.js';

const { runBenchmark } = await import('./run.ts');
process.exitCode = runBenchmark(process.argv[2]);
