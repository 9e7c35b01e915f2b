import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { report } from './errors.ts';

const IDLE_THREAD_MS = 60_000;

/** A pool that runs the `worker` module in one of this folder's subfolders, from source or as built. */
export function startPool<Task, Result>(folder: string, minThreads: number, maxThreads: number): Piscina<Task, Result> {
  const fromSource = import.meta.url.endsWith('.ts');
  const tsx = (): string => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return new Piscina<Task, Result>({
    filename: new URL(`${folder}/worker.${fromSource ? 'ts' : 'js'}`, import.meta.url).href,
    execArgv: fromSource ? ['--import', tsx()] : [],
    minThreads,
    maxThreads,
    idleTimeout: IDLE_THREAD_MS,
    // Replies come before thought, but more would starve the bots on a busy machine. Only Linux lowers one thread alone.
    niceIncrement: process.platform === 'linux' ? 3 : 0,
  }).on('error', (error) => report(`A ${folder} thread`, error));
}
