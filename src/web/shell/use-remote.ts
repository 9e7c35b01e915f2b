import { useEffect, useState } from 'react';
import { api } from './api.ts';

export interface Remote<Data> {
  /** The last good answer, which stays on show while the next is fetched. */
  readonly data?: Data;
  readonly error?: Error;
  reload(): void;
}

/** Fetches a route under /api, and again whenever the person comes back to the window, or every so often. */
export function useRemote<Data>(route: string, everyMs?: number): Remote<Data> {
  const [answer, setAnswer] = useState<{ route: string; data?: Data; error?: Error }>({ route });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    const load = (): void =>
      void api<Data>('GET', route).then(
        (data) => wanted && setAnswer({ route, data }),
        (error: Error) => wanted && setAnswer((last) => ({ ...(last.route === route && last), route, error })),
      );
    load();
    addEventListener('focus', load);
    const timer = everyMs === undefined ? undefined : setInterval(load, everyMs);
    return () => {
      clearInterval(timer);
      wanted = false;
      removeEventListener('focus', load);
    };
  }, [route, attempt, everyMs]);
  return { ...(answer.route === route && answer), reload: () => setAttempt((count) => count + 1) };
}
