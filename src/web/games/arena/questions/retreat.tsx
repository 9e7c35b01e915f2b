import { type ActionOf, figureOf } from '../../../../games/arena/index.ts';
import { Ghost } from '../board/marks.tsx';
import { type Asking, questionUi } from '../kit.ts';
import { type Answer, answerButtons, offersFor, refusalOf } from './answers.tsx';

type Push = ActionOf<'force-retreat'>;

function pushesOf(asking: Asking): Push[] {
  return offersFor(asking).filter((action) => action.type === 'force-retreat');
}

/** The draft is the push that has been chosen, if any. */
export const retreatQuestion = questionUi<'retreat', Push | undefined>({
  type: 'retreat',
  begin: (_asking, hint) => (hint?.type === 'force-retreat' ? hint : undefined),
  pose(asking, chosen, change) {
    const { view, question, act } = asking;
    const { figure } = question;
    const pushes = pushesOf(asking).filter(({ follow }) => !follow);
    const stay: Answer = { label: 'Stand fast', hotkey: 'S', action: { type: 'pass', figure } };
    const victim = figureOf(view, chosen?.target ?? pushes[0]?.target ?? figure);
    const endings: Answer[] = chosen
      ? [
          { label: 'Push and follow', hotkey: 'F', action: { ...chosen, follow: true } },
          { label: 'Push', hotkey: 'P', action: { ...chosen, follow: false } },
        ]
      : [];
    return {
      title: `${figureOf(view, figure).sheet.name} may force ${victim.sheet.name} back.`,
      detail: 'Pick a hex to push into, or stand fast.',
      figure,
      tints: [{ name: 'near', hexes: pushes.map(({ to }) => to), legend: 'can push here' }],
      spots: pushes
        .filter((push) => pushes.find(({ to }) => to === push.to) === push)
        .map((push) => ({
          hex: push.to,
          label: `Push ${figureOf(view, push.target).sheet.name} here`,
          choose: () => change(push),
          confirm: chosen?.to === push.to && !refusalOf(asking, chosen) ? () => act(chosen) : undefined,
        })),
      overlay: chosen && <Ghost figure={{ ...victim, hex: chosen.to }} trail={[victim.hex, chosen.to]} />,
      answers: answerButtons(asking, [stay, ...endings], chosen ?? stay.action),
    };
  },
});
