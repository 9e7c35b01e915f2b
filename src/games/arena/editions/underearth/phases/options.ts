/** Who announces options when: combat 4.0, phases I and IV. */
import { must } from '../../../../../core/errors.ts';
import type { Side } from '../../../../../core/game.ts';
import type { OptionAction } from '../../../actions.ts';
import type { Phase, QuestionRules } from '../../../edition.ts';
import { gapBetween } from '../../../facing.ts';
import { figureOf, isFighting, isFoe } from '../../../figure.ts';
import { isHelpless } from '../../../magic/effects.ts';
import { hasChoices, optionFor } from '../../../options/choices.ts';
import { actQuestion } from '../../../phases/combat.ts';
import { initiativeQuestion } from '../../../phases/initiative.ts';
import type { Figure, Question, Scene } from '../../../state.ts';
import { talentsOf } from '../data/talents.ts';
import { wearCharms } from '../magic/items.ts';
import type { RoundOption } from '../options/common.ts';

/** Notes how the round finds each figure. Who stands next to a pole weapon decides whether its blow is a charge. */
export const surveyPhase: Phase = {
  id: 'survey',
  heading: 'Initiative',
  step(state) {
    const { figures, options, record } = state;
    for (const figure of figures) {
      if (!isFighting(figure)) continue;
      wearCharms(figure);
      if (isHelpless(state, figure)) figure.turn.option = 'helpless';
      if (options.firstRoundTruce && record.turn === 0) figure.turn.underTruce = true;
      if (!figure.ready.some(({ kind }) => kind === 'pole')) continue;
      const beside = figures.filter((other) => isFoe(figure, other) && gapBetween(figure, other) === 1);
      figure.turn.beganBeside = beside.map(({ id }) => id);
    }
    return false;
  },
};

/** Only a side's best bonus counts. */
export function initiativeBonus(view: Scene, side: Side): number {
  let best = 0;
  for (const figure of view.figures) {
    if (figure.side !== side || !isFighting(figure) || isHelpless(view, figure)) continue;
    for (const { initiative = 0 } of talentsOf(figure.sheet)) best = Math.max(best, initiative);
  }
  return best;
}

/** However the winner chooses to move, it announces its options last. */
export const initiativeChoice: QuestionRules = {
  ...initiativeQuestion,
  apply(state, question, action, play) {
    for (const { side, turn } of state.figures) turn.rank = state.order.length - state.order.indexOf(side);
    initiativeQuestion.apply(state, question, action, play);
  },
};

export function inOrderOfAnnouncing(figures: readonly Figure[]): Figure[] {
  return figures.toSorted((one, other) => (one.turn.rank ?? 0) - (other.turn.rank ?? 0));
}

/** A figure is asked until it passes or has nothing left: a second weapon, a second arrow, a ring. */
export const optionsPhase: Phase = {
  id: 'options',
  heading: 'Options',
  step(state) {
    const waiting = state.figures.filter((figure) => figure.turn.askedIn !== optionsPhase.id && isFighting(figure));
    for (const figure of inOrderOfAnnouncing(waiting)) {
      if (!isHelpless(state, figure) && hasChoices(state, figure)) {
        state.question = { type: 'act', side: figure.side, figure: figure.id };
        return true;
      }
      figure.turn.askedIn = optionsPhase.id;
    }
    return false;
  },
};

export function roundOptionFor(view: Scene, { type }: OptionAction): RoundOption {
  return must(optionFor(view, type), 'an option');
}

export const optionQuestion: QuestionRules<Extract<Question, { type: 'act' }>> = {
  ...actQuestion,
  apply(state, question, action, play) {
    const figure = figureOf(state, question.figure);
    if (action.type === 'pass') {
      figure.turn.askedIn = optionsPhase.id;
      return;
    }
    const option = roundOptionFor(state, action as OptionAction);
    if (!option.isFree?.(state, action as OptionAction)) figure.turn.option = action.type;
    option.apply(state, figure, action as OptionAction, play);
  },
};
