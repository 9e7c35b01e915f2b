import { botNamed } from '../bots/index.ts';
import type { Bot } from '../core/game.ts';
import { playOut } from '../core/match.ts';
import type { GameModule } from '../core/module.ts';
import { type Batch, gameSeed } from './simulation.ts';
import { addGame, emptyTally, type Tally } from './tally.ts';

/** `own` are bots to use in place of the named ones. */
export function playBatch(game: GameModule, { simulation, first, end }: Batch, own?: readonly Bot[]): Tally {
  const { scenario, bots, seed } = simulation;
  const players = own ?? bots.map((name) => botNamed(name, game));
  const tally = emptyTally();
  for (let index = first; index < end; index++) {
    const { outcome, turns, state } = playOut(game.rules, scenario, players, gameSeed(seed, index));
    addGame(tally, outcome, turns, game.fates(state));
  }
  return tally;
}
