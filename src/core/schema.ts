/** Building blocks for checking what people write: lenient about spelling, strict about meaning. */
import { z } from 'zod';
import { looseKey, unknownName } from './names.ts';

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object whose keys match loosely. An unknown key is a fault that names its nearest match. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  const byLooseKey = new Map(keys.map((key) => [looseKey(key), key]));
  return z.preprocess((input, context) => {
    if (!isMapping(input)) return input;
    const known: Record<string, unknown> = {};
    for (const [given, value] of Object.entries(input)) {
      const key = byLooseKey.get(looseKey(given));
      if (key === undefined || Object.hasOwn(known, key)) {
        const message = key ? `"${key}" is given twice.` : unknownName('key', given, keys);
        // This code lets the object's other faults be reported too.
        context.addIssue({ code: 'unrecognized_keys', keys: [given], path: [given], message, continue: true });
      } else if (value !== null) known[key] = value;
    }
    return known;
  }, z.strictObject(shape));
}

/** One of these ids, however it is spelled. `aliases` maps other names to ids. */
export function oneOf<const Id extends string>(
  kind: string,
  ids: readonly Id[],
  aliases: Readonly<Record<string, Id>> = {},
): z.ZodType<Id> {
  const spellings = [...ids.map((id) => [id, id] as const), ...Object.entries(aliases)];
  const byLooseKey = new Map(spellings.map(([name, id]) => [looseKey(name), id]));
  return z
    .string()
    .meta({ examples: [...ids] })
    .transform((given, context) => {
      const id = byLooseKey.get(looseKey(given));
      if (id !== undefined) return id;
      context.addIssue({ code: 'custom', message: unknownName(kind, given, ids) });
      return z.NEVER;
    });
}

export function wholeNumber(least: number, most: number): z.ZodNumber {
  const error = `Expected a whole number from ${least} to ${most}.`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

/** A name that a person gave to something. */
export const givenName: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'A name cannot be empty.').max(80, 'A name can have at most 80 characters.'),
);
