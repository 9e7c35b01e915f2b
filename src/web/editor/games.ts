/** The games that have a map to edit. */
export const DUNGEON_GAMES: readonly string[] = ['cavern', 'delving'];
const ARENA_GAMES: readonly string[] = ['melee', 'wizard', 'underearth'];

export function hasEditor(game: string): boolean {
  return DUNGEON_GAMES.includes(game) || ARENA_GAMES.includes(game);
}
