/** Many games between bots, shared among whatever threads the caller has. */
import { sumBy } from '../core/lists.ts';
import type { Scenario } from '../core/scenario.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import { wilsonInterval } from './wilson.ts';

export interface Simulation {
  readonly scenario: Scenario;
  /** One name for each side. */
  readonly bots: readonly string[];
  readonly seed: string;
  /** The most that will be played. */
  readonly games: number;
  /** Stops once every side's interval reaches no further than this on either hand, as a share of 1. */
  readonly precision?: number;
}

/** Some of a simulation's games, numbered from 0: from `first` up to, but not including, `end`. */
export interface Batch {
  readonly simulation: Simulation;
  readonly first: number;
  readonly end: number;
}

export interface SimulationReport {
  readonly games: number;
  readonly sides: readonly { name: string; bot: string; wins: number; interval: [low: number, high: number] }[];
  readonly draws: number;
  readonly unfinished: number;
  readonly meanTurns: number;
  readonly seconds: number;
  readonly seed: string;
  readonly game: string;
  readonly title: string;
  /** `survival` is a share of 1, and the damage is a mean. */
  readonly figures: readonly { side: string; name: string; survival: number; dealt: number; taken: number }[];
  readonly lengths: readonly { turns: number; games: number }[];
  readonly grades: Readonly<Record<string, number>>;
  /** It was stopped before its end. */
  readonly interrupted: boolean;
}

export interface Watching {
  /** Stopping gives a report of the games so far. */
  readonly signal?: AbortSignal;
  onProgress?(report: SimulationReport): void;
}

export interface Crew {
  readonly threads: number;
  /** Undefined if the batch was abandoned. */
  play(batch: Batch): Promise<Tally | undefined>;
}

/** Each game has a seed of its own, so it goes the same way on any thread, and can be played again by itself. */
export function gameSeed(seed: string, index: number): string {
  return `${seed}/${index + 1}`;
}

function reportOf(
  { scenario, bots, seed }: Simulation,
  tally: Tally,
  seconds: number,
  interrupted = false,
): SimulationReport {
  const { games, draws, unfinished } = tally;
  const { game, title, sideNames } = scenario;
  const inOrder = <Key, Value>(map: Map<Key, Value>): [Key, Value][] =>
    [...map].sort(([one], [other]) => (one < other ? -1 : 1));
  const sides = sideNames.map((name, side) => {
    const wins = tally.wins[side] ?? 0;
    return { name, bot: bots[side] ?? '', wins, interval: wilsonInterval(wins, games) };
  });
  const figures = inOrder(tally.figures).map(([, { side, name, games: played, survived, dealt, taken }]) => ({
    side: sideNames[side] ?? '',
    name,
    survival: survived / played,
    dealt: dealt / played,
    taken: taken / played,
  }));
  const lengths = inOrder(tally.lengths).map(([turns, count]) => ({ turns, games: count }));
  const meanTurns = sumBy(lengths, (length) => length.turns * length.games) / Math.max(1, games);
  const grades = Object.fromEntries(inOrder(tally.grades));
  return {
    games,
    sides,
    draws,
    unfinished,
    meanTurns,
    seconds,
    seed,
    game,
    title,
    figures,
    lengths,
    grades,
    interrupted,
  };
}

/** The furthest that any side's interval reaches from its middle. */
export function marginOf({ sides }: Pick<SimulationReport, 'sides'>): number {
  return Math.max(...sides.map(({ interval: [low, high] }) => (high - low) / 2));
}

/** Long enough that messages cost nothing, and short enough that progress moves and threads finish together. */
const BATCH_MILLISECONDS = 100;
const FIRST_CHECK = 100;

/** Precision is judged only at fixed numbers of games, so where a simulation stops never depends on its threads. */
function nextCheck({ games, precision }: Simulation, played: number): number {
  return precision === undefined ? games : Math.min(games, Math.max(played + FIRST_CHECK, Math.ceil(played * 1.1)));
}

export async function runSimulation(
  simulation: Simulation,
  crew: Crew,
  { signal, onProgress }: Watching = {},
): Promise<SimulationReport> {
  const onEveryThread = (work: () => unknown): Promise<unknown> =>
    Promise.all(Array.from({ length: crew.threads }, work));
  // An empty batch each, so that the clock starts once the threads have loaded the rules.
  await onEveryThread(() => crew.play({ simulation, first: 0, end: 0 }));
  const started = performance.now();
  const total = emptyTally();
  const report = (): SimulationReport =>
    reportOf(simulation, total, (performance.now() - started) / 1000, signal?.aborted);
  let [handedOut, size] = [0, 1];
  const playUpTo = async (check: number): Promise<void> => {
    while (handedOut < check && !signal?.aborted) {
      const [first, began] = [handedOut, performance.now()];
      handedOut = Math.min(check, first + size);
      const tally = await crew.play({ simulation, first, end: handedOut });
      if (!tally) return;
      size = Math.min(size * 4, Math.ceil((tally.games * BATCH_MILLISECONDS) / (performance.now() - began + 0.01)));
      addTally(total, tally);
      onProgress?.(report());
    }
  };
  while (handedOut < simulation.games && !signal?.aborted) {
    const check = nextCheck(simulation, handedOut);
    await onEveryThread(() => playUpTo(check));
    if (simulation.precision !== undefined && marginOf(report()) <= simulation.precision) break;
  }
  return report();
}
