/**
 * A step of a long campaign must cost at most twice one of a short, saving included, and the long one must open about
 * as quickly: `tsx bench/delving-long-campaign.ts [short] [long]`. It goes through the server's own storage.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { advance, automaticInput, awaiting, begin, botInput } from '../src/core/record/advance.ts';
import { segmentFrom } from '../src/core/record/history.ts';
import { frameBetween } from '../src/core/record/witness.ts';
import { delving } from '../src/games/delving/index.ts';
import { openDatabase } from '../src/server/storage/database.ts';
import { insertTable, readListings, rowsOf } from '../src/server/storage/tables.ts';
import { progressOf, SavedGame } from '../src/server/tables/saved-game.ts';

const [short = 2000, long = 20_000] = process.argv.slice(2).map(Number);
const TIMED_STEPS = 1000;
const OPENINGS = 10;
const { rules, bots } = delving;
const sides = [{ name: 'Party' }, { name: 'Referee' }];
const scenario = delving.scenarioSchema.parse({
  format: 1,
  game: 'delving',
  options: { gentle: true },
  place: {},
  sides,
});
const folder = mkdtempSync(join(tmpdir(), 'tenfoot-bench-'));
const db = await openDatabase(folder);

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function stepFrom(position) {
  const next = awaiting(rules, position);
  if (next.kind === 'outcome') return advance(rules, position, { kind: 'carry-on' });
  return advance(
    rules,
    position,
    automaticInput(rules, position) ?? botInput(rules, position, next.side, bots.tactician),
  );
}

async function open(id: string) {
  const [listing] = await readListings(db, id);
  return SavedGame.open(db, delving, listing);
}

/** A stored campaign, played to within `TIMED_STEPS` of its length. */
async function campaign(id: string, steps: number) {
  const { position, step } = begin(rules, scenario, 'long');
  const record = { scenario, seed: 'long', position, segments: [segmentFrom(delving, position.state, [step])] };
  const heading = { title: id, sides: sides.map(({ name }) => ({ name, player: 'tactician' })) };
  await insertTable(db, id, 'bench', rowsOf(record, undefined, heading, progressOf(delving, position)));
  const saved = await open(id);
  while (saved.position.clock.steps < steps - TIMED_STEPS) {
    const changes = [stepFrom(saved.position)];
    while (changes.length < 50) changes.push(stepFrom(changes.at(-1).position));
    await saved.commit(changes);
  }
  return { id, saved, stepping: 0, opening: 0 };
}

/** Each step is decided, taken, stored by itself, and turned into a frame for the party's seat. */
async function play(saved, steps: number) {
  for (let count = 0; count < steps; count++) {
    const before = rules.view(saved.position.state, 0);
    const change = stepFrom(saved.position);
    await saved.commit([change]);
    frameBetween(before, rules.view(change.position.state, 0), change.step?.told ?? [], 0);
  }
}

// The two take turns, so that noise falls on both. Opening is timed at several points between snapshots.
const runs = [await campaign('short', short), await campaign('long', long)];
for (let round = 0; round < OPENINGS; round++) {
  for (const run of runs) {
    run.stepping += (await milliseconds(() => play(run.saved, TIMED_STEPS / OPENINGS))) / TIMED_STEPS;
    run.opening += (await milliseconds(() => open(run.id))) / OPENINGS;
  }
}
for (const { saved, stepping, opening } of runs) {
  const { clock, state } = saved.position;
  const size = `${Math.round(JSON.stringify(state).length / 1000)} kB of state`;
  console.log(`${clock.steps} steps, ${size}: ${stepping.toFixed(2)} ms a step, ${opening.toFixed(1)} ms to open`);
}
await db.destroy();
rmSync(folder, { recursive: true });
process.exitCode = runs[1].stepping <= 2 * runs[0].stepping ? 0 : 1;
