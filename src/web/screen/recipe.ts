/** What to roll, and what the referee has changed since. Together they make the page's address. */
import { z } from 'zod';
import type { Generator } from '../../core/generator.ts';
import { delving } from '../../games/delving/index.ts';
import { type Charted, chartSchema } from '../../games/delving/referee/prep/chart.ts';

interface Kind {
  readonly label: string;
  /** The title of a list of them. Absent for a kind that comes one at a time, with a map. */
  readonly plural?: string;
  /** What its generator's `type` means, and what leaving it out does. */
  readonly type?: readonly [label: string, unchosen: string];
}

/** By their names in `tenfoot gen`. */
export const KINDS = {
  dungeon: { label: 'Dungeon', type: ['Theme', 'Any'] },
  wilderness: { label: 'Region' },
  encounter: { label: 'Encounter', plural: 'Encounters', type: ['Where', 'Underground'] },
  treasure: { label: 'Hoard', plural: 'Hoards', type: ['Treasure type', 'Any'] },
  character: { label: 'Character', plural: 'Characters', type: ['Class', 'As the dice suggest'] },
} as const satisfies Record<string, Kind>;
export type KindId = keyof typeof KINDS;
export const KIND_IDS = Object.keys(KINDS) as KindId[];

export const kindOf = (id: KindId): Kind => KINDS[id];
export const generatorOf = (id: KindId): Generator<Charted> => delving.generators?.[id] as Generator<Charted>;

export const MOST_IN_A_LIST = 20;
export const LONGEST_SEED = 200;

export const recipeSchema = z.object({
  kind: z.enum(KIND_IDS),
  seed: z.string().min(1).max(LONGEST_SEED),
  level: z.int().optional(),
  type: z.string().optional(),
  count: z.int().min(1).max(MOST_IN_A_LIST).optional(),
});
export type Recipe = z.infer<typeof recipeSchema>;

const passage = z.object({ title: z.string(), prose: z.string(), lines: z.array(z.string()).readonly() });
const partId = z.string().regex(/^[\w-]{1,20}$/);

export const sheetSchema = z.object({
  writeUp: passage.extend({ parts: z.array(passage.extend({ id: partId, key: partId.optional() })).readonly() }),
  chart: chartSchema.optional(),
});
/** What is shown and printed. */
export type Sheet = z.infer<typeof sheetSchema>;

/** The id under which the sheet's own title and introduction are rewritten. */
export const HEADING = 'heading';

export const changesSchema = z.object({
  rerolls: z.record(partId, z.int().min(0)),
  locked: z.array(partId),
  /** Rewritten parts, and locked ones as they stood. */
  written: z.record(partId, passage),
  /** A saved sheet that its seed no longer rolls, because the tables have changed. It stands in for the dice. */
  frozen: sheetSchema.optional(),
});
export type Changes = z.infer<typeof changesSchema>;

export const UNCHANGED: Changes = { rerolls: {}, locked: [], written: {} };

export interface Prep {
  readonly recipe: Recipe;
  readonly changes: Changes;
}

export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint8Array(6))]
    .map((byte) => 'abcdefghjkmnpqrstuvwxyz23456789'[byte % 31])
    .join('');
}

/** Why the generator would not take it, if it would not. */
export function recipeFault({ kind, level, type }: Recipe): string | undefined {
  const { levels, types = [] } = generatorOf(kind);
  if (level !== undefined && !levels) return 'It gives a level for something that has none.';
  if (level !== undefined && levels && (level < levels[0] || level > levels[1]))
    return `The level must be from ${levels[0]} to ${levels[1]}.`;
  return type === undefined || types.includes(type) ? undefined : `There is no type "${type}".`;
}
