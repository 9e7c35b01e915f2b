import type { ReactNode } from 'react';
import type { DelvingAction } from '../../../games/delving/index.ts';
import type { Question } from '../../table/TableLayout.tsx';
import { AnswerButton } from '../../widgets/AnswerButton.tsx';
import { ExplainedButton } from '../../widgets/ExplainedButton.tsx';
import { type MoreItem, MoreMenu } from '../../widgets/MoreMenu.tsx';
import { type Answer, type Controls, type Posed, useControls } from './controls.ts';
import { labelOf } from './labels.ts';

interface ActionButtonProps {
  readonly action: DelvingAction;
  readonly primary?: boolean;
  readonly children?: ReactNode;
  onSent?(): void;
}

export function ActionButton({ action, primary, children, onSent }: ActionButtonProps): ReactNode {
  const { view, refusal, act } = useControls();
  return (
    <ExplainedButton primary={primary} refusal={refusal(action)} onPress={() => act(action) && onSent?.()}>
      {children ?? labelOf(view, action)}
    </ExplainedButton>
  );
}

function itemOf({ view, refusal, act }: Controls, { action, label, onPress }: Answer): MoreItem {
  return {
    label: label ?? (action ? labelOf(view, action) : ''),
    refusal: action && refusal(action),
    onPress: onPress ?? (() => action && act(action)),
  };
}

const isSame = (one: Answer, other: Answer | undefined): boolean =>
  one.action !== undefined && !one.onPress && JSON.stringify(one.action) === JSON.stringify(other?.action);

/** A hint takes Enter from the sensible answer, which stays on offer beside it. */
export function questionOf(
  controls: Controls,
  { title, detail, sensible, answers = [], more = [] }: Posed,
  hint: DelvingAction | undefined,
  preview: (action: DelvingAction | undefined) => void,
): Question {
  const { draft, revise, led, waiting, ready } = controls;
  const isLeaders = (answer: Answer | undefined): boolean =>
    led !== undefined && answer?.action !== undefined && controls.refusal(answer.action) === led;
  const advised = hint ? { action: hint } : sensible;
  const readiness: Answer[] = ready ? [{ label: 'Ready', hotkey: 'D', onPress: ready }] : [];
  const best = isLeaders(advised) ? readiness[0] : advised;
  const passedOver = hint && sensible && !answers.some((each) => isSame(each, sensible)) ? [sensible] : [];
  const buttonFor = (answer: Answer, index: number): ReactNode => {
    const { label, refusal, onPress } = itemOf(controls, answer);
    const isBest = answer === best;
    return (
      <AnswerButton
        key={index}
        primary={isBest}
        hotkey={(isBest ? answers.find((each) => isSame(each, best)) : answer)?.hotkey}
        refusal={refusal}
        onPress={() => onPress?.()}
        onPreview={(shown) => preview(shown ? answer.action : undefined)}
        onRefused={(note) => revise({ ...draft, note })}
      >
        {label}
      </AnswerButton>
    );
  };
  const meanwhile = ready
    ? 'See to your own heroes, then say that you are ready.'
    : `${led} You can act for your own heroes meanwhile.`;
  const inHand = draft.figure ?? draft.target;
  const usual = inHand ? detail : (waiting ?? detail);
  const told = isLeaders(advised) ? meanwhile : usual;
  const others = [...answers, ...passedOver, ...readiness].filter(
    (answer) => answer !== best && !isSame(answer, best) && !isLeaders(answer),
  );
  const items = more.filter((answer) => !isLeaders(answer)).map((answer) => itemOf(controls, answer));
  return {
    title,
    detail: draft.note ? <span className="refusal">{draft.note}</span> : told,
    answers: (
      <>
        {items.length > 0 && (
          <MoreMenu
            items={items.filter(({ label }, index) => items.findIndex((each) => each.label === label) === index)}
          />
        )}
        {others.map(buttonFor)}
        {best && buttonFor(best, -1)}
      </>
    ),
  };
}
