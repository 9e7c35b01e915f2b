import type { ArenaAction } from '../../../../games/arena/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { questionUi } from '../kit.ts';
import { answerButtons } from './answers.tsx';

const FIRST: ArenaAction = { type: 'initiative', moveFirst: true };
const LAST: ArenaAction = { type: 'initiative', moveFirst: false };

export const initiativeQuestion = questionUi<'initiative', ArenaAction>({
  type: 'initiative',
  standingOrder: { notice: 'Always moving last.', answer: () => LAST },
  begin: (_asking, hint) => hint ?? LAST,
  pose: (asking, sensible) => ({
    title: 'You win the initiative.',
    detail: 'Whoever moves last sees where the enemy has gone.',
    answers: (
      <>
        <Button hotkey="X" onPress={asking.stopAsking}>
          Always last
        </Button>
        {answerButtons(
          asking,
          [
            { label: 'Move first', hotkey: 'F', action: FIRST },
            { label: 'Move last', hotkey: 'L', action: LAST },
          ],
          sensible,
        )}
      </>
    ),
  }),
});
