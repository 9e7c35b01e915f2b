/**
 * Ten times the hexes must cost at most twelve times the time and the memory:
 * `node --expose-gc --import tsx bench/delving-wide-world.ts [hexes]`.
 * A party is led round a widening spiral. Each step is a server's: clone the state, make and chart the country in
 * sight, build the party's view, and find the patch for its seat.
 */
import { streamsFor } from '../src/core/dice/streams.ts';
import { silentPlay } from '../src/core/match.ts';
import { diff } from '../src/core/patch.ts';
import { delving, everyCharted } from '../src/games/delving/index.ts';
import { lookAbout } from '../src/games/delving/wilds/bearings.ts';
import { DIRECTIONS, neighbor } from '../src/hex/index.ts';
import { builtInScenario } from '../src/server/built-in-scenarios.ts';

const [small = 1000] = process.argv.slice(2).map(Number);
const MOST = 12;
const { rules } = delving;
const { setup } = builtInScenario('delving-the-wide-world').scenario;
if (!globalThis.gc) throw new Error('Run this with --expose-gc.');

function* spiral() {
  for (let radius = 1; ; radius++) {
    let at = radius * neighbor(0, 4);
    for (const direction of DIRECTIONS) for (let step = 0; step < radius; step++) yield (at = neighbor(at, direction));
  }
}

function liveBytes(): number {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const kept = [];

function explore(seed: string, hexes: number) {
  const [bytes, began] = [liveBytes(), process.cpuUsage()];
  const play = silentPlay(streamsFor(seed));
  let state = rules.start(setup, play);
  let view = rules.view(state, 0);
  let left = hexes;
  for (const at of spiral()) {
    if (left-- === 0) break;
    state = rules.clone(state);
    state.place.at = at;
    lookAbout({ state, play });
    diff(view, (view = rules.view(state, 0)));
  }
  const milliseconds = process.cpuUsage(began).user / 1000;
  kept.push(state);
  const charted = everyCharted(view.wilds.chart).length;
  return { charted, milliseconds, kilobytes: (liveBytes() - bytes) / 1000 };
}

explore('warming up', 2 * small);
// The small runs fall on both sides of the large one, so that noise falls on both sizes.
const smalls = [explore('a', small), explore('b', small)];
const large = explore('c', 10 * small);
smalls.push(explore('d', small), explore('e', small));
const mean = (measure: string): number => smalls.reduce((sum, run) => sum + run[measure], 0) / smalls.length;
console.log(`${small} and ${10 * small} hexes walked; ${Math.round(mean('charted'))} and ${large.charted} charted.`);
for (const measure of ['milliseconds', 'kilobytes']) {
  const ratio = large[measure] / mean(measure);
  console.log(`${measure}: ${mean(measure).toFixed(0)} and ${large[measure].toFixed(0)}, ${ratio.toFixed(1)} times`);
  if (ratio > MOST) process.exitCode = 1;
}
