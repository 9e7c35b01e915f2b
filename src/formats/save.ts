/** A saved game as a file: JSON with a line for each step, compressed when it is large. */
import { type GameRecord, rerunsTrue } from '../core/record/history.ts';
import type { Scenario, ScenarioDocument } from '../core/scenario.ts';
import { isMapping } from '../core/schema.ts';
import { gameNamed } from '../games/index.ts';
import { checked, valueAt } from './checking.ts';
import { BadInput, badInput, type Source } from './faults.ts';
import { gameOf } from './game-of.ts';
import { gunzip, gzip, isGzip } from './gzip.ts';
import { parseJson } from './json.ts';
import { checkSize, LARGEST_SAVE_BYTES, MEGABYTE } from './limits.ts';
import { SAVE_FORMAT, saveShape } from './save-shape.ts';
import { soundnessFaults } from './save-soundness.ts';
import { decodeText } from './text.ts';

export interface Save {
  readonly record: GameRecord;
  readonly document?: ScenarioDocument;
  /** By side: `human`, or a bot's name. */
  readonly players: string[];
}

type SaveFile = GameRecord & Omit<Save, 'record'>;

const LARGEST_PLAIN_BYTES = 16 * MEGABYTE;
/** Deep enough to give each step, and each figure of the position, a line of its own. */
const LEVELS_LAID_OUT = 4;
const LONGEST_KEPT_WHOLE = 100;

function laidOut(value: unknown, level = 0): string {
  const compact = JSON.stringify(value) ?? 'null';
  if (level === LEVELS_LAID_OUT || compact.length <= LONGEST_KEPT_WHOLE || typeof value !== 'object') return compact;
  const isList = Array.isArray(value);
  const parts = Object.entries(value as object)
    .filter(([, part]) => isList || part !== undefined)
    .map(([key, part]) => `${isList ? '' : `${JSON.stringify(key)}: `}${laidOut(part, level + 1)}`);
  const margin = `\n${'  '.repeat(level)}`;
  return `${isList ? '[' : '{'}${margin}  ${parts.join(`,${margin}  `)}${margin}${isList ? ']' : '}'}`;
}

export function writeSave(
  { scenario, seed, position, segments }: GameRecord,
  { document, players }: { document?: ScenarioDocument; players: readonly string[] },
): Uint8Array {
  const file = { tenfootSave: SAVE_FORMAT, players, seed, scenario, document, position, segments };
  const bytes = new TextEncoder().encode(`${laidOut(file)}\n`);
  return bytes.length > LARGEST_PLAIN_BYTES ? gzip(bytes) : bytes;
}

function parseSave(bytes: Uint8Array, fileName: string): Source {
  checkSize(bytes, LARGEST_SAVE_BYTES, 'save', fileName);
  const text = decodeText(isGzip(bytes) ? gunzip(bytes, fileName) : bytes, fileName);
  const source = /^\s*[{[]|"tenfootSave"/.test(text) ? parseJson(text, fileName) : undefined;
  if (source && isMapping(source.value) && 'tenfootSave' in source.value) return source;
  const message = 'This is not a saved game: a save is JSON with a "tenfootSave" key.';
  throw new BadInput([{ line: 1, message }], fileName);
}

function saveFrom(source: Source): Save {
  const format = valueAt(source.value, ['tenfootSave']);
  if (Number.isInteger(format) && Number(format) > SAVE_FORMAT) {
    const message = `This save is in format ${format}, from a newer Tenfoot. Update Tenfoot to open it.`;
    throw badInput(source, [{ path: ['tenfootSave'], message }]);
  }
  checked(saveShape, source);
  const game = gameOf(source, 'save', ['scenario', 'game']);
  const { scenario, seed, position, segments, document, players } = source.value as SaveFile;
  const record = { scenario: { ...scenario, game: game.id }, seed, position, segments };
  const faults = soundnessFaults(game, record, players);
  if (faults.length > 0) throw badInput(source, faults);
  return { record, document, players };
}

/** Opens a save without playing any of it again, or throws a `BadInput`. Its position may still need `upgraded`. */
export function readSave(bytes: Uint8Array, fileName: string): Save {
  return saveFrom(parseSave(bytes, fileName));
}

/** Checks as `readSave` does, then plays the moves again if they were all made under today's rules. */
export function auditSave(bytes: Uint8Array, fileName: string): { scenario: Scenario; playedAgain: boolean } {
  const source = parseSave(bytes, fileName);
  const { record } = saveFrom(source);
  let verdict: boolean | undefined;
  try {
    verdict = rerunsTrue(gameNamed(record.scenario.game), record);
  } catch {
    verdict = false;
  }
  if (verdict !== false) return { scenario: record.scenario, playedAgain: verdict === true };
  const message = 'Played again by the rules, these moves and dice do not lead to the saved position.';
  throw badInput(source, [{ path: ['segments'], message }]);
}
