/** A half-made game survives a reload, or a visit to the roster, for as long as its tab is open. */
import { gameOf, type Draft } from './draft.ts';

/** Serves alone where the browser refuses storage. */
const inMemory = new Map<string, Draft>();

export function keepDraft(draft: Draft): void {
  inMemory.set(gameOf(draft), draft);
  try {
    sessionStorage.setItem(`draft:${gameOf(draft)}`, JSON.stringify(draft));
  } catch {
    // The copy in memory remains.
  }
}

export function keptDraft(game: string): Draft | undefined {
  try {
    return inMemory.get(game) ?? (JSON.parse(sessionStorage.getItem(`draft:${game}`) ?? '') as Draft);
  } catch {
    return undefined;
  }
}
