import type { ReactNode } from 'react';
import type { QuestionRules } from '../../../../games/arena/edition.ts';
import { type ArenaAction, editionOf } from '../../../../games/arena/index.ts';
import { AnswerButton } from '../../../widgets/AnswerButton.tsx';
import type { Asking } from '../kit.ts';

function rulesOf({ view, question }: Asking): QuestionRules {
  return editionOf(view).questions[question.type] as QuestionRules;
}

const listed = new WeakMap<Asking['view'], ArenaAction[]>();

export function offersFor(asking: Asking): ArenaAction[] {
  const offers = listed.get(asking.view) ?? rulesOf(asking).offers(asking.view, asking.question);
  listed.set(asking.view, offers);
  return offers;
}

export function refusalOf(asking: Asking, action: ArenaAction): string | undefined {
  return asking.seatRefusal?.(action) ?? rulesOf(asking).refusal(asking.view, asking.question, action);
}

export function isSame(one: ArenaAction | undefined, other: ArenaAction | undefined): boolean {
  const text = (action: object = {}): string => JSON.stringify(Object.entries(action).sort());
  return text(one) === text(other);
}

export interface Answer {
  readonly label: string;
  readonly hotkey?: string;
  readonly action: ArenaAction;
}

/** A button for each answer, with the sensible one last and on Enter. */
export function answerButtons(asking: Asking, answers: readonly Answer[], sensible: ArenaAction): ReactNode {
  const isSensible = ({ action }: Answer): boolean => isSame(action, sensible);
  return [...answers.filter((answer) => !isSensible(answer)), ...answers.filter(isSensible)].map((answer) => (
    <AnswerButton
      key={JSON.stringify(answer.action)}
      primary={isSensible(answer)}
      hotkey={answer.hotkey}
      refusal={refusalOf(asking, answer.action)}
      onPress={() => asking.act(answer.action)}
    >
      {answer.label}
    </AnswerButton>
  ));
}
