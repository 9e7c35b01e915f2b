/** The yardstick: it stands where it is and strikes whatever comes within reach. */
import { must } from '../../../core/errors.ts';
import type { Bot } from '../../../core/game.ts';
import type { ArenaAction } from '../actions.ts';
import { figureOf, weaponOf } from '../figure.ts';
import { actionsOf, optionFor } from '../options/choices.ts';
import { phaseOf } from '../phases/combat.ts';
import type { ArenaTypes, ArenaView } from '../state.ts';
import { renewalKeeping } from '../magic/renewing.ts';

const WILLING_TO = ['attack', 'stand'] as const;

function act(view: ArenaView, id: string): ArenaAction | undefined {
  const figure = figureOf(view, id);
  for (const type of WILLING_TO) {
    const option = optionFor(view, type);
    if (!option) continue;
    const action = actionsOf(view, figure, option, phaseOf(view)).find((each) => !('offHand' in each));
    const disarmed = type === 'attack' && !weaponOf(figure);
    if (action && !disarmed) return action;
  }
  return undefined;
}

export const hold: Bot<ArenaTypes> = {
  choose(view) {
    const question = must(view.question, 'a question');
    if (question.type === 'initiative') return { type: 'initiative', moveFirst: true };
    if (question.type === 'move') return { type: 'end-movement' };
    if (question.type === 'renew') return renewalKeeping(view, question.side, 1);
    const action = question.type === 'act' ? act(view, question.figure) : undefined;
    return action ?? { type: 'pass', figure: question.figure };
  },
};
