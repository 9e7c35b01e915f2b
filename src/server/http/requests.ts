/** The shape and size of everything that a client may send. */
import { z } from 'zod';
import { Refusal } from '../../core/errors.ts';
import { nestsTooDeep, TOO_DEEP } from '../../formats/limits.ts';
import type { NewTable } from '../../protocol/api.ts';
import { type ClientMessage, LARGEST_MESSAGE_BYTES } from '../../protocol/socket.ts';

const count = z.int().nonnegative();
const countInQuery = z
  .string()
  .regex(/^\d{1,12}$/, 'Expected a whole number.')
  .transform(Number);
const document = z.record(z.string(), z.unknown());
const name = z.string().min(1).max(200);

export const newTableBody: z.ZodType<NewTable> = z.strictObject({
  scenario: z.union([name, document], 'Expected a scenario or its id.'),
  players: z.array(name).max(64),
  typedDice: z.boolean().optional(),
  seed: name.optional(),
  roster: z
    .array(z.strictObject({ side: count, entry: count, rosterId: name }))
    .max(1000)
    .optional(),
});
export const newEntryBody = z.strictObject({ game: name, figure: document });
export const editedEntryBody = z.object({ figure: document });

export const idParams = z.object({ id: z.string() });
export const fileQuery = z.object({ name: z.string().max(255).optional() });
export const rosterQuery = z.object({ game: name.optional() });
export const viewerQuery = z.object({
  viewer: z.union([z.enum(['public', 'referee']), countInQuery], 'Expected a side, public or referee.').optional(),
  before: countInQuery.optional(),
});
export const fileBody = z.instanceof(Uint8Array, { error: 'Send the file as application/octet-stream.' });

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), ticket: count, action: z.looseObject({ type: z.string() }) }),
  z.object({ type: z.enum(['delegate', 'undo', 'hint']), ticket: count }),
  z.object({ type: z.literal('faces'), ticket: count, faces: z.array(z.number()).nullable() }),
  z.object({ type: z.literal('typed-dice'), on: z.boolean() }),
  z.object({ type: z.literal('sit'), side: count }),
  z.object({ type: z.enum(['carry-on', 'more']) }),
]);

export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  if (!(value instanceof Uint8Array) && nestsTooDeep(value)) throw new Refusal(TOO_DEEP);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => [path.join('.'), message].filter(Boolean));
  throw new Refusal(faults.map((fault) => fault.join(': ')).join('; '));
}

export function messageFrom(bytes: Buffer): ClientMessage {
  if (bytes.length > LARGEST_MESSAGE_BYTES) {
    throw new Refusal(`A message can be at most ${LARGEST_MESSAGE_BYTES / 1024} kB.`);
  }
  let json: unknown;
  try {
    json = JSON.parse(bytes.toString());
  } catch {
    throw new Refusal('A message must be JSON.');
  }
  return checked(clientMessage, json);
}
