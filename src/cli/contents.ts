/** What `check` says of a sound file that belongs to a game. Each of these throws a `BadInput` for an unsound one. */
import { counted } from '../core/words.ts';
import { valueAt } from '../formats/checking.ts';
import type { Source } from '../formats/faults.ts';
import { looksLikeCsv } from '../formats/roster-csv.ts';
import { readRoster, type Roster, rosterFrom } from '../formats/roster.ts';
import { auditSave } from '../formats/save.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import { decodeText } from '../formats/text.ts';
import { gameNamed } from '../games/index.ts';

function describeRoster({ game, figures }: Roster): string {
  return `a ${gameNamed(game).title} roster of ${counted(figures.length, 'figure')}`;
}

export function describeSave(bytes: Uint8Array, file: string): string {
  const { scenario, playedAgain } = auditSave(bytes, file);
  const note = playedAgain ? 'Its moves play again to the same position' : 'It was played under other rules';
  return `a saved game of ${gameNamed(scenario.game).title}, "${scenario.title}". ${note}`;
}

/** Undefined if the file is no spreadsheet. */
export function describeCsv(bytes: Uint8Array, file: string): string | undefined {
  return looksLikeCsv(decodeText(bytes, file)) ? describeRoster(readRoster(bytes, file)) : undefined;
}

export function describeDocument(source: Source): string {
  if (valueAt(source.value, ['figures']) !== undefined && valueAt(source.value, ['sides']) === undefined) {
    return describeRoster(rosterFrom(source));
  }
  const { scenario } = scenarioFrom(source);
  return `a ${gameNamed(scenario.game).title} scenario, "${scenario.title}"`;
}
