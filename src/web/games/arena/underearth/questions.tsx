/** The shared questions, with what a crowd and a simultaneous round need besides. */
import type { ReactNode } from 'react';
import { seededDice } from '../../../../core/dice/seeded.ts';
import { isSettingUp } from '../../../../games/arena/editions/underearth/phases/movement.ts';
import { type ActionOf, canMove, figureOf, isFighting, underearth } from '../../../../games/arena/index.ts';
import { turned } from '../../../../hex/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { stepControl } from '../controls/step.tsx';
import { type ActionControl, type Asking, perView, type Posed, type QuestionUi } from '../kit.ts';
import { actQuestion } from '../questions/act.tsx';
import { refusalOf } from '../questions/answers.tsx';
import { moveQuestion } from '../questions/move.tsx';
import { retreatQuestion } from '../questions/retreat.tsx';

function withButton(posed: Posed, button: ReactNode): Posed {
  return {
    ...posed,
    answers: (
      <>
        {button}
        {posed.answers}
      </>
    ),
  };
}

/** Where a side has several figures, one key hands the rest of them to the tactician. */
function forTheRest({ view, question, delegate }: Asking): ReactNode {
  const crowd = view.figures.filter((figure) => figure.side === question.side && isFighting(figure));
  return (
    crowd.length > 2 && (
      <Button hotkey="A" onPress={delegate}>
        Hints for the rest
      </Button>
    )
  );
}

const move: QuestionUi = {
  ...moveQuestion,
  pose(asking, draft, change) {
    const { view, question } = asking;
    const posed = moveQuestion.pose(asking, draft, change);
    const figure = figureOf(view, posed.figure ?? '');
    if (isSettingUp(view)) {
      const ground = { name: 'near', legend: 'your ground', hexes: posed.tints?.[0]?.hexes ?? [] };
      const detail = 'Pick any hex on your ground, or begin as you stand.';
      return { ...posed, title: `Set up ${figure.sheet.name}.`, detail, tints: [ground], sum: undefined };
    }
    const left = view.figures.filter((each) => each.side === question.side && canMove(each)).length;
    const title = left > 1 ? `${posed.title} ${left - 1} more to move.` : posed.title;
    const detail =
      figure.posture === 'standing' ? posed.detail : 'It can crawl one hex, and gets up as the round ends.';
    return withButton({ ...posed, title, detail }, forTheRest(asking));
  },
};

/** With so many ways to spend a round, the sensible answer is the tactician's. */
const advice = perView((view) => underearth.bots.tactician.choose(view, seededDice('advice')));

const act: QuestionUi = {
  ...actQuestion,
  begin: (asking, hint) => actQuestion.begin(asking, hint ?? advice(asking.view)),
  pose(asking, draft, change) {
    const posed = actQuestion.pose(asking, draft, change);
    const { turn, sheet } = figureOf(asking.view, posed.figure ?? '');
    const again = turn.used && posed.title === `${sheet.name} acts.`;
    return withButton(again ? { ...posed, detail: 'It can do more this round.' } : posed, forTheRest(asking));
  },
};

const retreat: QuestionUi = {
  ...retreatQuestion,
  standingOrder: { notice: 'Not forcing retreats.', answer: ({ figure = '' }) => ({ type: 'pass', figure }) },
  pose: (asking, draft, change) =>
    withButton(
      retreatQuestion.pose(asking, draft, change),
      <>
        {forTheRest(asking)}
        <Button hotkey="X" onPress={asking.stopAsking}>
          Stop asking
        </Button>
      </>,
    ),
};

export const questions: readonly QuestionUi[] = [move, act, retreat];

/** A figure may face any way as it disengages. */
export const disengageControl: ActionControl = {
  ...stepControl,
  types: ['disengage'],
  pose(acting, draft, change) {
    const step = draft as ActionOf<'disengage'>;
    const next = { ...step, facing: turned(step.facing ?? acting.figure.facing, 1) };
    const turn = (
      <Button hotkey="E" refusal={refusalOf(acting, next)} onPress={() => change(next)}>
        Turn
      </Button>
    );
    return withButton(stepControl.pose(acting, draft, change), turn);
  },
};
