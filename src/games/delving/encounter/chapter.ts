import { z } from 'zod';
import { CONTINUE, type Prompt } from '../../../core/game.ts';
import { slay } from '../combat/harm.ts';
import type { Chapter, TaskRules } from '../engine/chapter.ts';
import { command } from '../engine/define.ts';
import { changeSide, livingOf, taskOf } from '../engine/game.ts';
import { PARTY, REFEREE } from '../model/creature.ts';
import { addCondition, canAct } from '../model/effect.ts';
import type { CampaignTask } from '../scenes.ts';
import type { Game } from '../state.ts';
import { adviseEncounter } from '../tactics/encounter.ts';
import { MOST_IN_A_PARTY } from '../town/help.ts';
import { encounterNarrators } from './events.ts';
import { run } from './flight.ts';
import { activeFoes, encounterOf, joinBattle, showMood, throwReaction } from './meeting.ts';
import { parleyCommands } from './parley.ts';
import { REACTIONS } from './reaction.ts';
import { creditVictory, endEncounter } from './spoils.ts';

type EncounterTask = Extract<CampaignTask, { kind: 'encounter' }>;

const ASK_PARTY: Prompt = { kind: 'prompt', side: PARTY, alwaysAsk: true };
const ASK_REFEREE: Prompt = { kind: 'prompt', side: REFEREE, alwaysAsk: true, forReferee: true };

function afterBattle(game: Game, task: EncounterTask): void {
  const { ending } = encounterOf(game.state);
  if (ending === 'won') creditVictory(game, true);
  task.stage = ({ won: 'captives', 'party-fled': 'pursuit' }[ending as string] as EncounterTask['stage']) ?? 'over';
}

const encounterTask: TaskRules<EncounterTask> = {
  next(state, { stage }) {
    if (stage === 'battle' || stage === 'over' || activeFoes(state).length === 0 || livingOf(state).length === 0)
      return CONTINUE;
    return stage === 'reaction' ? ASK_REFEREE : ASK_PARTY;
  },
  proceed(game, task) {
    if (task.stage === 'battle') return afterBattle(game, task);
    encounterOf(game.state).ending ??= livingOf(game.state).length > 0 ? 'won' : 'lost';
    endEncounter(game);
  },
  question(state, { stage }) {
    if (stage === 'captives') return { kind: stage, captives: activeFoes(state).map(({ id }) => id) };
    return { kind: stage === 'reaction' || stage === 'pursuit' ? stage : 'encounter' };
  },
  advise: adviseEncounter,
};

export const encounterChapter: Chapter = {
  tasks: { encounter: encounterTask },
  narrators: encounterNarrators,
  effects: { 'bound-captive': { name: 'Captive', summary: 'To be sold or ransomed in town.', flags: ['helpless'] } },
  commands: {
    ...parleyCommands,
    run,
    react: command(
      'react',
      { reaction: z.enum(REACTIONS).optional() },
      {
        during: ['reaction'],
        offers: () => [undefined, ...REACTIONS].map((reaction) => ({ type: 'react', ...(reaction && { reaction }) })),
        apply: (game, { reaction }) => showMood(game, reaction ?? throwReaction(game)),
      },
    ),
    fight: command(
      'fight',
      {},
      {
        during: ['encounter', 'pursuit'],
        offers: () => [{ type: 'fight' }],
        apply: (game) => joinBattle(game),
      },
    ),
    withdraw: command(
      'withdraw',
      {},
      {
        during: ['encounter'],
        offers: () => [{ type: 'withdraw' }],
        refusal: (view) =>
          view.encounter?.reaction === 'hostile' && activeFoes(view).some(canAct)
            ? 'They will not let the party walk away.'
            : undefined,
        apply({ state, play }) {
          encounterOf(state).ending = 'parted';
          taskOf(state, 'encounter').stage = 'over';
          play.tell({ type: 'parted' });
        },
      },
    ),
    captives: command(
      'captives',
      { fate: z.enum(['release', 'slay', 'take']) },
      {
        during: ['captives'],
        offers: () => (['release', 'slay', 'take'] as const).map((fate) => ({ type: 'captives', fate })),
        refusal: (view, { fate }) =>
          fate === 'take' && view.party.order.length + activeFoes(view).length > MOST_IN_A_PARTY
            ? 'There are too many to guard.'
            : undefined,
        apply(game, { fate }) {
          const { state, play } = game;
          play.tell({ type: 'captives-judged', fate });
          taskOf(state, 'encounter').stage = 'over';
          for (const captive of activeFoes(state)) {
            if (captive.role === 'hero') changeSide(state, captive, PARTY);
            else if (fate === 'slay') slay(game, captive, { cause: 'its captors' });
            else if (fate === 'take') {
              changeSide(state, captive, PARTY);
              addCondition(captive, { id: 'bound-captive' });
            }
          }
        },
      },
    ),
  },
};
