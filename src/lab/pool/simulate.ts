import { added, type Batch, NO_GAMES, reportOf, type Simulation, type SimulationReport } from '../simulation.ts';
import type { Tally } from '../simulation.ts';
import playTask, { type Task } from './worker.ts';

export interface SimulateOptions {
  /** With 1, the games are played on the calling thread. */
  readonly threads: number;
  onProgress?(gamesPlayed: number): void;
}

interface Runner {
  run(task: Task): Tally | Promise<Tally>;
  destroy?(): Promise<void>;
}

/** Enough that threads finish together and progress moves, and few enough that messages cost nothing. */
const BATCHES_PER_THREAD = 50;
const LARGEST_BATCH = 5000;

function* batchesOf(games: number, threads: number): Generator<Batch> {
  const size = Math.min(LARGEST_BATCH, Math.ceil(games / (threads * BATCHES_PER_THREAD)));
  for (let first = 0; first < games; first += size) yield { first, end: Math.min(games, first + size) };
}

async function runnerFor(threads: number): Promise<Runner> {
  if (threads === 1) return { run: playTask };
  const { Piscina } = await import('piscina');
  const fromSource = import.meta.url.endsWith('.ts');
  return new Piscina<Task, Tally>({
    filename: new URL(fromSource ? './worker.ts' : './worker.js', import.meta.url).href,
    execArgv: fromSource ? ['--import', 'tsx'] : [],
    minThreads: threads,
    maxThreads: threads,
  });
}

/** Plays a simulation. The counts depend on its seed alone, never on the number of threads. */
export async function simulate(simulation: Simulation, options: SimulateOptions): Promise<SimulationReport> {
  const threads = Math.min(options.threads, simulation.games);
  const runner = await runnerFor(threads);
  const onEveryThread = (work: () => unknown): Promise<unknown> => Promise.all(Array.from({ length: threads }, work));
  try {
    // An empty batch each, so that the clock starts once the threads have loaded the rules.
    await onEveryThread(() => runner.run({ simulation, batch: { first: 0, end: 0 } }));
    const started = performance.now();
    const batches = batchesOf(simulation.games, threads);
    let total = NO_GAMES;
    await onEveryThread(async () => {
      for (const batch of batches) {
        const tally = await runner.run({ simulation, batch });
        total = added(total, tally);
        options.onProgress?.(total.games);
      }
    });
    return reportOf(simulation, total, (performance.now() - started) / 1000);
  } finally {
    await runner.destroy?.();
  }
}
