/** Each layer may import only from itself and the layers before it. */
const layers = [
  ['core'],
  ['hex', 'dungeon'],
  ['games'],
  ['bots', 'lab', 'formats'],
  ['protocol', 'library'],
  ['server', 'cli', 'web'],
];
const folders = (names) => `^src/(${names.join('|')})/`;

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer[0]}-imports-downwards`,
      severity: 'error',
      from: { path: folders(layer) },
      to: { path: folders(layers.slice(index + 1).flat()) },
    })),
    {
      name: 'no-game-imports-another',
      severity: 'error',
      from: { path: '^src/(games|web/games)/([^/]+)/' },
      to: { path: '^src/(games|web/games)/[^/]+/', pathNot: '^src/(games|web/games)/$2/' },
    },
    {
      name: 'browser-and-node-stay-apart',
      severity: 'error',
      from: { path: folders(['web']) },
      to: { path: folders(['server', 'cli', 'lab/pool']) },
    },
    {
      name: 'only-the-edges-touch-node',
      severity: 'error',
      from: { path: '^src/', pathNot: folders(['server', 'cli', 'lab/pool']) },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
