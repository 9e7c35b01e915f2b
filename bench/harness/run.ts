import { unknownName } from '../../src/core/names.ts';
import { bareLoop } from '../bare-loop.ts';
import { BENCHMARKS } from '../list.ts';
import type { MemoryBenchmark, SpeedBenchmark } from './benchmark.ts';
import { liveHeapAfter, median, ratesOf } from './measure.ts';

/** Compiled code and caches settle within this. */
const FLAT_MEGABYTES = 1;

interface Result {
  readonly name: string;
  readonly figures: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');

function speedResult({ name, target }: SpeedBenchmark, rates: number[], bareRates: number[]): Result {
  const rate = median(rates);
  const oneIn = median(rates.map((each, round) => bareRates[round]! / each));
  const milliseconds = 1000 / rate;
  const figures = `${whole(rate)} a second, ${milliseconds.toPrecision(3)} ms each, 1/${whole(oneIn)} of the bare loop`;
  if (!target) return { name, figures };
  return 'oneIn' in target
    ? { name, figures, target: { text: `1/${whole(target.oneIn)}`, met: oneIn <= target.oneIn } }
    : { name, figures, target: { text: `${target.milliseconds} ms`, met: milliseconds <= target.milliseconds } };
}

function speedResults(benchmarks: readonly SpeedBenchmark[]): Result[] {
  if (benchmarks.length === 0) return [];
  const [bareRates = [], ...rates] = ratesOf([bareLoop, ...benchmarks].map((each) => each.prepare()));
  return [
    { name: bareLoop.name, figures: `${whole(median(bareRates))} a second` },
    ...benchmarks.map((each, index) => speedResult(each, rates[index]!, bareRates)),
  ];
}

function memoryResult({ name, times, prepare }: MemoryBenchmark): Result {
  const work = prepare();
  const early = liveHeapAfter(work, times) / 1e6;
  const late = liveHeapAfter(work, 9 * times) / 1e6;
  return {
    name,
    figures: `${early.toFixed(1)} MB live after ${whole(times)}, ${late.toFixed(1)} MB after ${whole(10 * times)}`,
    target: { text: 'flat', met: late - early < FLAT_MEGABYTES },
  };
}

/** Runs the benchmarks whose names hold any of these words, or all of them. Returns the exit code. */
export function runBenchmarks(words: readonly string[]): number {
  const names = BENCHMARKS.map(({ name }) => name);
  const unknown = words.find((word) => !names.some((name) => name.includes(word)));
  if (unknown !== undefined) {
    console.error(unknownName('benchmark', unknown, names));
    return 2;
  }
  const chosen = BENCHMARKS.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
  const results = [
    ...speedResults(chosen.filter((each) => each.measures === 'speed')),
    ...chosen.filter((each) => each.measures === 'memory').map(memoryResult),
  ];
  const width = Math.max(...results.map(({ name }) => name.length));
  for (const { name, figures, target } of results) {
    const verdict = target ? `  (target ${target.text}: ${target.met ? 'met' : 'MISSED'})` : '';
    console.log(`${name.padEnd(width)}  ${figures}${verdict}`);
  }
  return results.every(({ target }) => target?.met ?? true) ? 0 : 1;
}
