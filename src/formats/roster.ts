import { z } from 'zod';
import type { FigureDocument } from '../core/module.ts';
import { MOST_FIGURES } from '../core/scenario.ts';
import { fields, givenName } from '../core/schema.ts';
import { checked, valueAt } from './checking.ts';
import { readDocument } from './document.ts';
import type { Source } from './faults.ts';
import { gameOf } from './game-of.ts';
import { respelled } from './json-schema.ts';
import { checkSize, LARGEST_SCENARIO_BYTES } from './limits.ts';
import { looksLikeCsv, parseRosterCsv } from './roster-csv.ts';
import { decodeText } from './text.ts';

export interface Roster {
  readonly game: string;
  readonly title?: string;
  readonly figures: readonly FigureDocument[];
}

export function rosterFrom(source: Source): Roster {
  const game = gameOf(source, 'roster');
  const schema = fields({
    format: z.literal(1, 'This version of Tenfoot reads "format: 1".'),
    game: z.string(),
    title: givenName.optional(),
    figures: z
      .array(z.unknown())
      .max(MOST_FIGURES, `A roster can hold ${MOST_FIGURES} figures.`)
      .pipe(z.array(game.figureSchema)),
  });
  const { title } = checked(schema, source);
  const figures = valueAt(source.value, ['figures']) as FigureDocument[];
  return { game: game.id, title, figures: figures.map((figure) => respelled(figure, game.figureSchema)) };
}

/** Reads a CSV, YAML or JSON roster file, or throws a `BadInput`. `game` is for a CSV file that does not name its own. */
export function readRoster(bytes: Uint8Array, fileName: string, game?: string): Roster {
  checkSize(bytes, LARGEST_SCENARIO_BYTES, 'roster', fileName);
  const text = decodeText(bytes, fileName);
  return rosterFrom(looksLikeCsv(text) ? parseRosterCsv(text, fileName, game) : readDocument(bytes, fileName));
}
