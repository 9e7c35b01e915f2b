import react from '@vitejs/plugin-react';
import { createRequire } from 'node:module';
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

export default defineConfig({
  root: 'src/web',
  plugins: [react(), gameIcons()],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
