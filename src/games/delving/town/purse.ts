import { sumBy } from '../../../core/lists.ts';
import { discharge, livingOf } from '../engine/game.ts';
import { DAY, MONTH } from '../model/calendar.ts';
import { actorOf } from '../model/creature.ts';
import { amount } from '../party/haul.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingView } from '../view.ts';

const toCoppers = (gold: number): number => Math.round(gold * 100) / 100;

/** A negative sum is paid in. */
export function pay({ party }: DelvingState, gold: number): void {
  party.gold = Math.max(0, toCoppers(party.gold - gold));
}

export function costRefusal({ party }: Pick<DelvingView, 'party'>, gold: number): string | undefined {
  if (gold <= party.gold) return undefined;
  return `That costs ${amount(gold)} gp, and ${party.shares ? 'your share is' : 'the purse holds'} ${amount(party.gold)}.`;
}

/** Pays the wages that are due, and upkeep for days spent in town: a gold piece a month for each 100 experience. */
export function payBills({ state, play }: Game, daysInTown: number): void {
  const living = livingOf(state);
  const months = (state.record.minute - state.town.paidUntil) / MONTH;
  state.town.paidUntil = state.record.minute;
  const experience = sumBy(
    living.flatMap(({ careers }) => careers),
    ({ xp }) => xp,
  );
  const upkeep = Math.min(state.party.gold, toCoppers(((experience / 100) * daysInTown * DAY) / MONTH));
  pay(state, upkeep);
  let wages = 0;
  for (const follower of living) {
    const due = toCoppers((follower.service?.wage ?? 0) * months);
    if (due > state.party.gold) {
      play.tell({ type: 'left-party', who: actorOf(follower), why: 'unpaid' });
      discharge(state, follower.id);
    } else {
      pay(state, due);
      wages += due;
    }
  }
  if (upkeep + wages > 0) play.tell({ type: 'bills-paid', upkeep, wages });
}
