/** Furthering a realm "with roads, bridges, inns, churches, animal husbandry". The book leaves what comes of it to the referee. */
import { z } from 'zod';
import { command, idSchema } from '../engine/define.ts';
import type { Hooks } from '../model/effect.ts';
import { amount } from '../party/haul.ts';
import { askReferee, chronicle } from '../referee/oracle.ts';
import type { Likelihood } from '../scenes.ts';
import type { Game } from '../state.ts';
import { costRefusal } from '../town/purse.ts';
import { findHolding, holdingOf, isEstablished, lordOf, NO_HOLDING } from './holding.ts';
import { enter } from './ledger.ts';
import { settleNewcomers } from './revenue.ts';
import { employed } from './specialists.ts';

export const IMPROVEMENTS = {
  road: { name: 'Roads', engineered: false },
  bridge: { name: 'Bridges', engineered: true },
  inn: { name: 'Inns', engineered: false },
  church: { name: 'Churches', engineered: false },
  herd: { name: 'Herds', engineered: false },
  mine: { name: 'Mines', engineered: true },
} as const;
export type Improvement = keyof typeof IMPROVEMENTS;
export const IMPROVEMENT_IDS = Object.keys(IMPROVEMENTS) as [Improvement, ...Improvement[]];

/** Stand-ins. A lord's taxes repay a venture that thrives in two years. */
export const GOLD_A_SETTLER = 25;
export const LEAST_INVESTMENT = 500;
export const MOST_INVESTMENT = 10_000;

/** The first venture of its sort is the most wanted. */
function likelihoodAfter(spent = 0): Likelihood {
  if (spent === 0) return 'likely';
  return spent < MOST_INVESTMENT ? 'even' : 'unlikely';
}

function thrive(game: Game, id: string, gold: number): void {
  const holding = holdingOf(game.state.domain, id);
  const settlers = settleNewcomers(game, holding, Math.floor(gold / GOLD_A_SETTLER));
  chronicle(
    game,
    settlers > 0
      ? `Word spreads, and ${settlers} settlers come to ${holding.name}.`
      : `${holding.name} has no room for more settlers.`,
  );
}

export const IMPROVEMENT_EFFECTS: Readonly<Record<string, Hooks>> = {
  invested: {
    name: 'Has invested in a holding',
    onAnswer(game, { effect: { power = 0, data } }, yes) {
      if (yes) thrive(game, String(data?.holding), power);
    },
  },
};

export const invest = command(
  'invest',
  { holding: idSchema, sort: z.enum(IMPROVEMENT_IDS), gold: z.number().int().min(1).max(MOST_INVESTMENT) },
  {
    during: ['leisure'],
    offers: ({ domain }) =>
      domain.holdings.map(({ id }) => ({ type: 'invest', holding: id, sort: 'inn', gold: LEAST_INVESTMENT })),
    refusal(view, { sort, gold, ...action }) {
      const holding = findHolding(view.domain, action.holding);
      if (!holding) return NO_HOLDING;
      if (view.place.kind === 'dungeon') return 'No order can be sent from underground.';
      if (!isEstablished(holding)) return 'Nobody will settle until a tower, or a walled house, stands.';
      if (!lordOf(view, holding)) return `${holding.name} has no lord.`;
      if (IMPROVEMENTS[sort].engineered && employed(view.domain, 'engineer').length === 0)
        return `${IMPROVEMENTS[sort].name} need an engineer.`;
      return gold < LEAST_INVESTMENT
        ? `Less than ${LEAST_INVESTMENT} gp would not be noticed.`
        : costRefusal(view, gold);
    },
    apply(game, { sort, gold, ...action }) {
      const holding = holdingOf(game.state.domain, action.holding);
      const { name } = IMPROVEMENTS[sort];
      const spent = holding.improvements?.[sort];
      holding.improvements = { ...holding.improvements, [sort]: (spent ?? 0) + gold };
      enter(game, `${name} for ${holding.name}`, -gold);
      askReferee(game, {
        question: `Does ${amount(gold)} gp spent on ${name.toLowerCase()} make ${holding.name} well spoken of, and draw settlers?`,
        likelihood: likelihoodAfter(spent),
        sequel: { creature: holding.lord, effect: { id: 'invested', power: gold, data: { holding: holding.id } } },
      });
    },
  },
);
