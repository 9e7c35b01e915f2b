import react from '@vitejs/plugin-react';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** Turns `import wolf from '~icons/wolf-head'` into that icon's path data, so only the icons in use are bundled. */
function gameIcons(): Plugin {
  const prefix = '~icons/';
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return undefined;
      const name = id.slice(prefix.length + 1);
      if (!icons[name]) this.error(`game-icons has no icon named "${name}"`);
      const paths = [...icons[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      return `export default ${JSON.stringify(paths.join('M0 0'))};`;
    },
  };
}

/** Writes a gzipped twin of each script and style sheet, which the server sends in its place. */
function gzippedTwins(): Plugin {
  return {
    name: 'gzipped-twins',
    writeBundle({ dir = '' }, bundle) {
      for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
        writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
      }
    },
  };
}

export default defineConfig({
  root: 'src/web',
  plugins: [react(), gameIcons(), gzippedTwins()],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
