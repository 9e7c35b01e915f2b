import type { Bearing, Hooks } from '../../model/effect.ts';
import type { Game } from '../../state.ts';
import { reveal } from '../nature.ts';

/** An item's name and summary come from its row of the tables. */
export type ItemHooks = Omit<Hooks, 'name'>;

/** As a hook: the item is found out when this happens. */
export function tellsItself(game: Game, { self, item }: Bearing): void {
  if (item) reveal(game, self, item);
}
