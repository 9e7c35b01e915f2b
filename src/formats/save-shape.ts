/** The shape of a save. What is a game's own (setup, state, actions, events) is checked by use, in save-soundness.ts. */
import { z } from 'zod';

export const SAVE_FORMAT = 1;

const count = z.int().min(0);
const side = count;
const present = z.custom<unknown>((value) => value !== undefined);
const typed = z.object({ type: z.string() });
const faces = z.array(z.int().min(1));
const stream = z.tuple([z.int(), z.int(), z.int(), z.int()]);
const patch = z.array(z.object({ op: z.enum(['add', 'replace', 'remove']), path: z.string() }));
const clock = z.object({ steps: count, turns: count, betweenTurns: z.boolean(), turnLimit: count.nullable() });

const shares = z.object({ coins: z.record(z.string(), count), friends: z.array(z.array(z.string())) });

const move = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['start', 'continue', 'carry-on', 'halt', 'open-tools']) }),
  z.object({ kind: z.literal('split'), shares: shares.optional() }),
  z.object({ kind: z.literal('rewind'), turn: count }),
  z.object({ kind: z.literal('edict'), edict: typed }),
  z.object({ kind: z.literal('action'), side, action: typed, automatic: z.boolean().optional() }),
]);

const audience = z.object({ sides: z.array(side), others: typed.optional() });
const step = z.object({ move, faces, told: z.array(z.object({ event: typed, audience: audience.optional() })), patch });

const position = z.object({
  state: present,
  clock,
  streams: z.object({ open: stream, secret: stream, world: stream, bots: stream }),
  tickets: z.array(count),
  luck: z.array(z.object({ rolls: count, deviations: z.number() })),
  typedDice: z.array(side),
  edited: z.boolean().optional(),
  rolling: z
    .object({
      move,
      typed: z.array(faces.nullable()),
      request: z.object({ side, count: z.int().min(1).max(1000), sides: z.int().min(1), why: z.string() }),
    })
    .optional(),
  undo: z.object({ side, reversals: z.array(z.object({ patch, clock, chosen: z.boolean() })) }).optional(),
});

export const saveShape: z.ZodType = z.object({
  tenfootSave: z.literal(SAVE_FORMAT),
  players: z.array(z.string()),
  seed: z.string(),
  scenario: z.object({
    game: z.string(),
    title: z.string(),
    description: z.string(),
    group: z.string().optional(),
    sideNames: z.array(z.string()).min(2),
    turnLimit: count,
    setup: present,
  }),
  document: z.record(z.string(), z.unknown()).optional(),
  position,
  segments: z
    .array(z.object({ version: z.int().min(1), revision: count, snapshot: present, steps: z.array(step) }))
    .min(1),
});
