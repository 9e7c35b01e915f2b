/** Choosing an option, when a figure's turn to act comes or when it is attacked. */
import type { OptionAction } from '../actions.ts';
import { editionOf, type Phase } from '../edition.ts';
import { figureOf } from '../figure.ts';
import { attack as attackOption, blowsOf } from '../options/attack.ts';
import { actionsOf, attackOf } from '../options/choices.ts';
import { phaseOf } from '../phases/combat.ts';
import type { ArenaView, Figure, Question } from '../state.ts';
import type { ActionScorer, Answer, Doctrine } from './doctrine.ts';
import { harmAverted, isWorthOutlasting } from './guarding.ts';

export interface Choice {
  /** Undefined if nothing is better than doing nothing. */
  readonly action: OptionAction | undefined;
  readonly score: number;
}

export function bestAction(view: ArenaView, figure: Figure, doctrine: Doctrine, phase?: Phase): Choice {
  let best: Choice = { action: undefined, score: 0 };
  for (const option of editionOf(view).options) {
    const scorer = doctrine.actions[option.type] as ActionScorer | undefined;
    if (!scorer || scorer.tempts?.(view, figure) === false) continue;
    for (const action of actionsOf(view, figure, option, phase)) {
      const score = scorer.score(view, figure, action);
      if (score > best.score) best = { action, score };
    }
  }
  return best;
}

export const chooseAction: Answer<Extract<Question, { type: 'act' }>> = (view, { figure }, doctrine) =>
  bestAction(view, figureOf(view, figure), doctrine, phaseOf(view)).action ?? { type: 'pass', figure };

function canStrike(view: ArenaView, figure: Figure): boolean {
  return !attackOption.barred(view, figure) && blowsOf(view, figure).length > 0;
}

/** Guarding only puts the fight off, so it must cost nothing, or see the figure through to a better turn. */
export const chooseReaction: Answer<Extract<Question, { type: 'react' }>> = (view, question, doctrine) => {
  const figure = figureOf(view, question.figure);
  const attack = attackOf(view, question.attack);
  const outlasts = attack !== undefined && isWorthOutlasting(view, attack);
  if (!outlasts && canStrike(view, figure)) return { type: 'pass', figure: figure.id };
  const { action, score } = bestAction(view, figure, doctrine);
  const idle = action === undefined || action.type === question.guard;
  const guards = idle || (outlasts && harmAverted(view, attack) > score);
  return { type: guards ? question.guard : 'pass', figure: figure.id };
};
