import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The limits only catch hangs. Speed is the benchmarks' business.
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], testTimeout: 120_000, isolate: false } },
      { test: { name: 'browser', include: ['e2e/**/*.test.ts'], testTimeout: 240_000, hookTimeout: 60_000 } },
    ],
  },
});
