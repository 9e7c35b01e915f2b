import { useEffect, useSyncExternalStore } from 'react';
import type { GameEvent } from '../../core/game.ts';
import { sumBy } from '../../core/lists.ts';
import { isNote } from '../../core/record/notes.ts';
import type { GameUi } from '../games/game-ui.ts';

/** What each speed multiplies a step's length by. */
const PACES = { Slow: 1.7, Normal: 1, Fast: 0.45, Instant: 0 };
export type Speed = keyof typeof PACES;
export const SPEEDS = Object.keys(PACES) as Speed[];

const STORAGE_KEY = 'tenfoot.speed';

function storedSpeed(): Speed {
  try {
    return SPEEDS.find((name) => name === localStorage.getItem(STORAGE_KEY)) ?? 'Normal';
  } catch {
    return 'Normal';
  }
}

let speed = storedSpeed();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setSpeed(chosen: Speed): void {
  speed = chosen;
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(STORAGE_KEY, chosen);
  } catch {
    // Where storage is blocked, the choice lasts until the page is closed.
  }
}

export function useSpeed(): Speed {
  return useSyncExternalStore(subscribe, () => speed);
}

/** The chosen pace, kept in `--pace` too. Under reduced motion nothing slides, but steps still come one by one. */
export function usePace(): number {
  const pace = PACES[useSpeed()];
  useEffect(() => {
    const { style } = document.documentElement;
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const apply = (): void => style.setProperty('--pace', String(reducedMotion.matches ? 0 : pace));
    apply();
    reducedMotion.addEventListener('change', apply);
    return () => {
      reducedMotion.removeEventListener('change', apply);
      style.removeProperty('--pace');
    };
  }, [pace]);
  return pace;
}

/** Milliseconds at normal speed. */
export function durationOf(ui: GameUi, events: readonly GameEvent[]): number {
  return sumBy(events, (event) => (isNote(event) ? 0 : ui.duration(event)));
}
