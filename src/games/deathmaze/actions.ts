import { z } from 'zod';
import { WEAPONS } from './charts.ts';

const id = z.string().max(40);
const whole = z.int().min(-1000).max(1000);

export const actionSchema = z.discriminatedUnion('type', [
  /** Walks to a chit, or through an exit to lay a new one. */
  z.strictObject({ type: z.literal('go'), to: z.tuple([whole, whole]).readonly() }),
  z.strictObject({ type: z.enum(['leave', 'pass']) }),
  /** Moves an adventurer to a box of the marching order. */
  z.strictObject({ type: z.literal('place'), figure: id, row: whole, box: whole }),
  /** Spends experience on skill with a weapon or, without one, on a wound point. */
  z.strictObject({ type: z.literal('train'), figure: id, weapon: z.enum(WEAPONS).optional() }),
  /** Takes the weapon just found, in place of the one in `slot`. */
  z.strictObject({ type: z.literal('take'), figure: id, slot: z.int().min(0).max(1) }),
  z.strictObject({ type: z.enum(['drink', 'change', 'wait']), figure: id }),
  z.strictObject({ type: z.literal('aim'), figure: id, target: id }),
  /** 8.13: two monsters of the front row change places. */
  z.strictObject({ type: z.literal('swap'), monster: id, other: id }),
  /** Carries out the orders given: for one round, or until something needs the player. */
  z.strictObject({ type: z.enum(['fight', 'fight-on']) }),
]);

export type DeathmazeAction = z.output<typeof actionSchema>;
export type PlaceAction = Extract<DeathmazeAction, { type: 'place' }>;
