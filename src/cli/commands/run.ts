import { resolve } from 'node:path';
import { botNamed } from '../../bots/index.ts';
import { Refusal } from '../../core/errors.ts';
import { recordBotGame } from '../../core/record/bot-game.ts';
import { type ContestOptions, contestOf } from '../contest.ts';
import { writeBytes } from '../files.ts';
import { narration } from '../narration.ts';
import type { Output } from '../output.ts';

export async function run(scenarioName: string, options: ContestOptions & { save?: string }): Promise<Output> {
  if (options.save !== undefined && resolve(options.save) === resolve(scenarioName)) {
    throw new Refusal(`--save would write over the scenario "${scenarioName}". Choose another name.`);
  }
  const { game, scenario, document, bots, seed } = await contestOf(scenarioName, options);
  const players = bots.map((name) => botNamed(name, game));
  const record = recordBotGame(game, scenario, players, seed);
  if (options.save !== undefined) {
    const { writeSave } = await import('../../formats/save.ts');
    await writeBytes(options.save, writeSave(record, { document, players: bots }));
  }
  return narration(record);
}
