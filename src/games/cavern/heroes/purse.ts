/** The party's gold, and whose it is while friends share the party. */
import { must } from '../../../core/errors.ts';
import type { PurseRules } from '../../../core/game.ts';
import { afterGift, credited, fundsOf, giftRefusal, reckoned } from '../../../core/shares.ts';
import type { Deeds } from '../deeds.ts';
import { modelWithId } from '../models.ts';
import { type CavernState, type CavernTypes, type Model, PARTY, type Table } from '../state.ts';

export function heirsOf({ models }: Table): Model[] {
  return models.filter(({ home, sheet }) => home === PARTY && sheet.hero);
}

export function goldFor({ gold, shares }: Table, { id }: Model): number {
  return shares ? fundsOf(shares, id) : gold;
}

/** `what` begins the sentence, such as "The sword costs". */
export function costFault(table: Table, model: Model, what: string, price: number): string | undefined {
  const gold = goldFor(table, model);
  return price > gold
    ? `${what} ${price} gs, and ${table.shares ? 'your share is' : 'the party has'} ${gold}.`
    : undefined;
}

/** A negative sum is paid in. */
export function pay(state: CavernState, { id }: Model, gold: number): void {
  state.gold -= gold;
  if (state.shares) state.shares = credited(state.shares, id, -gold);
}

/** Splits what has been found, and what the dead have left. */
export function reckon(state: CavernState): void {
  if (!state.shares) return;
  const heroes = heirsOf(state).map(({ id }) => id);
  state.shares = reckoned(state.shares, state.gold, heroes);
}

export const GIFTS: Deeds<'give-gold'> = {
  'give-gold': {
    phases: ['town'],
    refusal: ({ shares }, _model, gift) => giftRefusal(shares, gift, gift.gold),
    apply(state, { name }, gift, play) {
      state.shares = afterGift(must(state.shares), gift, gift.gold);
      play.tell({
        type: 'notice',
        text: `${name} gives ${must(modelWithId(state, gift.target)).name} ${gift.gold} gs.`,
      });
    },
  },
};

export const purse: PurseRules<CavernTypes> = {
  unit: 'gs',
  coinsToUnit: 1,
  owner: ({ setFight }) => (setFight ? undefined : PARTY),
  sharesIn: ({ shares }) => shares,
  brought: (state) => Object.fromEntries(heirsOf(state).map(({ id, sheet }) => [id, sheet.hero?.gold ?? 0])),
  split(state, shares) {
    if (shares) state.shares = shares;
    else delete state.shares;
    reckon(state);
  },
};
