import { z } from 'zod';
import { looseKey } from '../core/names.ts';
import { isMapping } from '../core/schema.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const described = new WeakMap<z.ZodType, JsonSchema>();

/** What a schema accepts, in its standard spelling. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const known = described.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  described.set(schema, known);
  return known;
}

export function alternatives(schema: unknown): JsonSchema[] {
  if (!isMapping(schema)) return [];
  const { anyOf = [], oneOf = [], allOf = [] } = schema as JsonSchema;
  return [schema, ...[...anyOf, ...oneOf, ...allOf].flatMap(alternatives)];
}

function spelling(given: string, known: readonly unknown[]): string {
  if (known.length === 0 || known.includes(given)) return given;
  const key = looseKey(given);
  return known.find((name): name is string => typeof name === 'string' && looseKey(name) === key) ?? given;
}

function respelledBy(value: unknown, schemas: readonly unknown[]): unknown {
  const options = schemas.flatMap(alternatives);
  if (typeof value === 'string') {
    const ids = options.flatMap(({ examples }) => examples ?? []);
    return spelling(value, ids);
  }
  if (Array.isArray(value)) {
    const itemSchemas = options.map(({ items }) => items);
    return value.map((item) => respelledBy(item, itemSchemas));
  }
  if (!isMapping(value)) return value;
  const keys = options.flatMap(({ properties }) => Object.keys(properties ?? {}));
  const entries = Object.entries(value).flatMap(([given, part]) => {
    const key = spelling(given, keys);
    if (part === null && keys.includes(key)) return [];
    const partSchemas = options.map((option) => option.properties?.[key] ?? option.additionalProperties);
    return [[key, respelledBy(part, partSchemas)] as const];
  });
  return Object.fromEntries(entries);
}

/** A copy of a document that the schema accepts, with keys and ids in their standard spelling and no empty keys. */
export function respelled<Document>(document: Document, schema: z.ZodType): Document {
  return respelledBy(document, [jsonSchemaOf(schema)]) as Document;
}
