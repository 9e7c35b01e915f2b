import { use } from 'react';
import type { GameUi } from './game-ui.ts';
import { gameCards } from './index.ts';

const loads = new Map<string, Promise<GameUi>>();

/** Fetches a game's code, once. */
export function loadGameUi(gameId: string): Promise<GameUi> {
  let load = loads.get(gameId);
  if (!load) {
    const card = gameCards.find(({ id }) => id === gameId);
    load = card ? card.load() : Promise.reject(new Error(`This version of Tenfoot has no game named "${gameId}".`));
    loads.set(gameId, load);
  }
  return load;
}

/** Suspends while the game loads. */
export function useGameUi(gameId: string): GameUi {
  return use(loadGameUi(gameId));
}
