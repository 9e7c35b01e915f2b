import type { Side } from '../../../core/game.ts';
import type { Phase, QuestionRules } from '../edition.ts';
import { isFighting } from '../figure.ts';
import type { Scene } from '../state.ts';

export function sidesFighting(view: Scene): Side[] {
  const sides: Side[] = [];
  for (const figure of view.figures) if (isFighting(figure) && !sides.includes(figure.side)) sides.push(figure.side);
  return sides;
}

/** Each side rolls a die, plus whatever bonus the edition gives it. */
export function initiativePhase(bonusOf: (view: Scene, side: Side) => number = () => 0): Phase {
  return {
    id: 'initiative',
    heading: 'Initiative',
    step(state, play) {
      if (state.order.length > 0) return false;
      const sides = sidesFighting(state);
      const entrants = sides.map((side) => ({ by: side, bonus: bonusOf(state, side) }));
      const { order, throws } = play.dice.rollOff(entrants, 'for initiative');
      state.order = order.map((index) => sides[index] as Side);
      state.question = { type: 'initiative', side: state.order[0] as Side };
      if (play.listening) {
        const bonuses = order.map((index) => entrants[index]?.bonus ?? 0);
        const told = { sides: state.order, throws: order.map((index) => throws[index] ?? []) };
        play.tell({ type: 'initiative', ...told, ...(bonuses.some(Boolean) && { bonuses }) });
      }
      return true;
    },
  };
}

/** The winner moves first or last. The others keep the order of their rolls. */
export const initiativeQuestion: QuestionRules = {
  offers: () => [
    { type: 'initiative', moveFirst: false },
    { type: 'initiative', moveFirst: true },
  ],
  refusal: (_view, _question, { type }) => (type === 'initiative' ? undefined : 'First choose who moves first.'),
  apply(state, { side }, action, play) {
    const moveFirst = action.type === 'initiative' && action.moveFirst;
    if (!moveFirst) state.order = [...state.order.slice(1), side];
    if (play.listening) play.tell({ type: 'order', side, moveFirst });
  },
};
