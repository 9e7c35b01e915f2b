import { z } from 'zod';
import type { Side } from '../../../core/game.ts';
import type { Commands } from '../engine/chapter.ts';
import { creatureOf, findCreature } from '../engine/game.ts';
import { type Creature, isAlive, PARTY } from '../model/creature.ts';
import { useSchema } from '../spells/use.ts';
import type { DelvingView } from '../view.ts';
import type { CombatAction } from './actions.ts';
import { declareAll, declareRoutine, vigorOf } from './declaring.ts';
import { battleOf, isEngaged, standingOf } from './field.ts';
import { intentRefusal, intentsFor } from './intents.ts';
import { formRanks } from './ranks.ts';
import { type Intent, STANCES } from './state.ts';

const id = z.string().max(80);
const target = id.optional();
const intentSchema: z.ZodType<Intent> = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('strike'), target, weapon: id.optional(), subdue: z.boolean().optional() }),
  z.strictObject({ do: z.literal('shoot'), weapon: id, target, retiring: z.boolean().optional() }),
  z.strictObject({ do: z.literal('overbear'), target: id }),
  z.strictObject({ do: z.literal('turn-undead'), target }),
  z.strictObject({ do: z.literal('use'), use: z.lazy(() => useSchema) }),
  z.strictObject({ do: z.literal('power'), power: id, target }),
  z.strictObject({ do: z.literal('present'), item: id }),
  z.strictObject({ do: z.enum(['parry', 'brace', 'fall-back', 'recover', 'wait', 'flee']) }),
]);

export function sideAsked({ question }: DelvingView): Side {
  return question?.kind === 'battle' ? question.side : PARTY;
}

function ownCreature(view: DelvingView, figure: string): Creature | undefined {
  const creature = findCreature(view, figure);
  return creature?.side === sideAsked(view) && isAlive(creature) ? creature : undefined;
}

const NOT_YOURS = 'That is not one of yours.';

function declarationRefusal(view: DelvingView, figure: string, intent: Intent): string | undefined {
  const creature = ownCreature(view, figure);
  return creature ? intentRefusal(view, creature, intent) : NOT_YOURS;
}

/** Only the first few who have yet to declare are offered, so that a great host's list stays short. */
const MOST_OFFERED = 8;

export const combatCommands: Commands<CombatAction> = {
  'fight-turn': {
    schema: z.strictObject({ type: z.literal('fight-turn'), intents: z.record(id, intentSchema).optional() }),
    during: ['battle'],
    offers: () => [{ type: 'fight-turn' }],
    refusal: (view, { intents = {} }) =>
      Object.entries(intents)
        .map(([figure, intent]) => declarationRefusal(view, figure, intent))
        .find((why) => why !== undefined),
    apply: ({ state }, { intents }) => declareRoutine(state, intents),
  },
  'fight-on': {
    schema: z.strictObject({ type: z.literal('fight-on') }),
    during: ['battle'],
    offers: () => [{ type: 'fight-on' }],
    refusal: (view) => (view.campaign && sideAsked(view) === PARTY ? undefined : 'This fight is played turn by turn.'),
    apply({ state }) {
      battleOf(state).fightsOnAt = vigorOf(state);
      declareRoutine(state);
    },
  },
  intend: {
    schema: z.strictObject({ type: z.literal('intend'), figure: id, intent: intentSchema }),
    during: ['battle'],
    undoable: true,
    offers: (view) =>
      standingOf(view, sideAsked(view))
        .filter((creature) => !view.battle?.intents[creature.id])
        .slice(0, MOST_OFFERED)
        .flatMap((creature) =>
          intentsFor(view, creature).map((intent) => ({ type: 'intend', figure: creature.id, intent })),
        ),
    refusal: (view, { figure, intent }) => declarationRefusal(view, figure, intent),
    apply: ({ state }, { figure, intent }) => void (battleOf(state).intents[figure] = intent),
  },
  'break-off': {
    schema: z.strictObject({ type: z.literal('break-off') }),
    during: ['battle'],
    offers: () => [{ type: 'break-off' }],
    refusal: (view) =>
      sideAsked(view) === PARTY && !view.battle?.opening.canFlee ? 'There is nowhere to run.' : undefined,
    apply: ({ state }) => declareAll(state, () => ({ do: 'flee' })),
  },
  'set-orders': {
    schema: z.strictObject({
      type: z.literal('set-orders'),
      figure: id,
      orders: z.strictObject({ stance: z.enum(STANCES), subdue: z.boolean().optional() }),
    }),
    during: ['battle', 'leisure'],
    undoable: true,
    offers: () => [],
    refusal: (view, { figure }) => (ownCreature(view, figure) ? undefined : NOT_YOURS),
    apply({ state }, { figure, orders }) {
      const creature = creatureOf(state, figure);
      creature.orders = { ...orders };
      if (!state.battle) return;
      creature.conditions = creature.conditions.filter((condition) => condition.id !== 'fallen-back');
      if (!isEngaged(state.battle)) formRanks(state);
    },
  },
};
