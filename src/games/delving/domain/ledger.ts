import { dayOf } from '../model/calendar.ts';
import type { Game } from '../state.ts';
import { pay } from '../town/purse.ts';

const ENTRIES_KEPT = 60;

/** Wherever the party can lodge, hire and study. */
export const UNDER_A_ROOF = ['town', 'stronghold'] as const;

/** Moves gold into the purse, or with a negative sum out of it, and writes it down. */
export function enter({ state, play }: Game, what: string, gold: number): void {
  if (gold === 0) return;
  const { domain, record } = state;
  pay(state, -gold);
  domain.ledger = [...domain.ledger, { day: dayOf(record.minute), what, gold }].slice(-ENTRIES_KEPT);
  play.tell({ type: 'ledger-entry', what, gold });
}
