import { availableParallelism } from 'node:os';

export interface Task {
  /** Aborted by the first Ctrl-C. A second ends the process as usual. */
  readonly signal: AbortSignal;
  progress(share: number, status: string): void;
}

const BAR_WIDTH = 24;

/** Runs work that can be stopped early, with a progress bar on stderr if that is a terminal. */
export async function longTask<Result>(work: (task: Task) => Promise<Result>): Promise<Result> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  const show = (line: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  };
  const progress: Task['progress'] = (share, status) =>
    show(`${'█'.repeat(Math.floor(Math.min(1, share) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} ${status}`);
  process.once('SIGINT', stop);
  try {
    return await work({ signal: stopping.signal, progress });
  } finally {
    process.off('SIGINT', stop);
    show('');
  }
}

/** Unless asked for, a thread is not worth starting for fewer games than this. */
const GAMES_WORTH_A_THREAD = 250;

export function threadsFor(games: number, asked: number | undefined, bots: readonly string[]): number {
  const worthwhile = bots.includes('search') ? games : Math.ceil(games / GAMES_WORTH_A_THREAD);
  return Math.min(asked ?? worthwhile, games, availableParallelism());
}
