/**
 * What magic may ask of the place where the party is. Each tells what it did, and gives false where it can
 * do nothing, as in a set fight. Light, darkvision and the finding of traps and doors need no call: see `Hooks`.
 */
import { placeRules } from '../engine/game.ts';
import type { Hoard } from '../model/item.ts';
import type { Game } from '../state.ts';

export type Sought = 'map' | 'traps' | 'secret-doors' | 'treasure' | 'magic' | 'creatures' | 'evil' | 'stairs';

export type Wonder =
  /** Marks on the party's map whatever of these lies within so many feet, through walls. */
  | { readonly kind: 'sense'; readonly what: readonly Sought[]; readonly feet: number; readonly quietly?: boolean }
  /** Opens the nearest known shut door, however it is fastened. */
  | { readonly kind: 'knock'; readonly feet: number }
  /** Shuts the nearest door against monsters: a pursuit ends, and nothing wanders in for so many minutes. */
  | { readonly kind: 'hold-portal'; readonly minutes: number }
  /** Takes the party past the nearest wall or door, to unseen floor within so many feet. */
  | { readonly kind: 'pass'; readonly feet: number }
  /** Takes the party out of the dungeon, once any battle is over. */
  | { readonly kind: 'teleport-home' }
  /** Buries a guarded hoard somewhere not yet seen, and marks it, as a treasure map does. */
  | { readonly kind: 'bury'; readonly hoard: Hoard }
  /** Something comes looking for the party: an encounter entry, or a wandering monster. */
  | { readonly kind: 'summon-foe'; readonly entry?: string };

export function workWonder(game: Game, wonder: Wonder): boolean {
  return placeRules(game.state).wonder?.(game, game.state.place, wonder) ?? false;
}
