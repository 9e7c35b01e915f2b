import { EventEmitter } from 'node:events';
import { Piscina } from 'piscina';
import { Refusal } from '../core/errors.ts';
import { workerModule } from '../lab/pool/worker-module.ts';
import { report } from './errors.ts';

const IDLE_THREAD_MS = 60_000;
const LONGEST_TASK_MS = 120_000;

/** Threads that run the `worker` module in one of this folder's subfolders. None starts until it is wanted. */
export class Threads<Task, Result> {
  private pool: Piscina<Task, Result> | undefined;
  private closed = false;

  constructor(
    private readonly folder: string,
    private readonly size: { minThreads: number; maxThreads: number },
  ) {}

  get tasksWaiting(): number {
    return this.pool?.queueSize ?? 0;
  }

  /** Starts the first thread ahead of the first task. */
  prepare(): void {
    if (this.closed) return;
    this.pool ??= new Piscina<Task, Result>({
      ...workerModule(new URL(`${this.folder}/worker`, import.meta.url)),
      ...this.size,
      idleTimeout: IDLE_THREAD_MS,
      // Replies come before thought, but more would starve the bots on a busy machine. Only Linux lowers one thread alone.
      niceIncrement: process.platform === 'linux' ? 3 : 0,
    }).on('error', (error) => report(`A ${this.folder} thread`, error));
  }

  async run(task: Task): Promise<Result> {
    this.prepare();
    if (this.closed || !this.pool) throw new Refusal('The server is shutting down.');
    // `AbortSignal.timeout` would keep a timer for every task until its time was up.
    const signal = new EventEmitter();
    const timer = setTimeout(() => signal.emit('abort'), LONGEST_TASK_MS).unref();
    return this.pool.run(task, { signal }).finally(() => clearTimeout(timer));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }
}
