import type { Batch, Crew } from '../../lab/simulation.ts';
import type { Tally } from '../../lab/tally.ts';

/** The browser's own threads, so that simulating costs the server nothing. They end with the signal. */
export function workerCrew(threads: number, signal: AbortSignal): Crew {
  const idle = Array.from(
    { length: threads },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  for (const worker of idle) signal.addEventListener('abort', () => worker.terminate());
  const play = (batch: Batch): Promise<Tally | undefined> =>
    new Promise((resolve, reject) => {
      const worker = idle.pop();
      if (!worker || signal.aborted) return resolve(undefined);
      const abandon = (): void => resolve(undefined);
      signal.addEventListener('abort', abandon);
      worker.onerror = (event) => reject(new Error(event.message || 'The simulation could not be started.'));
      worker.onmessage = ({ data }: MessageEvent<Tally>) => {
        signal.removeEventListener('abort', abandon);
        idle.push(worker);
        resolve(data);
      };
      worker.postMessage(batch);
    });
  return { threads, play };
}
