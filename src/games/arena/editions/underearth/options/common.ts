/** What Underearth's options share: combat 4.0, phase IV. */
import type { OptionAction } from '../../../actions.ts';
import type { Option } from '../../../edition.ts';
import type { ArenaPlay } from '../../../events.ts';
import type { Gear } from '../../../gear.ts';
import { unlessStanding, unlessWithinHalf } from '../../../options/common.ts';
import type { ArenaState, Figure, Scene } from '../../../state.ts';

/** An option is announced and rolled in its turn, by `apply`. Whatever else it does waits for the round's end. */
export interface RoundOption<Action extends OptionAction = OptionAction> extends Option<Action> {
  settle?(state: ArenaState, figure: Figure, action: Action, play: ArenaPlay): void;
  /** Whether it leaves the figure its option for the round. */
  isFree?(view: Scene, action: Action): boolean;
}

export function declare(_state: ArenaState, figure: Figure, action: OptionAction): void {
  figure.turn.declared = action;
}

/** `again` is an option that the figure may go on with, once it has begun. */
export function unlessUnspent(figure: Figure, again?: string): string | undefined {
  const { option } = figure.turn;
  return unlessStanding(figure) ?? (option === null || option === again ? undefined : 'It has taken its option.');
}

export function unlessFreeWithinHalf(view: Scene, figure: Figure, again?: string): string | undefined {
  return unlessUnspent(figure, again) ?? unlessWithinHalf(view, figure);
}

export function markUsed({ turn }: Figure, id: string): void {
  turn.used = [...(turn.used ?? []), id];
}

/** Swaps one piece of a figure's gear for its changed self. */
export function replaceGear(figure: Figure, old: Gear, changed: Gear): void {
  const held = figure.ready.includes(old) ? 'ready' : 'slung';
  const place = figure[held].indexOf(old);
  if (place >= 0) figure[held] = figure[held].with(place, changed);
}
