import type { Rules } from '../../core/game.ts';
import { SEEN } from '../../dungeon/index.ts';
import { apply, refusal } from './answers.ts';
import { returnToTown, start } from './campaign.ts';
import { beginHalf, endHalf } from './combat/halves.ts';
import { sufferVenom } from './combat/injury.ts';
import { settle } from './ending.ts';
import type { CavernPlay } from './events.ts';
import { marchOn } from './exploration/march.ts';
import { offers } from './offers.ts';
import { party } from './party.ts';
import { referee } from './referee.ts';
import { bareCrawl } from './setup/battlefield.ts';
import { type CavernState, type CavernTypes, type CavernView } from './state.ts';
import { next, tableOf, viewOf } from './view.ts';

/** Venom works on, and the shaken spend their action recovering. */
function endExplorationTurn(state: CavernState, play: CavernPlay): void {
  state.due = null;
  if (state.march) marchOn(state, play);
  if (state.phase !== 'exploration') return;
  state.record.turn++;
  for (const model of state.models) {
    sufferVenom(state, model, play);
    model.shaken = null;
    model.done = false;
  }
}

function clone(state: CavernState): CavernState {
  const record = { ...state.record, tallies: { ...state.record.tallies } };
  return { ...state, models: state.models.map((model) => ({ ...model })), record };
}

/** A dungeon that holds only what is known of it, which is all that an encounter needs. */
function imagine(view: CavernView): CavernState {
  const { map, quest, findings } = view;
  const crawl = { ...bareCrawl(map), quest, traps: findings.traps.map(({ at, kind }) => ({ at, kind })) };
  const exploration = { seen: map.rows.map((row) => row.replace(/[^ ]/g, SEEN)), doors: {} };
  return clone({ ...tableOf(view), crawl, exploration, lurking: [], due: null, march: null, lull: 0, waiting: false });
}

const QUIET_ACTIONS = [
  'wield',
  'use',
  'give',
  'drop',
  'attune',
  'done',
  'lead',
  'buy',
  'sell',
  'train',
  'choose',
  'give-gold',
];

export const rules: Rules<CavernTypes> = {
  revision: 1,
  start,
  next,
  view: viewOf,
  offers,
  /** Only a question in the middle of a rule can have one answer: a half can always be ended, or a model be done. */
  soleOffer(view) {
    const [first, second] = view.pending ? offers(view) : [];
    return second ? undefined : first;
  },
  refusal,
  reveals: (view, { type, figure }) =>
    !view.setFight && !QUIET_ACTIONS.includes(type) && !view.models.some(({ id, home }) => id === figure && home !== 0),
  apply(state, action, play) {
    apply(state, action, play);
    settle(state, play);
  },
  proceed(state, play) {
    if (state.due === 'begin-half') beginHalf(state, play);
    else if (state.phase === 'encounter') endHalf(state, play);
    else endExplorationTurn(state, play);
    settle(state, play);
  },
  carryOn(state, play) {
    returnToTown(state, play);
    settle(state, play);
  },
  clone,
  imagine,
  referee,
  party,
};
