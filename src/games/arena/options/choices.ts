/** Which of its edition's options a figure can take. None of this depends on whose turn it is. */
import type { ArenaAction, OptionAction } from '../actions.ts';
import type { Attack } from '../attack.ts';
import { editionOf, type Option, type Phase } from '../edition.ts';
import { figureOf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';

export function optionFor(view: Scene, type: ArenaAction['type']): Option | undefined {
  for (const option of editionOf(view).options) if (option.type === type) return option;
  return undefined;
}

export function optionRefusal(view: Scene, figure: Figure, action: OptionAction, phase?: Phase): string | undefined {
  const option = optionFor(view, action.type);
  if (!option) return 'That is not something that a figure can do now.';
  return (
    option.barred(view, figure) ?? option.refusal?.(view, figure, action) ?? phase?.restriction?.(view, figure, action)
  );
}

function accepts(view: Scene, figure: Figure, option: Option, action: OptionAction, phase?: Phase): boolean {
  return !option.refusal?.(view, figure, action) && !phase?.restriction?.(view, figure, action);
}

/** The legal actions of one option. */
export function actionsOf(view: Scene, figure: Figure, option: Option, phase?: Phase): OptionAction[] {
  if (option.barred(view, figure)) return [];
  return option.candidates(view, figure).filter((action) => accepts(view, figure, option, action, phase));
}

/** All that a figure could do if its turn to act came now. With `afterMove`, what it could do from somewhere else. */
export function choicesOf(view: Scene, figure: Figure, phase?: Phase): OptionAction[] {
  return editionOf(view).options.flatMap((option) => actionsOf(view, figure, option, phase));
}

/** Whether a figure can do anything but guard itself, which it is asked about only when it is attacked. */
export function hasChoices(view: Scene, figure: Figure, phase?: Phase): boolean {
  return editionOf(view).options.some(
    (option) =>
      !option.reaction &&
      !option.barred(view, figure) &&
      option.candidates(view, figure).some((action) => accepts(view, figure, option, action, phase)),
  );
}

/** The attack that a legal action makes, if it is one. */
export function attackOf(view: Scene, action: OptionAction): Attack | undefined {
  return optionFor(view, action.type)?.attack?.(view, figureOf(view, action.figure), action);
}
