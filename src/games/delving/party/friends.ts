/** What friends who share a party need of these rules. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import type { PartyRules, PurseRules, Round } from '../../../core/game.ts';
import { afterGift, giftRefusal } from '../../../core/shares.ts';
import { standingOf, turnOf } from '../combat/field.ts';
import { adviseBattle } from '../combat/tactics.ts';
import { command, idSchema } from '../engine/define.ts';
import { creatureOf, heroesOf } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { actorOf, PARTY } from '../model/creature.ts';
import type { DelvingState } from '../state.ts';
import { shoppingList } from '../town/shop.ts';
import type { DelvingAction, DelvingTypes } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { memberOf, NOT_A_MEMBER } from './commands.ts';
import { findsOf } from './finds.ts';
import { COPPERS, inCoppers, reckon } from './shares.ts';

export const giveGold = command(
  'give-gold',
  { figure: idSchema, target: idSchema, gold: z.number().min(1 / COPPERS) },
  {
    during: ['leisure'],
    undoable: true,
    offers: () => [],
    refusal: (view, gift) =>
      memberOf(view, gift.figure) ? giftRefusal(view.party.shares, gift, inCoppers(gift.gold)) : NOT_A_MEMBER,
    apply({ state, play }, gift) {
      state.party.shares = afterGift(must(state.party.shares), gift, inCoppers(gift.gold));
      const [who, to] = [actorOf(creatureOf(state, gift.figure)), actorOf(creatureOf(state, gift.target))];
      play.tell({ type: 'gear-handed', who, what: `${inCoppers(gift.gold) / COPPERS} gp`, to });
    },
  },
);

const purse: PurseRules<DelvingTypes> = {
  unit: 'gp',
  coinsToUnit: COPPERS,
  owner: ({ campaign }) => campaign && PARTY,
  sharesIn: ({ party }) => party.shares,
  brought: (state, { figures }) =>
    Object.fromEntries(
      heroesOf(state).map(({ id, entry }) => [id, inCoppers(figures[PARTY]?.[entry ?? -1]?.gold ?? 0)]),
    ),
  split(state, shares) {
    if (shares) state.party.shares = shares;
    else delete state.party.shares;
    reckon(state);
  },
};

function round(state: DelvingState): Round | undefined {
  const { tasks, battle, place, record, serial } = state;
  if (tasks.length === 0 && place.kind === 'town') {
    return {
      key: `town ${record.homecomings} ${record.wipeOuts}`,
      purpose: 'shopping',
      figures: heroesOf(state).map(({ id }) => id),
      endedBy: ['set-out', 'leave-town', 'set-sail', 'fly'],
    };
  }
  if (!battle || tasks.at(-1)?.kind !== 'battle') return undefined;
  const undeclared = standingOf(state, turnOf(state).asking[0] ?? PARTY).filter(({ id }) => !battle.intents[id]);
  return {
    key: `battle ${record.minute} ${record.turn} ${serial}`,
    purpose: 'orders',
    figures: undeclared.map(({ id }) => id),
    endedBy: ['fight-turn', 'fight-on', 'break-off'],
  };
}

function advise(view: DelvingView, plays: (figure: string) => boolean): DelvingAction | undefined {
  const { battle } = view;
  if (!battle) {
    const shopper = heroesOf(view).find(({ id }) => plays(id) && shoppingList(view, id).length > 0);
    return shopper && { type: 'restock', figure: shopper.id };
  }
  const advice = adviseBattle(view);
  const intents = Object.entries((advice.type === 'fight-turn' && advice.intents) || {});
  const [figure, intent] = intents.find(([id]) => plays(id) && !battle.intents[id]) ?? [];
  return figure !== undefined && intent ? { type: 'intend', figure, intent } : undefined;
}

export const partyRules: PartyRules<DelvingTypes> = {
  walker: ({ tasks, turnOver, outcome }) =>
    ['walk', 'journey'].includes(tasks.at(-1)?.kind ?? '') && !turnOver && !outcome ? PARTY : undefined,
  halt,
  finds: findsOf,
  round,
  advise,
  purse,
};
