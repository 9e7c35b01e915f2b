import { must } from '../../core/errors.ts';
import { CONTINUE, END_OF_TURN, type Prompt, type Rules } from '../../core/game.ts';
import { settle } from './aftermath.ts';
import { beginRound, createMonsters, endRound, joinCombat, nextAttack } from './combat/sequence.ts';
import { walk } from './crawl/exploring.ts';
import { ENTRANCE } from './crawl/maze.ts';
import type { DeathmazePlay } from './events.ts';
import { partyRules } from './party.ts';
import { questionAt } from './questions.ts';
import { referee } from './referee.ts';
import { type DeathmazeSetup, type DeathmazeState, type DeathmazeTypes, PARTY } from './state.ts';

const ASK_THE_PARTY: Prompt = { kind: 'prompt', side: PARTY };

function start({ charts, party, rows, monsters, goal }: DeathmazeSetup, play: DeathmazePlay): DeathmazeState {
  const state: DeathmazeState = {
    charts,
    step: 'explore',
    party: party.map((adventurer) => ({ ...adventurer })),
    rows,
    fight: null,
    crawl: goal && { chits: [ENTRANCE], at: ENTRANCE.at, route: [], leaving: false, potions: 0, find: null, goal },
    outcome: null,
    record: { turn: 1, monstersMet: 0, dealt: {}, taken: {}, slainBy: {} },
  };
  if (goal) play.tell({ type: 'entered' });
  if (monsters.length > 0) joinCombat(state, createMonsters(state, monsters, play), false, play);
  return state;
}

function endsTurn({ step }: DeathmazeState): boolean {
  return step === 'walk' || step === 'monster-reorganization';
}

export const rules: Rules<DeathmazeTypes> = {
  revision: 1,
  start,
  referee,
  party: partyRules,
  next(state) {
    if (state.outcome) return state.outcome;
    if (questionAt(state)) return ASK_THE_PARTY;
    return endsTurn(state) ? END_OF_TURN : CONTINUE;
  },
  view({ charts, step, party, rows, fight, crawl, outcome, record }) {
    return { charts, step, party, rows, fight, crawl, outcome, turn: record.turn };
  },
  offers(view) {
    const question = questionAt(view);
    return question?.candidates(view).filter((action) => !question.refusal(view, action)) ?? [];
  },
  refusal(view, action) {
    const question = questionAt(view);
    return question ? question.refusal(view, action) : 'There is nothing to decide just now.';
  },
  reveals: () => false,
  apply(state, action, play) {
    must(questionAt(state)).apply(state, action, play);
  },
  proceed(state, play) {
    if (endsTurn(state)) state.record.turn++;
    if (state.step === 'walk') walk(state, play);
    else if (state.step === 'orders') beginRound(state, play);
    else if (state.step === 'monster-reorganization') endRound(state, play);
    else nextAttack(state, play);
    settle(state, play);
  },
  clone(state) {
    const { party, fight, crawl, record } = state;
    return {
      ...state,
      party: party.map((adventurer) => ({ ...adventurer })),
      fight: fight && { ...fight, monsters: fight.monsters.map((monster) => ({ ...monster })) },
      crawl: crawl && { ...crawl },
      record: { ...record, dealt: { ...record.dealt }, taken: { ...record.taken }, slainBy: { ...record.slainBy } },
    };
  },
};
