import { bareLoop } from '../bare-loop.ts';
import { BENCHMARKS } from '../list.ts';
import type { MemoryBenchmark, SpeedBenchmark } from './benchmark.ts';
import { liveHeapAfter, median, ratesOf } from './measure.ts';

/** Compiled code and caches settle within this. */
const FLAT_MEGABYTES = 1;

interface Result {
  readonly figures: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');

function speedResult({ prepare, target }: SpeedBenchmark): Result {
  const [bareRates = [], rates = []] = ratesOf([bareLoop.prepare(), prepare()]);
  const milliseconds = 1000 / median(rates);
  const oneIn = median(rates.map((each, round) => bareRates[round]! / each));
  const each = milliseconds < 100 ? milliseconds.toPrecision(3) : whole(milliseconds);
  const figures = `${each} ms each, 1/${whole(oneIn)} of the bare loop's ${whole(median(bareRates))} a second`;
  if (!target) return { figures };
  return 'oneIn' in target
    ? { figures, target: { text: `1/${whole(target.oneIn)}`, met: oneIn <= target.oneIn } }
    : { figures, target: { text: `${target.milliseconds} ms`, met: milliseconds <= target.milliseconds } };
}

function memoryResult({ times, prepare }: MemoryBenchmark): Result {
  const work = prepare();
  const early = liveHeapAfter(work, times) / 1e6;
  const late = liveHeapAfter(work, 9 * times) / 1e6;
  return {
    figures: `${early.toFixed(1)} MB live after ${whole(times)}, ${late.toFixed(1)} MB after ${whole(10 * times)}`,
    target: { text: 'flat', met: late - early < FLAT_MEGABYTES },
  };
}

/** Prints one benchmark's figures, and returns the exit code. */
export function runBenchmark(name: string): number {
  const benchmark = BENCHMARKS.find((each) => each.name === name)!;
  const { figures, target } = benchmark.measures === 'speed' ? speedResult(benchmark) : memoryResult(benchmark);
  console.log(`${name}: ${figures}${target ? ` (target ${target.text}: ${target.met ? 'met' : 'MISSED'})` : ''}`);
  return (target?.met ?? true) ? 0 : 1;
}
