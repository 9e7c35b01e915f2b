/** Shorthand for a chapter's commands and events. */
import { z } from 'zod';
import type { Line } from '../../../core/story.ts';
import type { DelvingAction } from '../unions.ts';
import type { Command } from './chapter.ts';

export type ActionOf<Type extends DelvingAction['type']> = Extract<DelvingAction, { type: Type }>;
type ShapeOf<A> = { [Key in Exclude<keyof A, 'type'>]-?: z.ZodType<A[Key]> };

export function command<Type extends DelvingAction['type']>(
  type: Type,
  shape: ShapeOf<ActionOf<Type>>,
  rules: Omit<Command<ActionOf<Type>>, 'schema'>,
): Command<ActionOf<Type>> {
  const schema: z.ZodType = z.strictObject({ type: z.literal(type), ...shape });
  return { schema: schema as z.ZodType<ActionOf<Type>>, ...rules };
}

export const idSchema = z.string().max(80);

type NarratorTable = Record<string, (event: never) => Line | undefined>;

/** Checks a table of narrators, and keeps its exact type for `EventsOf`. */
export const narrators = <Table extends NarratorTable>(table: Table): Table => table;

/** The events that a table of narrators takes, each typed by its narrator's parameter. */
export type EventsOf<Table extends NarratorTable> = {
  [Type in keyof Table]: { readonly type: Type } & (Parameters<Table[Type]> extends [infer Fields] ? Fields : unknown);
}[keyof Table];
