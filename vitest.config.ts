import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Browser tests mostly wait, so no core need be kept free.
    maxWorkers: '100%',
    experimental: { fsModuleCache: true },
    // The limits only catch hangs. Speed is the benchmarks' business.
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], testTimeout: 120_000, isolate: false } },
      {
        extends: true,
        test: { name: 'browser', include: ['e2e/**/*.test.ts'], testTimeout: 240_000, hookTimeout: 60_000 },
      },
    ],
  },
});
