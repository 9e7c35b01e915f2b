/** Each question is answered by the chapter that asks it. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import type { Bot } from '../../../core/game.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { placeRules } from '../engine/game.ts';
import { registry } from '../engine/registry.ts';
import { offersOf, refusalOf } from '../engine/turns.ts';
import type { DelvingAction, DelvingTypes } from '../unions.ts';
import type { DelvingView } from '../view.ts';

/** A question belongs to the task of the same kind; failing that, to the encounter or battle that is going on. */
function askerOf({ question, battle }: DelvingView): TaskRules | undefined {
  return registry.tasks.get(must(question).kind) ?? registry.tasks.get(battle ? 'battle' : 'encounter');
}

function atLeisure(view: DelvingView, random: Random): DelvingAction | undefined {
  for (const chapter of registry.chapters) {
    const suggestion = chapter.suggest?.(view);
    if (suggestion && refusalOf(view, suggestion) === undefined) return suggestion;
  }
  return placeRules(view).advise?.(view, random);
}

function advise(view: DelvingView, random: Random): DelvingAction {
  const advice = view.question?.kind === 'leisure' ? atLeisure(view, random) : askerOf(view)?.advise?.(view, random);
  return advice ?? must(offersOf(view)[0], 'an answer');
}

export const tactician: Bot<DelvingTypes> = { choose: advise };

export const hold: Bot<DelvingTypes> = {
  choose: (view, random) =>
    (view.question?.kind !== 'leisure' && askerOf(view)?.hold?.(view, random)) || advise(view, random),
};
