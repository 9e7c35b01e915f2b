import type { Work } from './benchmark.ts';

/** The compiler's own threads count as CPU time, and a large engine keeps them busy for this long. */
const WARM_UP_SECONDS = 20;
/** Quick work meets all its rare cases sooner. */
const WARM_UP_RUNS = 50_000;
const ROUND_SECONDS = 0.15;
const ROUNDS = 11;
/** Work that takes seconds each time sits out the rounds after it has had this long. */
const MOST_SECONDS = 15;

/** CPU time, which other programs on the machine disturb far less than they do the clock. */
function secondsFor(work: Work, times: number): number {
  const before = process.cpuUsage();
  work(times);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Runs the work until the compiler has settled, and finds how many runs fill a round. */
function warmUp(work: Work): number {
  let times = 1;
  for (let spent = 0, runs = 0; spent < (runs < WARM_UP_RUNS ? WARM_UP_SECONDS : 1);) {
    const seconds = secondsFor(work, times);
    spent += seconds;
    runs += times;
    times = Math.ceil(times * Math.min(4, ROUND_SECONDS / seconds));
  }
  return times;
}

/** Each work's runs a second, round by round. They take turns, so that a busy spell falls on all alike. */
export function ratesOf(works: readonly Work[]): number[][] {
  const trials = works.map((work) => ({ work, times: warmUp(work), rates: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { work, times, rates } of trials) {
      const spent = rates.reduce((seconds, rate) => seconds + times / rate, 0);
      if (spent < MOST_SECONDS) rates.push(times / secondsFor(work, times));
    }
  }
  return trials.map(({ rates }) => rates);
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1]!;
}

/** The bytes still in use once the work has run this many more times. */
export function liveHeapAfter(work: Work, times: number): number {
  work(times);
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
