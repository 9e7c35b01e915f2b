import { resolve } from 'node:path';
import { Refusal } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { mapText } from '../../dungeon/index.ts';
import { LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import { type ImportedMap, readMap, writeDungeonFile } from '../../formats/maps/index.ts';
import { writeUniversalVtt } from '../../formats/maps/vtt-writing.ts';
import { readBytes, writeBytes } from '../files.ts';
import type { Output } from '../output.ts';

const WIDEST_PREVIEW = 80;

function textFor(out: string, imported: ImportedMap): string {
  if (/\.(dd2vtt|df2vtt|uvtt)$/i.test(out)) return writeUniversalVtt(imported.map);
  const text = writeDungeonFile(imported, /\.json$/i.test(out));
  // JSON is YAML too, and is read at sizes that YAML is not.
  return Buffer.byteLength(text) > LARGEST_SCENARIO_BYTES ? writeDungeonFile(imported, true) : text;
}

export async function importMap(file: string, { out }: { readonly out?: string }): Promise<Output> {
  if (out !== undefined && resolve(out) === resolve(file))
    throw new Refusal(`--out would write over "${file}". Choose another name.`);
  const imported = readMap(await readBytes(file), file);
  const { title, map, summary } = imported;
  if (out !== undefined) await writeBytes(out, Buffer.from(textFor(out, imported)));
  const lines = [
    ...(map.width <= WIDEST_PREVIEW ? mapText(map) : []),
    `${title} (${summary.format}): ${map.width} by ${map.height}, ${counted(summary.floorCells, 'floor square')}, ` +
      `${counted(map.rooms.length, 'room')}, ${counted(summary.doors, 'door')} (${summary.secretDoors} secret).`,
    ...summary.warnings,
    out === undefined ? 'Nothing was written. Add --out FILE to keep it.' : `Written to ${out}.`,
  ];
  return { json: summary, lines };
}
