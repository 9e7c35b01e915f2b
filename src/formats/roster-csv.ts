/** Rosters as spreadsheets: a header of a figure's keys, then a figure to a row. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { maxBy } from '../core/lists.ts';
import type { FigureDocument, GameModule } from '../core/module.ts';
import { looseKey, unknownName } from '../core/names.ts';
import { isMapping } from '../core/schema.ts';
import { listed } from '../core/words.ts';
import { gameNamed, games } from '../games/index.ts';
import { csvLines } from './csv-writing.ts';
import { checkRows, looksLikeDocument } from './document.ts';
import { BadInput, type Fault, type Source } from './faults.ts';
import { alternatives, jsonSchemaOf } from './json-schema.ts';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 20;
const OTHER_NAMES: Readonly<Record<string, string>> = {
  armour: 'armor',
  strength: 'st',
  dexterity: 'dx',
  intelligence: 'iq',
  xp: 'experience',
};

/** Each key of a game's figures, with the JSON types that it takes. */
function columnsOf(game: GameModule): Map<string, Set<unknown>> {
  const columns = new Map<string, Set<unknown>>([['game', new Set(['string'])]]);
  for (const { properties = {} } of alternatives(jsonSchemaOf(game.figureSchema))) {
    for (const [key, schema] of Object.entries(properties)) {
      columns.set(
        key,
        new Set([...(columns.get(key) ?? []), ...alternatives(schema).flatMap(({ type }) => type ?? [])]),
      );
    }
  }
  return columns;
}

function keyFor(heading: string, keys: readonly string[]): string | undefined {
  const wanted = looseKey(heading);
  return keys.find((key) => looseKey(key) === wanted) ?? keys.find((key) => key === OTHER_NAMES[wanted]);
}

/** The header is the early line that names the most keys, and its delimiter is the file's. */
function findHeader(text: string): { line: number; delimiter: string; known: number } {
  const keys = [...new Set(games.flatMap((game) => [...columnsOf(game).keys()]))];
  const lines = text.slice(0, 20_000).split('\n', ROWS_ABOVE_HEADER);
  const guesses = lines.flatMap((line, index) =>
    DELIMITERS.map((delimiter) => ({
      line: index + 1,
      delimiter,
      known: line.split(delimiter, 100).filter((cell) => keyFor(cell, keys)).length,
    })),
  );
  return maxBy(guesses, (guess) => guess.known);
}

export function looksLikeCsv(text: string): boolean {
  return !looksLikeDocument(text) && findHeader(text).known >= 2;
}

function rowsOf(text: string, file: string): Row[] {
  const { line, delimiter } = findHeader(text);
  const body = text
    .split('\n')
    .slice(line - 1)
    .join('\n')
    .replace(/^```$/gm, '');
  try {
    const options = {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      info: true,
      skip_records_with_empty_values: true,
      skip_empty_lines: true,
    };
    const records = parse(body, options) as unknown as { record: string[]; info: { lines: number } }[];
    return records.map(({ record, info }) => ({
      line: line - 1 + info.lines,
      cells: record.map((cell) => cell.trim()),
    }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new BadInput(
      [
        {
          line: line - 1 + Number(error.lines ?? 1),
          message: 'A quotation mark is opened here or above, and not closed where its cell ends.',
        },
      ],
      file,
    );
  }
}

const TRUTHS = new Map([
  ...['true', 'yes', 'y', 'x', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0'].map((word) => [word, false] as const),
]);

const GROUPED = /^\d{1,3}([,.' ]\d{3})+$/;

/** Every column holds whole numbers, so 1.250 can only be thousands. Only 12.000 could be either, and stays text. */
function numberOr(given: string): number | string {
  const text = given.normalize('NFKC');
  if (GROUPED.test(text) && !/^\d+\.000$/.test(text)) return Number(text.replace(/\D/g, ''));
  const value = /^[+-]?\d+([.,]00?|(\.\d+)?e\+?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
  return Number.isInteger(value) ? value : given;
}

/** What is not of the column's type is passed on as it is, for the game's schema to explain. */
function valueOf(cell: string, types: ReadonlySet<unknown>): unknown {
  const text = cell.replace(/^'(?=\s*[=+\-@])/, '');
  const items = (): string[] =>
    text
      .split(/[,;|\n]/)
      .map((item) => item.trim())
      .filter(Boolean);
  if (types.has('object') || types.has('array')) {
    try {
      if (/^[{[]/.test(text)) return JSON.parse(text);
    } catch {
      return text;
    }
  }
  if (types.has('array')) return items().map(numberOr);
  if (types.has('boolean') && TRUTHS.has(text.toLowerCase())) return TRUTHS.get(text.toLowerCase());
  if (types.has('integer') || types.has('number')) return numberOr(text);
  if (!types.has('object') || types.has('string')) return text;
  const pairs = items().map((item) => /^(.{1,60}?)[\s:=]+([+-]?\d+)$/.exec(item));
  return pairs.every((pair) => pair !== null)
    ? Object.fromEntries(pairs.map(([, key, value]) => [key, Number(value)]))
    : text;
}

/** A `game` column says, or else the caller, or else the one game whose keys the header fits. */
function gameOfRows([header, ...rows]: readonly Row[], given: string | undefined, file: string): GameModule {
  const headings = header?.cells.filter(Boolean) ?? [];
  const column = header?.cells.findIndex((heading) => looseKey(heading) === 'game') ?? -1;
  const named = [...new Set(rows.map(({ cells }) => looseKey(cells[column] ?? '')).filter(Boolean))];
  const refuse = (message: string): BadInput => new BadInput([{ line: header?.line, message }], file);
  if (named.length > 1) throw refuse(`A roster is for one game, but this names ${listed(named.slice(0, 6))}.`);
  const ids = games.map(({ id }) => id);
  if (named[0] !== undefined && !ids.includes(named[0])) throw refuse(unknownName('game', named[0], ids));
  const name = named[0] ?? given;
  if (name !== undefined) return gameNamed(name);
  const fits = games.map((game) => ({
    game,
    known: headings.filter((heading) => keyFor(heading, [...columnsOf(game).keys()])).length,
  }));
  const best = fits.filter(({ known }) => known === Math.max(...fits.map((fit) => fit.known))).map(({ game }) => game);
  if (best.length === 1 && best[0]) return best[0];
  throw refuse(
    `These columns could be for ${listed(
      best.map(({ id }) => id),
      'or',
    )}. Add a "game" column to say which.`,
  );
}

/** The roster document that a spreadsheet stands for, with each figure's line. */
export function parseRosterCsv(text: string, file: string, gameName?: string): Source {
  checkRows(text, file);
  const all = rowsOf(text, file);
  const [header] = all;
  const rows = all.filter(({ cells }) => cells.join() !== header?.cells.join());
  if (!header || rows.length === 0)
    throw new BadInput([{ line: header?.line, message: 'There are no figures under this header.' }], file);
  const game = gameOfRows([header, ...rows], gameName, file);
  const columns = columnsOf(game);
  const names = [...columns.keys()];
  const keys = header?.cells.map((heading) => keyFor(heading, names)) ?? [];
  const faults = keys.flatMap((key, column): Fault[] => {
    const heading = header?.cells[column] ?? '';
    if (key === undefined)
      return heading === '' ? [] : [{ line: header?.line, message: unknownName('column', heading, names) }];
    return keys.indexOf(key) < column ? [{ line: header?.line, message: `The column "${key}" is given twice.` }] : [];
  });
  const figures = rows.map(({ line, cells }) => {
    const stray = cells.findIndex((cell, column) => cell !== '' && !header?.cells[column]);
    if (stray >= 0)
      faults.push({
        line,
        message: `Column ${stray + 1} holds "${cells[stray]?.slice(0, 40)}" but has no heading. A list in a cell needs quotation marks round it.`,
      });
    const filled = keys.flatMap((key, column) =>
      key && key !== 'game' && cells[column] ? [[key, valueOf(cells[column], columns.get(key) ?? new Set())]] : [],
    );
    return Object.fromEntries(filled);
  });
  if (faults.length > 0) throw new BadInput(faults, file);
  return {
    value: { format: 1, game: game.id, figures },
    file,
    linesOf: (paths) => paths.map((path) => (rows[Number(path[1])] ?? header)?.line),
  };
}

function cellOf(value: unknown): string | number {
  const isPlain = (part: unknown): boolean =>
    typeof part === 'number' || (typeof part === 'string' && /^[a-z][\w -]*$/i.test(part));
  if (typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  if (Array.isArray(value) && value.length > 0 && value.every(isPlain)) return value.join(', ');
  const pairs = isMapping(value) ? Object.entries(value) : [];
  const simple = pairs.length > 0 && pairs.every(([key, part]) => isPlain(key) && Number.isInteger(part));
  return simple ? pairs.map((pair) => pair.join(' ')).join(', ') : JSON.stringify(value);
}

/** Its byte-order mark tells a spreadsheet that it is UTF-8. */
export function writeRosterCsv(game: string, figures: readonly FigureDocument[]): string {
  const keys = [...new Set(['name', ...figures.flatMap((figure) => Object.keys(figure))])];
  const rows = figures.map((figure) => [game, ...keys.map((key) => cellOf(figure[key]))]);
  return `\ufeff${csvLines([['game', ...keys], ...rows]).join('\r\n')}\r\n`;
}
