/** What friends who share a party need of these rules. */
import type { PartyRules, Round } from '../../core/game.ts';
import type { CavernAction } from './actions.ts';
import { findsOf } from './heroes/finds.ts';
import { heirsOf, purse } from './heroes/purse.ts';
import { type CavernState, type CavernTypes, type CavernView, PARTY } from './state.ts';
import { nextFor } from './tactics/fighting.ts';
import { wishFor } from './tactics/shopping.ts';
import { hasPlay } from './view.ts';

function round(state: CavernState): Round | undefined {
  const { phase, pending, record, campaign, half, active } = state;
  if (pending || phase === 'exploration') return undefined;
  if (phase === 'town') {
    const figures = heirsOf(state).map(({ id }) => id);
    return { key: `town ${campaign.crawls}`, purpose: 'shopping', figures, endedBy: ['set-out'] };
  }
  const figures = state.models.filter((model) => hasPlay(state, model)).map(({ id }) => id);
  const acting = figures.find((id) => id === active?.id);
  return { key: `half ${record.turn} ${half}`, purpose: 'orders', figures, acting, endedBy: ['end-half'] };
}

/** A model that has begun its move is finished first, since friends are waiting. */
function advise(view: CavernView, plays: (figure: string) => boolean): CavernAction | undefined {
  const own = view.models.filter(({ id }) => plays(id));
  if (view.phase === 'town') return wishFor(view, own);
  const ready = own.filter((model) => hasPlay(view, model));
  const active = ready.find(({ id }) => id === view.active?.id);
  if (active) return nextFor(view, active) ?? { type: 'done', figure: active.id };
  return ready.map((model) => nextFor(view, model)).find(Boolean);
}

export const party: PartyRules<CavernTypes> = {
  walker: ({ march, due, pending, outcome }) => (march && !due && !pending && !outcome ? PARTY : undefined),
  halt: (state) => void (state.march = null),
  finds: findsOf,
  round,
  advise,
  purse,
};
