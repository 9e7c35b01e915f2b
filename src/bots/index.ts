import { Refusal } from '../core/errors.ts';
import type { Bot } from '../core/game.ts';
import type { GameModule } from '../core/module.ts';
import { looseKey, unknownName } from '../core/names.ts';
import { listed } from '../core/words.ts';
import { noviceBot } from './novice.ts';
import { randomBot } from './random.ts';
import { searchBot } from './search.ts';

/** Each gives undefined for a game that it cannot play. */
const makers = new Map<string, (game: GameModule) => Bot | undefined>([
  ['novice', (game) => game.guide && noviceBot(game)],
  ['tactician', (game) => game.bots.tactician],
  ['search', (game) => game.guide && game.rules.imagine && searchBot(game)],
  ['hold', (game) => game.bots.hold],
  ['random', (game) => randomBot(game.rules)],
]);

export const BOT_NAMES: readonly string[] = [...makers.keys()];
export const DEFAULT_BOT = 'tactician';

/** It may take a second over a turn, where the others take a millisecond. */
export function thinksLong(name: string): boolean {
  return looseKey(name) === 'search';
}

export function botsFor(game: GameModule): string[] {
  return BOT_NAMES.filter((name) => makers.get(name)?.(game));
}

export function botNamed(name: string, game: GameModule): Bot {
  const make = makers.get(looseKey(name));
  if (!make) throw new Refusal(unknownName('bot', name, botsFor(game)));
  const bot = make(game);
  if (!bot) throw new Refusal(`The ${name} bot cannot play ${game.title}. Choose ${listed(botsFor(game), 'or')}.`);
  return bot;
}
