/** Map files from other tools, and Tenfoot's own dungeon files. The contents tell which, never the name. */
import { z } from 'zod';
import { fields, givenName, isMapping } from '../../core/schema.ts';
import { type Dungeon, dungeonSchema, MAX_SIDE, toDocument } from '../../dungeon/index.ts';
import { checked, valueAt } from '../checking.ts';
import { readDocument } from '../document.ts';
import { BadInput, type Source } from '../faults.ts';
import { parseJson } from '../json.ts';
import { checkSize, LARGEST_SAVE_BYTES } from '../limits.ts';
import { decodeText } from '../text.ts';
import { yamlText } from '../yaml-writing.ts';
import { readDonjon, readDonjonTsv } from './donjon.ts';
import { madePlayable } from './playable.ts';
import type { MapFormat, Sketch } from './sketch.ts';
import { readUniversalVtt } from './vtt-reading.ts';
import { readWatabou } from './watabou.ts';

export interface MapSummary {
  readonly format: MapFormat;
  readonly floorCells: number;
  /** Those that shut, secret ones included. Arches and open ways are not counted. */
  readonly doors: number;
  readonly secretDoors: number;
  readonly warnings: readonly string[];
}

export interface ImportedMap {
  readonly title: string;
  readonly description: string;
  readonly map: Dungeon;
  readonly summary: MapSummary;
}

/** The largest map, with a wall on every edge, has two million values. */
const MOST_DETAIL = {
  values: 2_500_000,
  message: `A map can be at most ${MAX_SIDE} by ${MAX_SIDE} squares, and this file holds more than such a map could.`,
};
const LONGEST_TITLE = 80;
const LONGEST_DESCRIPTION = 4000;

const dungeonFile = fields({
  format: z.literal(1, 'This version of Tenfoot reads "format: 1".'),
  title: givenName.optional(),
  description: z.string().max(LONGEST_DESCRIPTION).optional(),
  dungeon: dungeonSchema,
});

function readDungeonFile(source: Source): Sketch {
  const { dungeon, ...words } = checked(dungeonFile, source);
  return { ...words, format: 'tenfoot', map: dungeon, warnings: [] };
}

/** By a key that only that format has. */
const READERS = { rects: readWatabou, cell_bit: readDonjon, resolution: readUniversalVtt, dungeon: readDungeonFile };
const KNOWN_KEY = /"(rects|cell_bit|resolution)"\s*:|^ *"?dungeon"?\s*:/m;
const TSV_SQUARE = /(^|\t)"?F"?(\t|$)/im;

/** A quick look, for telling a map from a scenario, a roster or a save. */
export function looksLikeMap(text: string): boolean {
  return (
    !/^[ \t]*"?(game|tenfootSave)"?\s*:/im.test(text) &&
    (KNOWN_KEY.test(text) || (text.includes('\t') && TSV_SQUARE.test(text)))
  );
}

function sketchOf(bytes: Uint8Array, file: string, text: string): Sketch {
  const isJson = /^\s*[{[]/.test(text);
  if (!isJson && text.includes('\t') && TSV_SQUARE.test(text)) return readDonjonTsv(text, file);
  if (isJson || KNOWN_KEY.test(text)) {
    const source = isJson ? parseJson(text, file, MOST_DETAIL) : readDocument(bytes, file);
    const [, read] =
      Object.entries(READERS).find(([key]) => isMapping(source.value) && valueAt(source.value, [key]) !== undefined) ??
      [];
    if (read) return read(source);
  }
  const message =
    'This is not a map that Tenfoot reads: Watabou One Page Dungeon, donjon JSON or TSV, or Universal VTT.';
  throw new BadInput([{ message }], file);
}

/** Throws a `BadInput` if the file is not a sound map. `text` saves decoding a large file twice. */
export function readMap(bytes: Uint8Array, file: string, text?: string): ImportedMap {
  checkSize(bytes, LARGEST_SAVE_BYTES, 'map', file);
  const sketch = sketchOf(bytes, file, text ?? decodeText(bytes, file));
  const floorCells = sketch.map.rows.join('').replaceAll('#', '').length;
  if (!/[.~:]/.test(sketch.map.rows.join(''))) throw new BadInput([{ message: 'The map has no floor.' }], file);
  const { map, warnings } = madePlayable(sketch.map);
  const name = file.replace(/^.*[/\\]/, '').replace(/( \(tsv\))?\.\w+$/, '');
  const doors = sketch.doorCount ?? map.doors.filter(({ kind }) => kind !== 'way' && kind !== 'arch').length;
  const secretDoors = map.doors.filter(({ kind }) => kind === 'secret').length;
  return {
    title: (sketch.title?.trim() || name.trim() || 'Imported map').slice(0, LONGEST_TITLE),
    description: (sketch.description ?? '').trim().slice(0, LONGEST_DESCRIPTION),
    map,
    summary: { format: sketch.format, floorCells, doors, secretDoors, warnings: [...sketch.warnings, ...warnings] },
  };
}

/** A dungeon file's text. JSON is for a map with a picture, which may pass the size that YAML is read up to. */
export function writeDungeonFile({ title, description, map }: Omit<ImportedMap, 'summary'>, asJson: boolean): string {
  const file = { format: 1, title, ...(description && { description }), dungeon: toDocument(map) };
  if (asJson) return `${JSON.stringify(file, null, 1)}\n`;
  return yamlText({ ...file, dungeon: { ...file.dungeon, rows: `${file.dungeon.rows.join('\n')}\n` } });
}
