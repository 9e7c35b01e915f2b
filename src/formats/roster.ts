import { z } from 'zod';
import type { FigureDocument } from '../core/module.ts';
import { MOST_FIGURES } from '../core/scenario.ts';
import { fields, givenName } from '../core/schema.ts';
import { checked, valueAt } from './checking.ts';
import { gameOf, readDocument } from './document.ts';
import type { Source } from './faults.ts';
import { respelled } from './json-schema.ts';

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

/** Reads a YAML or JSON roster file, or throws a `BadInput`. */
export function readRoster(bytes: Uint8Array, fileName: string): Roster {
  return rosterFrom(readDocument(bytes, fileName));
}
