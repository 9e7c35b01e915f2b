import { Piscina } from 'piscina';
import { Refusal } from '../core/errors.ts';
import { workerModule } from '../lab/pool/worker-module.ts';
import { report } from './errors.ts';

const IDLE_THREAD_MS = 60_000;
export const LONGEST_TASK_MS = 120_000;

interface ThreadOptions {
  readonly minThreads: number;
  readonly maxThreads: number;
  /** How far they give way to replies. Past 10 or so, they would starve on a busy machine. */
  readonly niceness: number;
  /** With a few, a thread works on while the main one waits for the disk. With many, their results hold up replies. */
  readonly tasksInHand?: number;
}

/** Threads that run the `worker` module in one of this folder's subfolders. None starts until it is wanted. */
export class Threads<Task, Result> {
  private pool: Piscina<Task, Result> | undefined;
  private closed = false;

  constructor(
    private readonly folder: string,
    private readonly options: ThreadOptions,
  ) {}

  get tasksWaiting(): number {
    return this.pool?.queueSize ?? 0;
  }

  /** Starts the first thread ahead of the first task. */
  prepare(): void {
    if (!this.closed) this.pool ??= this.start();
  }

  /** A task that overruns can be stopped only with its thread. The others then start again on new threads. */
  async run(task: Task): Promise<Result> {
    this.prepare();
    const { pool } = this;
    if (!pool) throw new Refusal('The server is shutting down.');
    let overran = false;
    const timer = setTimeout(() => {
      overran = true;
      if (this.pool === pool) void this.stop();
    }, LONGEST_TASK_MS).unref();
    try {
      return await pool.run(task);
    } catch (error) {
      if (overran) throw new Error(`A ${this.folder} task took too long.`, { cause: error });
      if (this.pool === pool) throw error;
      return this.run(task);
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.stop();
  }

  private start(): Piscina<Task, Result> {
    const { minThreads, maxThreads, niceness, tasksInHand = 1 } = this.options;
    return new Piscina<Task, Result>({
      ...workerModule(new URL(`${this.folder}/worker`, import.meta.url)),
      minThreads,
      maxThreads,
      concurrentTasksPerWorker: tasksInHand,
      idleTimeout: IDLE_THREAD_MS,
      // Only Linux lowers one thread alone.
      niceIncrement: process.platform === 'linux' ? niceness : 0,
    }).on('error', (error) => report(`A ${this.folder} thread`, error));
  }

  private async stop(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }
}
