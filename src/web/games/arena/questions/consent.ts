import { type ArenaAction, bodyOf, figureOf } from '../../../../games/arena/index.ts';
import { questionUi } from '../kit.ts';
import { answerButtons } from './answers.tsx';

export const consentQuestion = questionUi<'consent', ArenaAction>({
  type: 'consent',
  begin: ({ question }, hint) => hint ?? { type: 'pass', figure: question.figure },
  pose(asking, sensible) {
    const { view, question } = asking;
    const { figure } = question;
    const challenger = figureOf(view, question.challenger);
    return {
      title: `${challenger.sheet.name} wants to grapple with ${figureOf(view, figure).sheet.name}.`,
      detail: 'Hand to hand, both fight on the ground with fists or daggers.',
      figure,
      tints: [{ name: 'target', hexes: bodyOf(challenger) }],
      answers: answerButtons(
        asking,
        [
          { label: 'Agree', hotkey: 'A', action: { type: 'agree', figure } },
          { label: 'Refuse', hotkey: 'S', action: { type: 'pass', figure } },
        ],
        sensible,
      ),
    };
  },
});
