/**
 * Installs Tenfoot outside the checkout as a user would, then serves the table, plays a game and runs `sim`.
 *
 *   node scripts/check-install.js pack   from the tarball of `npm pack`
 *   node scripts/check-install.js git    from this repository's last commit, by its git URL
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const SCENARIO = 'melee-flavius-and-wulf';
const LONGEST_SERVING_MS = 120_000;

const root = fileURLToPath(new URL('..', import.meta.url));
const sources = {
  pack: () => join(folder, output('npm', ['pack', '--silent', '--pack-destination', folder], root)),
  git: () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${output('git', ['rev-parse', 'HEAD'], root)}`,
};
const [source = 'pack'] = process.argv.slice(2);
assert(Object.hasOwn(sources, source), 'Give "pack" or "git".');

const folder = mkdtempSync(join(tmpdir(), 'tenfoot-install-'));
const tenfoot = join(folder, 'bin/tenfoot');

function output(command, args, cwd = folder) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

async function fetched(url, options) {
  const response = await fetch(url, options);
  const text = await response.text();
  assert(response.ok, `${url} answered ${response.status}: ${text}`);
  return text;
}

async function checkTable(url) {
  const script = /<script[^>]* src="([^"]+)"/.exec(await fetched(url))?.[1];
  assert(script, 'The page loads no script.');
  assert.doesNotMatch(await fetched(new URL(script, url)), /^<!doctype/i, 'The script is missing.');
  const tables = new URL('/api/tables', url);
  const body = JSON.stringify({ scenario: SCENARIO, players: ['human', 'tactician'] });
  const headers = { 'content-type': 'application/json', origin: tables.origin };
  const { id } = JSON.parse(await fetched(tables, { method: 'POST', headers, body }));
  assert.equal(JSON.parse(await fetched(tables))[0].id, id);
}

async function checkServing() {
  const args = ['--port', '0', '--data', join(folder, 'data')];
  const server = spawn(tenfoot, args, { cwd: folder, stdio: ['ignore', 'pipe', 2], timeout: LONGEST_SERVING_MS });
  const exit = once(server, 'exit');
  try {
    const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const url = /http:\S+/.exec(greeting ?? '')?.[0];
    assert(url, 'The server printed no address.');
    await checkTable(url);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exit, [0, null], 'The server did not stop cleanly.');
}

function checkGame() {
  const played = JSON.parse(output(tenfoot, ['run', SCENARIO, '--seed', 'install', '--save', 'game.json', '--json']));
  assert(played.winner, 'Nobody won.');
  assert.deepEqual(JSON.parse(output(tenfoot, ['replay', 'game.json', '--json'])).log, played.log);
}

function checkSim() {
  const report = JSON.parse(output(tenfoot, ['sim', SCENARIO, '--games', '100', '--threads', '2', '--json']));
  assert.equal(report.sides[0].wins + report.sides[1].wins + report.draws + report.unfinished, 100);
}

try {
  const flags = ['--global', '--install-links', '--prefer-offline', '--no-audit', '--no-fund', '--prefix', folder];
  output('npm', ['install', ...flags, sources[source]()]);
  await checkServing();
  checkGame();
  checkSim();
  assert(JSON.parse(readFileSync(join(folder, 'lib/node_modules/tenfoot/schema/scenario.json'), 'utf8')).allOf);
  console.log(`Installed from ${source}: the table serves, a game is played and sim runs.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
