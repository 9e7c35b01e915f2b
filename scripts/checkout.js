/** Installs and builds a checkout. It runs before anything is installed, so it uses only Node itself. */
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const at = (path) => join(root, path);
const readJson = (path) => JSON.parse(readFileSync(at(path), 'utf8'));

const BUILD_INPUTS = ['src', 'scripts', 'package-lock.json', 'tsconfig.json', 'tsconfig.build.json', 'vite.config.ts'];
const STAMP = 'dist/.built-from';
const SCHEMA = 'schema/scenario.json';

/** Output goes to stderr, since `npm pack` and `--json` own stdout. */
function run(command, args, options) {
  return new Promise((resolve) => {
    spawn(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).on('close', (code) => {
      if (code === 0) return resolve();
      console.error(`Failed: ${[command, ...args].join(' ')}`);
      process.exit(1);
    });
  });
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`;
    return !folder || optional || (existsSync(at(manifest)) && readJson(manifest).version === version);
  });
}

/** The flags undo what an outer npm passes down: a global install from git prepares its clone in global mode. */
function install() {
  console.error('Installing dependencies…');
  const flags = '--include=dev --no-global --location=project --no-dry-run --no-save --ignore-scripts';
  return run(`npm install ${flags} --no-audit --no-fund --prefix .`, [], { shell: true });
}

function fingerprint() {
  const within = (path) =>
    statSync(at(path)).isDirectory() ? readdirSync(at(path)).flatMap((name) => within(`${path}/${name}`)) : [path];
  const hash = createHash('sha256');
  for (const file of BUILD_INPUTS.flatMap(within).sort()) hash.update(`\0${file}\0`).update(readFileSync(at(file)));
  return hash.digest('hex');
}

async function writeSchema() {
  const { scenarioJsonSchema } = await import('../dist/formats/published-schema.js');
  const { games } = await import('../dist/games/index.js');
  mkdirSync(at('schema'), { recursive: true });
  writeFileSync(at(SCHEMA), `${JSON.stringify(scenarioJsonSchema(games), null, 2)}\n`);
}

/** Types are left to `npm run typecheck`, which keeps the first start short. */
export async function build() {
  console.error('Building Tenfoot…');
  const builtFrom = fingerprint();
  const node = (...args) => run(process.execPath, args, { env: { ...process.env, NODE_ENV: 'production' } });
  rmSync(at('dist'), { recursive: true, force: true });
  await Promise.all([
    node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noCheck'),
    node('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'),
  ]);
  chmodSync(at('dist/cli/main.js'), 0o755);
  await writeSchema();
  writeFileSync(at(STAMP), builtFrom);
}

export function isBuilt() {
  return existsSync(at(SCHEMA)) && existsSync(at(STAMP)) && readFileSync(at(STAMP), 'utf8') === fingerprint();
}

/** Installs and builds whatever is missing or stale. */
export async function prepare() {
  if (!isInstalled()) await install();
  if (!isBuilt()) await build();
}
