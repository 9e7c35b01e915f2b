import { resolve } from 'node:path';
import { botNamed } from '../bots/index.ts';
import { Refusal } from '../core/errors.ts';
import { recordBotGame } from '../core/record/bot-game.ts';
import type { GameRecord } from '../core/record/history.ts';
import type { Contest } from './contest.ts';
import { writeBytes } from './files.ts';

export function checkSaveName(file: string | undefined, scenarioName: string): void {
  if (file !== undefined && resolve(file) === resolve(scenarioName)) {
    throw new Refusal(`--save would write over the scenario "${scenarioName}". Choose another name.`);
  }
}

/** Plays one game with its history, and writes it to `file` if that is given. */
export async function recordContest(
  { game, scenario, document, bots, seed }: Contest,
  file?: string,
): Promise<GameRecord> {
  const players = bots.map((name) => botNamed(name, game));
  const record = recordBotGame(game, scenario, players, seed);
  if (file !== undefined) {
    const { writeSave } = await import('../formats/save.ts');
    await writeBytes(file, writeSave(record, { document, players: bots }));
  }
  return record;
}
