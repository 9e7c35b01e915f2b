/** Questions that no rule can answer: a human referee rules on them, and the computer throws a die. */
import { z } from 'zod';
import type { RefereeAction } from '../actions.ts';
import type { Command, TaskRules } from '../engine/chapter.ts';
import { beginTask, findCreature, finishTask, taskOf } from '../engine/game.ts';
import { dayOf } from '../model/calendar.ts';
import { PARTY, REFEREE } from '../model/creature.ts';
import { hooksOf } from '../model/effect.ts';
import type { CampaignTask, Likelihood, Ruling } from '../scenes.ts';
import type { Game } from '../state.ts';

/** The throw of a six-sided die that means yes. */
export const YES_ON: Readonly<Record<Likelihood, number>> = {
  remote: 6,
  unlikely: 5,
  even: 4,
  likely: 3,
  'near-certain': 2,
};

/** Puts a yes-or-no question to the referee before play goes on, even in battle. The answer goes in the journal. */
export function askReferee({ state }: Game, ruling: Ruling): void {
  beginTask(state, { kind: 'ruling', ...ruling });
}

/** Writes a line in the party's journal. */
export function chronicle(
  { state, play }: Game,
  text: string,
  source: 'chronicle' | 'rumour' | 'party' = 'chronicle',
): void {
  play.tell({ type: 'journal', day: dayOf(state.record.minute), source, text });
}

export const rulingTask: TaskRules<Extract<CampaignTask, { kind: 'ruling' }>> = {
  next: () => ({ kind: 'prompt', side: REFEREE, forReferee: true, alwaysAsk: true }),
  question: (_, { question, likelihood }) => ({ kind: 'ruling', question, likelihood }),
  advise: () => ({ type: 'rule' }),
};

export const rule: Command<Extract<RefereeAction, { type: 'rule' }>> = {
  schema: z.strictObject({
    type: z.literal('rule'),
    answer: z.boolean().optional(),
    text: z.string().trim().max(2000).optional(),
  }),
  during: ['ruling'],
  offers: () => [{ type: 'rule' }, { type: 'rule', answer: true }, { type: 'rule', answer: false }],
  apply(game, { answer, text }) {
    const { state, play } = game;
    const { question, likelihood, sequel } = taskOf(state, 'ruling');
    finishTask(state, 'ruling');
    const needed = YES_ON[likelihood];
    const face =
      answer === undefined ? play.dice.roll(1, 6, { why: 'for the oracle', by: PARTY, wants: 'high' }).total : 0;
    const yes = answer ?? face >= needed;
    const entry = `${question} — ${yes ? 'Yes' : 'No'}.${text ? ` ${text}` : ''}`;
    play.tell({
      type: 'journal',
      day: dayOf(state.record.minute),
      source: 'oracle',
      text: entry,
      ...(face > 0 && { roll: { face, needed } }),
    });
    const self = sequel && findCreature(state, sequel.creature);
    if (self) hooksOf(sequel.effect)?.onAnswer?.(game, { self, effect: sequel.effect }, yes);
  },
};
