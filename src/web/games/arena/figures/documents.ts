import type { z } from 'zod';
import type { FigureDocument } from '../../../../core/module.ts';
import { fields } from '../../../../core/schema.ts';
import { givenNameFor } from '../../../../games/arena/career/names.ts';
import type { Edition } from '../../../../games/arena/edition.ts';
import type { ArenaFigureDocument } from '../../../../games/arena/setup/figure-document.ts';
import { freshDice } from '../../fresh-dice.ts';

/** What each panel of the builder is given. */
export interface PanelProps {
  readonly edition: Edition;
  readonly figure: ArenaFigureDocument;
  readonly veteran: boolean;
  onChange(figure: ArenaFigureDocument): void;
}

export function newFigure(): ArenaFigureDocument {
  const name = givenNameFor('human', freshDice());
  return { name, st: 12, dx: 12, ready: ['broadsword', 'small-shield'], slung: ['dagger'] };
}

/** Puts a written figure, legal or not, into the engine's spelling. Its name stays as typed. */
export function figureReader(keys: z.ZodRawShape): (figure: FigureDocument) => ArenaFigureDocument {
  const shape = fields(keys);
  return ({ name, ...rest }) => ({
    ...(name !== undefined && { name: String(name) }),
    ...(shape.safeParse(rest).data ?? rest),
  });
}
