import { counted } from '../../core/words.ts';
import { valueAt } from '../../formats/checking.ts';
import { readDocument } from '../../formats/document.ts';
import { BadInput, faultText } from '../../formats/faults.ts';
import { looksLikeMap, readMap } from '../../formats/maps/index.ts';
import { looksLikeCsv } from '../../formats/roster-csv.ts';
import { readRoster, type Roster, rosterFrom } from '../../formats/roster.ts';
import { auditSave, looksLikeSave } from '../../formats/save.ts';
import { scenarioFrom } from '../../formats/scenario.ts';
import { decodeText } from '../../formats/text.ts';
import { gameNamed } from '../../games/index.ts';
import { readBytes } from '../files.ts';
import type { Output } from '../output.ts';

function describeRoster({ game, figures }: Roster): string {
  return `a ${gameNamed(game).title} roster of ${counted(figures.length, 'figure')}`;
}

/** Says what a sound file holds, or throws a `BadInput`. */
function describe(bytes: Uint8Array, file: string): string {
  if (looksLikeSave(bytes, file)) {
    const { scenario, playedAgain } = auditSave(bytes, file);
    const note = playedAgain ? 'Its moves play again to the same position' : 'It was played under other rules';
    return `a saved game of ${gameNamed(scenario.game).title}, "${scenario.title}". ${note}`;
  }
  const text = decodeText(bytes, file);
  if (looksLikeCsv(text)) return describeRoster(readRoster(bytes, file));
  if (looksLikeMap(text)) return `a map, "${readMap(bytes, file).title}"`;
  const source = readDocument(bytes, file);
  if (valueAt(source.value, ['figures']) !== undefined && valueAt(source.value, ['sides']) === undefined) {
    return describeRoster(rosterFrom(source));
  }
  const { scenario } = scenarioFrom(source);
  return `a ${gameNamed(scenario.game).title} scenario, "${scenario.title}"`;
}

export async function check(file: string): Promise<Output> {
  try {
    return { json: { ok: true, errors: [] }, lines: [`${file} is sound: ${describe(await readBytes(file), file)}.`] };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const errors = error.faults.map(({ line = null, message }) => ({ line, message }));
    const lines = error.faults.map((fault) => faultText(fault, file));
    return { json: { ok: false, errors }, lines, badInput: true };
  }
}
