import { Refusal } from '../core/errors.ts';
import type { GameModule } from '../core/module.ts';
import { looseKey, unknownName } from '../core/names.ts';
import { melee, underearth, wizard } from './arena/index.ts';
import { cavern } from './cavern/index.ts';
import { deathmaze } from './deathmaze/index.ts';
import { delving } from './delving/index.ts';

export const games: readonly GameModule[] = [melee, wizard, underearth, cavern, deathmaze, delving];

/** Finds a game however its id is spelled, or refuses with the nearest match. */
export function gameNamed(name: string): GameModule {
  const game = games.find(({ id }) => id === looseKey(name));
  if (game) return game;
  const ids = games.map(({ id }) => id);
  throw new Refusal(unknownName('game', name, ids));
}
