import { Refusal } from '../core/errors.ts';
import type { Bot } from '../core/game.ts';
import type { GameModule } from '../core/module.ts';
import { looseKey, unknownName } from '../core/names.ts';
import { randomBot } from './random.ts';

const makers = new Map<string, (game: GameModule) => Bot>([
  ['random', (game) => randomBot(game.rules)],
  ['hold', (game) => game.bots.hold],
  ['tactician', (game) => game.bots.tactician],
]);

export const BOT_NAMES: readonly string[] = [...makers.keys()];
export const DEFAULT_BOT = 'tactician';

export function botNamed(name: string, game: GameModule): Bot {
  const make = makers.get(looseKey(name));
  if (!make) throw new Refusal(unknownName('bot', name, BOT_NAMES));
  return make(game);
}
