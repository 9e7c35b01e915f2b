import { type ContestOptions, contestOf } from '../contest.ts';
import { narration } from '../narration.ts';
import type { Output } from '../output.ts';
import { checkSaveName, recordContest } from '../recording.ts';

export async function run(scenarioName: string, options: ContestOptions & { save?: string }): Promise<Output> {
  checkSaveName(options.save, scenarioName);
  return narration(await recordContest(await contestOf(scenarioName, options), options.save));
}
