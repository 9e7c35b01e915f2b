/** Earlier work on each game, put by in this browser when something else is opened. */
import { type Draft, gameOf } from '../pages/setup/draft.ts';

const MOST_SHELVED = 12;
/** In characters. A browser allows about five million in all, and the work in hand comes first. */
const LONGEST_SHELF = 1_400_000;

const storageKey = (game: string): string => `tenfoot.editor.shelf.${game}`;

export function shelved(game: string): Draft[] {
  try {
    return JSON.parse(localStorage.getItem(storageKey(game)) ?? '[]') as Draft[];
  } catch {
    return [];
  }
}

/** The oldest work makes way when there is no room. */
export function shelve(draft: Draft): void {
  const key = storageKey(gameOf(draft));
  const texts = [...new Set([draft, ...shelved(gameOf(draft))].map((each) => JSON.stringify(each)))];
  let length = 0;
  const kept = texts.slice(0, MOST_SHELVED).filter((text, index) => (length += text.length) <= LONGEST_SHELF || !index);
  try {
    localStorage.setItem(key, `[${kept.join()}]`);
  } catch {
    // It is still one undo away.
  }
}
