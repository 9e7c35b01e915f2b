import { botNamed } from '../../bots/index.ts';
import { Refusal } from '../../core/errors.ts';
import type { GameModule } from '../../core/module.ts';
import { looseKey } from '../../core/names.ts';
import type { Scenario } from '../../core/scenario.ts';
import { HUMAN, type Player, type TableSummary } from '../../protocol/api.ts';

/** A scenario's sides with their players, checked. */
export function playersFor(
  game: GameModule,
  { sideNames }: Scenario,
  players: readonly Player[],
): TableSummary['sides'] {
  if (players.length !== sideNames.length) {
    throw new Refusal(`This scenario needs ${sideNames.length} players, one for each side.`);
  }
  return sideNames.map((name, side) => {
    const player = players[side] ?? '';
    if (looseKey(player) !== HUMAN) botNamed(player, game);
    return { name, player: looseKey(player) };
  });
}
