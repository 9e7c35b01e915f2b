import { useRef, useState } from 'react';
import type { Failure } from '../../protocol/api.ts';
import { ApiError } from './api.ts';

export interface Task {
  readonly busy: boolean;
  readonly failure: Failure | undefined;
  /** Ignored while earlier work is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): void;
  dismiss(): void;
}

/** Tracks something that a person asked for, and keeps its failure for showing. */
export function useTask(): Task {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const perform = async (work: () => Promise<unknown>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      setFailure({ message, faults: error instanceof ApiError ? error.faults : [] });
    } finally {
      running.current = false;
      setBusy(false);
    }
  };
  return { busy, failure, run: (work) => void perform(work), dismiss: () => setFailure(undefined) };
}
