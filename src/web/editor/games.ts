/** The games that are played on a dungeon's squares. */
export const DUNGEON_GAMES: readonly string[] = ['cavern', 'delving'];
