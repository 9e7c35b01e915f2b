import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';
import { isBuilt } from './scripts/checkout.js';

const [SOURCE, BUILT] = ['src', 'dist'].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));

/** Gives tests the built module for each source file that has one. The rules run several times faster outside Vite's loader. */
const builtModules: Plugin = {
  name: 'built-modules',
  enforce: 'pre',
  resolveId(id, importer = '') {
    const source = relative(SOURCE, resolve(dirname(importer), id));
    const built = join(BUILT, source.replace(/\.ts$/, '.js'));
    return source.endsWith('.ts') && !source.startsWith('..') && existsSync(built) ? built : undefined;
  },
};

export default defineConfig({
  // `npm test` builds first. After an edit, plain `npx vitest` finds the build stale and tests the source.
  plugins: isBuilt() ? [builtModules] : [],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    // Browser tests mostly wait, so no core need be kept free.
    maxWorkers: '100%',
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
