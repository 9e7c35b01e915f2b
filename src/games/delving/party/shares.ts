/** Whose the purse is, while friends share the party. Chapters see only `party.gold`; the engine does the rest. */
import { credited, fundsOf, reckoned, type Shares } from '../../../core/shares.ts';
import { type Company, heroesOf, membersOf } from '../engine/game.ts';
import type { DelvingState, Party } from '../state.ts';
import type { DelvingView } from '../view.ts';

export const COPPERS = 100;

export const inCoppers = (gold: number): number => Math.round(gold * COPPERS);

/** What a figure's seat can spend, or with no figure, the leader's. A party with no hero has nobody to split it among. */
export function goldFor({ gold, shares }: Party, figure: string | undefined): number {
  return shares && Object.keys(shares.coins).length > 0 ? fundsOf(shares, figure) / COPPERS : gold;
}

/** The view with no more in its purse than that. */
export function spendingAs(view: DelvingView, figure: string | undefined): DelvingView {
  return view.party.shares ? { ...view, party: { ...view.party, gold: goldFor(view.party, figure) } } : view;
}

/** Makes gold that has just come into the purse a newcomer's own. */
export function bringIn({ party }: DelvingState, hero: string, gold: number): void {
  if (party.shares) party.shares = { ...party.shares, coins: { ...party.shares.coins, [hero]: inCoppers(gold) } };
}

/**
 * Books an action that has changed the purse by `gain`. A figure's dealings are its seat's, and the leader pays for
 * what they order for the party. Its income, and the bills that fall due as time passes, are left to `reckon`.
 */
export function book({ party }: DelvingState, figure: string | undefined, gain: number, tookTime: boolean): void {
  const isCommon = figure === undefined && (gain > 0 || tookTime);
  if (party.shares && !isCommon) party.shares = credited(party.shares, figure, inCoppers(gain));
}

const idsOf = (creatures: readonly { id: string }[]): string[] => creatures.map(({ id }) => id);

/** The fallen keep their shares until they are buried, but earn no more. */
export function reckon(state: DelvingState): void {
  const { party } = state;
  if (!party.shares) return;
  const heroes = membersOf(state).filter(({ role }) => role === 'hero');
  party.shares = reckoned(party.shares, inCoppers(party.gold), idsOf(heroes), idsOf(heroesOf(state)));
}

/** In whole gold pieces, with the shares of the unburied split among the living. */
export function finalShares(company: Company, shares: Shares, gold: number): Record<string, number> {
  const { coins } = reckoned(shares, inCoppers(gold), idsOf(heroesOf(company)));
  return Object.fromEntries(Object.entries(coins).map(([hero, held]) => [hero, Math.floor(held / COPPERS)]));
}
