import { z } from 'zod';
import type { ArenaAction } from './actions.ts';
import type { Edition } from './edition.ts';
import { directionField, hexField, idField } from './options/common.ts';

const LONGEST_PATH = 200;
const flag = z.boolean().optional();
const figure = idField;

/** The actions that are not options, by type. */
const ANSWERS: Record<string, z.ZodRawShape> = {
  initiative: { moveFirst: z.boolean() },
  move: {
    figure,
    path: z.array(hexField).max(LONGEST_PATH),
    facing: directionField,
    fly: flag,
    hasty: flag,
    drop: z.enum(['kneeling', 'prone']).optional(),
    escape: flag,
    land: flag,
    push: directionField.optional(),
  },
  renew: { end: z.array(idField).max(200) },
  'end-movement': {},
  agree: { figure },
  'force-retreat': { figure, target: idField, to: hexField, follow: z.boolean() },
  pass: { figure },
};

/** `more` gives the fields of the answers to an edition's own questions. */
export function actionSchemaOf(edition: Edition, more: Record<string, z.ZodRawShape> = {}): z.ZodType<ArenaAction> {
  const options = edition.options.map(({ type, fields }) => [type, { figure, ...fields }] as const);
  const shapes = Object.entries({ ...ANSWERS, ...Object.fromEntries(options), ...more });
  const actions = shapes.map(([type, shape]) => z.strictObject({ type: z.literal(type), ...shape }));
  return z.discriminatedUnion('type', actions as [(typeof actions)[number]]) as z.ZodType as z.ZodType<ArenaAction>;
}
