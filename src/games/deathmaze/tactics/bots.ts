import type { Bot } from '../../../core/game.ts';
import { mustStepUp } from '../combat/reorganization.ts';
import type { DeathmazeTypes } from '../state.ts';
import { claimFind, crawlOn } from './crawling.ts';
import { giveOrders, reorganize } from './fighting.ts';

export const tactician: Bot<DeathmazeTypes> = {
  choose(view) {
    if (view.step === 'explore') return crawlOn(view);
    if (view.step === 'claim') return claimFind(view);
    return view.step === 'orders' ? giveOrders(view) : reorganize(view);
  },
};

/** Fights with what is in hand, and moves only when the rules make it. It never explores. */
export const hold: Bot<DeathmazeTypes> = {
  choose(view) {
    if (view.step === 'explore') return { type: 'leave' };
    if (view.step === 'orders') return { type: 'fight' };
    return view.step !== 'claim' && mustStepUp(view) ? reorganize(view) : { type: 'pass' };
  },
};
