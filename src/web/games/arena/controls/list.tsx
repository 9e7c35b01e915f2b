import { type ArenaAction, labelOf, type OptionAction, previewAction } from '../../../../games/arena/index.ts';
import { actionControl } from '../kit.ts';
import { answerButtons } from '../questions/answers.tsx';
import { sumOf } from '../questions/sums.ts';
import { GRAPPLING } from '../questions/move-words.ts';

/** An option's few actions as buttons, such as the weapons that could be readied. */
export const listControl = actionControl<OptionAction, ArenaAction | undefined>({
  types: [],
  begin: (_acting, hint) => hint,
  pose(acting, hint) {
    const { view, figure, option, offers, back } = acting;
    const first = offers[0] as OptionAction;
    const preview = previewAction(view, first);
    const answers = offers.map((action, index) => ({
      label: labelOf(view, action),
      hotkey: index < 9 ? `${index + 1}` : undefined,
      action,
    }));
    return {
      title: `${figure.sheet.name}: ${option.name.toLowerCase()}?`,
      detail: option.type === 'grapple' ? GRAPPLING : 'It takes this turn’s action.',
      figure: figure.id,
      sum: preview && sumOf(option.name, preview),
      answers: (
        <>
          {back}
          {answerButtons(acting, answers, hint ?? first)}
        </>
      ),
    };
  },
});
