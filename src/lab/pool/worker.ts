import { gameNamed } from '../../games/index.ts';
import { playBatch } from '../batch.ts';
import type { Batch } from '../simulation.ts';
import type { Tally } from '../tally.ts';
import { playRow, type Score, type Tournament } from '../tournament.ts';

export function batch(task: Batch): Tally {
  return playBatch(gameNamed(task.simulation.scenario.game), task);
}

export function row({ tournament, first }: { tournament: Tournament; first: number }): Score[] {
  return playRow(gameNamed(tournament.game), tournament, first);
}
