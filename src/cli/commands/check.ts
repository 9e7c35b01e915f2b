import { checkCrowd, checkRows, looksLikeDocument, readDocument } from '../../formats/document.ts';
import { BadInput, faultText } from '../../formats/faults.ts';
import { isGzip } from '../../formats/gzip.ts';
import { checkSize, LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import { looksLikeMap, readMap } from '../../formats/maps/index.ts';
import { decodeText } from '../../formats/text.ts';
import { readBytes } from '../files.ts';
import type { Output } from '../output.ts';

/** Says what a sound file holds, or throws a `BadInput`. The games load last, so that a refusal need not wait for them. */
async function describe(bytes: Uint8Array, file: string): Promise<string> {
  const text = isGzip(bytes) ? undefined : decodeText(bytes, file);
  if (text === undefined || /"tenfootSave"\s*:/.test(text))
    return (await import('../contents.ts')).describeSave(bytes, file);
  if (looksLikeMap(text)) return `a map, "${readMap(bytes, file, text).title}"`;
  checkSize(bytes, LARGEST_SCENARIO_BYTES, 'scenario or roster', file);
  const hasNoKeys = !text.slice(0, 20_000).includes(':');
  if (hasNoKeys) checkRows(text, file);
  const csv = looksLikeDocument(text) ? undefined : (await import('../contents.ts')).describeCsv(bytes, file);
  if (csv) return csv;
  const source = readDocument(bytes, file);
  checkCrowd(source);
  return (await import('../contents.ts')).describeDocument(source);
}

export async function check(file: string): Promise<Output> {
  try {
    return {
      json: { ok: true, errors: [] },
      lines: [`${file} is sound: ${await describe(await readBytes(file), file)}.`],
    };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const errors = error.faults.map(({ line = null, message }) => ({ line, message }));
    const lines = error.faults.map((fault) => faultText(fault, file));
    return { json: { ok: false, errors }, lines, badInput: true };
  }
}
