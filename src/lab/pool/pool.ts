/** Threads for the lab's work. With one, the work is done on the calling thread. */
import { setImmediate as breathe } from 'node:timers/promises';
import { runSimulation, type Simulation, type SimulationReport, type Watching } from '../simulation.ts';
import { addRow, type Standing, standingsOf, type Tournament } from '../tournament.ts';
import { workerModule } from './worker-module.ts';
import { batch, row } from './worker.ts';

const TASKS = { batch, row };
type Tasks = typeof TASKS;

interface Pool {
  readonly threads: number;
  /** Undefined once the signal has stopped the pool. */
  run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]> | undefined>;
}

const THIS_THREAD: Pool = {
  threads: 1,
  async run(name, task) {
    // Lets a signal be heard between tasks.
    await breathe();
    return TASKS[name](task as never) as never;
  },
};

export async function withPool<Result>(
  threads: number,
  signal: AbortSignal | undefined,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  if (threads === 1) return work(THIS_THREAD);
  const { Piscina } = await import('piscina');
  const piscina = new Piscina({
    ...workerModule(new URL('worker', import.meta.url)),
    name: 'batch',
    minThreads: threads,
    maxThreads: threads,
  });
  const run: Pool['run'] = (name, task) =>
    piscina
      .run(task, { name, signal })
      .catch((error: unknown) => (signal?.aborted ? undefined : Promise.reject(error)));
  try {
    return await work({ threads, run });
  } finally {
    await piscina.destroy();
  }
}

/** The counts depend on the simulation's seed alone, never on the number of threads. */
export function simulateOn(pool: Pool, simulation: Simulation, watching?: Watching): Promise<SimulationReport> {
  return runSimulation(simulation, { threads: pool.threads, play: (task) => pool.run('batch', task) }, watching);
}

/** `onRow` says whether to go on. */
export async function playTournament(
  pool: Pool,
  tournament: Tournament,
  onRow: (rowsPlayed: number) => boolean,
): Promise<Standing[]> {
  const totals = tournament.figures.map(() => ({ wins: 0, losses: 0, draws: 0 }));
  const rows = tournament.figures.keys();
  let played = 0;
  const playRows = async (): Promise<void> => {
    for (const first of rows) {
      addRow(totals, first, (await pool.run('row', { tournament, first })) ?? []);
      if (!onRow(++played)) return;
    }
  };
  await Promise.all(Array.from({ length: pool.threads }, playRows));
  return standingsOf(tournament, totals);
}
