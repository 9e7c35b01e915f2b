import { must } from '../../../../core/errors.ts';
import { capitalized, percent } from '../../../../core/words.ts';
import { type ArenaAction, attackOf, figureOf, previewAttack } from '../../../../games/arena/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Aim } from '../board/marks.tsx';
import { questionUi } from '../kit.ts';
import { answerButtons } from './answers.tsx';
import { sumOf } from './sums.ts';

export const reactQuestion = questionUi<'react', ArenaAction>({
  type: 'react',
  standingOrder: { notice: 'Not asking to Defend or Dodge.', answer: ({ figure }) => ({ type: 'pass', figure }) },
  begin: ({ question }, hint) => hint ?? { type: 'pass', figure: question.figure },
  pose(asking, sensible) {
    const { view, question } = asking;
    const { figure, guard } = question;
    const guarded = figureOf(view, figure);
    const attack = must(attackOf(view, question.attack), 'an attack to react to');
    const open = previewAttack(view, attack);
    const met = previewAttack(view, { ...attack, target: { ...guarded, turn: { ...guarded.turn, option: guard } } });
    const title = `${attack.attacker.sheet.name} attacks ${guarded.sheet.name}`;
    const answers = [
      { label: capitalized(guard), hotkey: 'D', action: { type: guard, figure } },
      { label: 'Keep my action', hotkey: 'S', action: { type: 'pass', figure } },
    ] as const;
    return {
      title: `${title}.`,
      detail: `${capitalized(guard)} to cut the chance from ${percent(open.chance)} to ${percent(met.chance)}? It takes this turn’s action.`,
      figure,
      overlay: <Aim from={attack.attacker.hex} to={guarded.hex} />,
      sum: sumOf(title, open),
      answers: (
        <>
          <Button hotkey="X" onPress={asking.stopAsking}>
            Stop asking
          </Button>
          {answerButtons(asking, answers, sensible)}
        </>
      ),
    };
  },
});
