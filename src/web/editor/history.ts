/** The editor's work on each game. The latest version is saved in the browser; undo lasts until the page is reloaded. */
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { type Draft, gameOf } from '../pages/setup/draft.ts';
import { shelve } from './shelf.ts';

const MOST_UNDONE = 200;

interface History {
  readonly versions: readonly Draft[];
  readonly shown: number;
  /** False if the browser refused to store it. */
  readonly saved: boolean;
  /** The field whose typing made the latest version. More typing there is the same step. */
  readonly field?: Element;
}

const histories = new Map<string, History>();

function historyOf(game: string): History {
  const known = histories.get(game);
  if (known) return known;
  try {
    return { versions: [JSON.parse(localStorage.getItem(`tenfoot.editor.${game}`) ?? '')], shown: 0, saved: true };
  } catch {
    return { versions: [], shown: -1, saved: true };
  }
}

function keep(game: string, history: Omit<History, 'saved'>): History {
  let saved = true;
  try {
    localStorage.setItem(`tenfoot.editor.${game}`, JSON.stringify(history.versions[history.shown]));
  } catch {
    saved = false;
  }
  histories.set(game, { ...history, saved });
  return historyOf(game);
}

function record(draft: Draft, mayBeTyping: boolean): History {
  const { versions, shown, field: before } = historyOf(gameOf(draft));
  const field = (mayBeTyping && document.activeElement?.closest('textarea, input[type=text]')) || undefined;
  const kept = [...versions.slice(0, field && field === before ? shown : shown + 1).slice(-MOST_UNDONE), draft];
  return keep(gameOf(draft), { versions: kept, shown: kept.length - 1, field });
}

/** What was there before is one undo away, and goes on the shelf if it had been worked on. */
function replace(draft: Draft): History {
  const { versions, shown } = historyOf(gameOf(draft));
  if (versions[shown]?.edited) shelve(versions[shown]);
  return record(draft, false);
}

export function openInEditor(draft: Draft): void {
  replace(draft);
  navigate(`/games/${gameOf(draft)}/editor`);
}

export interface Work {
  readonly draft: Draft | undefined;
  readonly saved: boolean;
  /** Rises whenever other work is opened. */
  readonly openings: number;
  change(draft: Draft): void;
  open(draft: Draft): void;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

export function useWork(game: string): Work {
  const [{ versions, shown, saved }, setHistory] = useState(() => historyOf(game));
  const [openings, setOpenings] = useState(0);
  const stepTo = (to: number): Work['undo'] => versions[to] && (() => setHistory(keep(game, { versions, shown: to })));
  return {
    draft: versions[shown],
    saved,
    openings,
    change: (draft) => (draft === versions[shown] ? undefined : setHistory(record({ ...draft, edited: true }, true))),
    open(draft) {
      if (gameOf(draft) !== game) return openInEditor(draft);
      setHistory(replace(draft));
      setOpenings((count) => count + 1);
    },
    undo: stepTo(shown - 1),
    redo: stepTo(shown + 1),
  };
}
