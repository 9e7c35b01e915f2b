import { marchers } from '../../../games/cavern/exploration/march.ts';
import { isAble, modelWithId } from '../../../games/cavern/models.ts';
import type { CavernView, Model } from '../../../games/cavern/state.ts';
import { fight, nextFor } from '../../../games/cavern/tactics/fighting.ts';
import { isSpent } from '../../../games/cavern/view.ts';
import type { TableProps } from '../game-ui.ts';

export function canPlay(view: CavernView, model: Model): boolean {
  return model.side === view.asked && !model.done && isAble(model) && !isSpent(view, model);
}

/**
 * The model that the question is about. Unless the player singles one out, an encounter goes in the tactician's
 * order, and passes over those with nothing useful to do.
 */
export function modelInHand(
  view: CavernView,
  singled: Model | undefined,
  plays?: TableProps['plays'],
): Model | undefined {
  const isOwn = ({ id }: Model): boolean => plays?.(id) ?? true;
  if (view.pending && view.pending.kind !== 'recruit') return modelWithId(view, view.pending.figure);
  if (view.phase !== 'encounter') return singled ?? marchers(view).find(isOwn) ?? marchers(view)[0];
  if (singled && canPlay(view, singled)) return singled;
  const ready = [modelWithId(view, fight(view).figure) ?? [], modelWithId(view, view.active?.id) ?? [], view.models]
    .flat()
    .filter((model) => canPlay(view, model));
  const own = ready.filter(isOwn);
  return own.find((model) => nextFor(view, model)) ?? own[0];
}
