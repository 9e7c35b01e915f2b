/** The shape and size of everything that a client may send. */
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Edict } from '../../core/edict.ts';
import { Refusal } from '../../core/errors.ts';
import { nestsTooDeep, TOO_DEEP } from '../../formats/limits.ts';
import type { NewLobby, NewTable } from '../../protocol/api.ts';
import { LONGEST_NAME, LONGEST_REMARK, MOST_SEATS, type SeatCommand } from '../../protocol/company.ts';
import { type ClientMessage, LARGEST_MESSAGE_BYTES } from '../../protocol/socket.ts';

const count = z.int().nonnegative();
const countInQuery = z
  .string()
  .regex(/^\d{1,12}$/, 'Expected a whole number.')
  .transform(Number);
const document = z.record(z.string(), z.unknown());
const name = z.string().min(1).max(200);

/** Control characters and direction overrides could disguise it, so they become spaces. */
function typedText(what: string, longest: number): z.ZodType<string> {
  const tidied = z.string().transform((text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim());
  return tidied.pipe(
    z.string().min(1, `${what} cannot be empty.`).max(longest, `${what} can have at most ${longest} characters.`),
  );
}

const personName = typedText('A name', LONGEST_NAME);
const role = z.enum(['player', 'referee', 'spectator']);
const seats = z
  .array(z.strictObject({ role, side: count.optional(), host: z.boolean().optional(), name: personName.optional() }))
  .max(MOST_SEATS);

const tableFields = {
  scenario: z.union([name, document], 'Expected a scenario or its id.'),
  players: z.array(name).max(64),
  typedDice: z.boolean().optional(),
  seed: name.optional(),
  roster: z
    .array(z.strictObject({ side: count, entry: count, rosterId: name }))
    .max(1000)
    .optional(),
};
export const newTableBody: z.ZodType<NewTable> = z.strictObject({ ...tableFields, seats: seats.optional() });
export const newLobbyBody: z.ZodType<NewLobby> = z.strictObject({
  ...tableFields,
  seats,
  terms: z.strictObject({ figures: z.int().min(1).max(50), points: z.int().min(1).optional() }),
});
export const entrantsBody = z.strictObject({
  entrants: z.array(z.strictObject({ figure: document, rosterId: name.optional() })).max(50),
  ready: z.boolean(),
});
export const tokenBody = z.strictObject({ token: name, name: personName.optional() });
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

export const seatCommand: z.ZodType<SeatCommand> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('invite'), role, side: count.optional() }),
  z.object({ type: z.literal('hand'), seat: name, to: name }),
  z.object({ type: z.enum(['unseat', 'lead']), seat: name }),
  z.object({ type: z.literal('new-watch-link') }),
  z.object({ type: z.literal('assign'), figure: name, seat: name }),
  z.object({ type: z.literal('run'), side: count, on: z.boolean() }),
  z.object({ type: z.literal('rename'), name: personName }),
]);

const coordinate = z.int().min(-100_000).max(100_000);
const spot = z.tuple([coordinate, coordinate]);
const edict: z.ZodType<Edict> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), figure: name, to: spot }),
  z.object({ type: z.literal('add'), side: count, figure: document, at: spot.optional() }),
  z.object({ type: z.literal('remove'), figure: name }),
  z.object({ type: z.literal('set'), figure: name, key: name, value: z.number() }),
  z.object({ type: z.literal('reveal'), area: name }),
]);

const motion = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rewind'), turn: count }),
  z.object({ kind: z.enum(['reveal', 'rematch']) }),
]);

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), ticket: count, action: z.looseObject({ type: z.string() }) }),
  z.object({ type: z.enum(['delegate', 'undo', 'hint']), ticket: count }),
  z.object({ type: z.literal('pass'), ticket: count, find: z.string().max(80).optional() }),
  z.object({ type: z.literal('ready'), round: z.string().max(80) }),
  z.object({ type: z.literal('faces'), ticket: count, faces: z.array(z.number()).nullable() }),
  z.object({ type: z.literal('typed-dice'), on: z.boolean() }),
  z.object({ type: z.literal('sit'), side: z.union([count, z.literal('referee')]) }),
  z.object({ type: z.literal('edict'), ticket: count, edict }),
  z.object({ type: z.literal('propose'), motion }),
  z.object({ type: z.literal('vote'), proposal: name, agree: z.boolean() }),
  z.object({ type: z.literal('seats'), command: seatCommand }),
  z.object({ type: z.literal('say'), text: typedText('A remark', LONGEST_REMARK) }),
  z.object({ type: z.enum(['carry-on', 'more', 'halt', 'open-tools']) }),
]);

export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  if (!(value instanceof Uint8Array) && nestsTooDeep(value)) throw new Refusal(TOO_DEEP);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => [path.join('.'), message].filter(Boolean));
  throw new Refusal(faults.map((fault) => fault.join(': ')).join('; '));
}

export function idIn({ params }: FastifyRequest): string {
  return checked(idParams, params).id;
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
