import { z } from 'zod';
import type { GiveGold } from '../../core/shares.ts';
import { MAX_SIDE, STRIDE, type Cell, type DoorId } from '../../dungeon/index.ts';
import { DIFFICULTIES, type Difficulty } from './crawls/crawl.ts';

/** A door, or the chest on a square. Exactly one is given. */
export interface Lockable {
  readonly door?: DoorId;
  readonly chest?: Cell;
}

/** What one model does. While exploring, any hero may act at any time: the others do nothing until its turn comes. */
export type ModelAction = { readonly figure: string } & (
  | /** The path leaves out the model's own square. Ending it beside an enemy is a charge. A flier may stay `aloft`. */
    { readonly type: 'move'; readonly path: readonly Cell[]; readonly aloft?: boolean }
    /** In a straight line, over pits or a chasm. */
  | { readonly type: 'jump'; readonly to: Cell }
  /** With a path, it charges first. */
  | { readonly type: 'attack'; readonly target: string; readonly path?: readonly Cell[] }
  | { readonly type: 'shoot'; readonly target: string; readonly weapon: string }
  /** An area spell takes `at`; any other, a `target`. */
  | { readonly type: 'cast'; readonly spell: string; readonly target?: string; readonly at?: Cell }
  | { readonly type: 'web'; readonly target: string }
  | { readonly type: 'breathe'; readonly at: Cell }
  /** Takes up another melee weapon. */
  | { readonly type: 'wield'; readonly item: string }
  /** Drinks a potion, or uses holy water. */
  | { readonly type: 'use'; readonly item: string }
  /** A potion given to an unconscious hero is drunk at once. */
  | { readonly type: 'give'; readonly item: string; readonly target: string }
  | { readonly type: 'drop'; readonly item: string }
  | { readonly type: 'claim-find'; readonly find: string }
  | Omit<GiveGold, 'figure'>
  /** Chooses a scroll's or a bracelet's spell, or a bane sword's `goblinoids` or `undead`. */
  | { readonly type: 'attune'; readonly item: string; readonly choice: string }
  /** For traps and secret doors. */
  | { readonly type: 'search' }
  /** Searches the room for treasure. */
  | { readonly type: 'loot' }
  | { readonly type: 'listen'; readonly door: DoorId }
  | ({ readonly type: 'open' } & Lockable)
  | ({ readonly type: 'pick' } & Lockable)
  | ({ readonly type: 'force' } & Lockable)
  | { readonly type: 'disarm'; readonly at: Cell }
  | { readonly type: 'talk'; readonly at: Cell }
  /** Ends this model's part in the half. */
  | { readonly type: 'done' }
  /** Moves to the head of the marching order. */
  | { readonly type: 'lead' }
  | { readonly type: 'buy'; readonly item: string }
  | { readonly type: 'sell'; readonly item: string }
  /** Buys advancement points with gold. */
  | { readonly type: 'train'; readonly points: number }
  /** Spends 25 points on a roll on the advancement table. */
  | { readonly type: 'advance' }
  /** These three answer `view.pending`. */
  | { readonly type: 'choose'; readonly choice: string }
  | { readonly type: 'repulse'; readonly push: boolean }
  | { readonly type: 'teleport'; readonly to: Cell }
);

export type SideAction = { readonly figure?: undefined } & (
  | { readonly type: 'end-half' }
  /** The party walks together, opening a door in its way, and stops at anything new. */
  | { readonly type: 'march'; readonly to: Cell }
  /** Gives up the crawl. */
  | { readonly type: 'withdraw' }
  /** Fills a vacancy with a new hero, written as in a scenario. With no hero, the party goes on short-handed. */
  | { readonly type: 'recruit'; readonly hero?: Readonly<Record<string, unknown>> }
  | { readonly type: 'set-out'; readonly difficulty?: Difficulty }
);

export type CavernAction = ModelAction | SideAction;
export type ActionOf<Type extends CavernAction['type']> = Extract<CavernAction, { type: Type }>;

const id = z.string().max(80);
const cell = z
  .int()
  .min(0)
  .max(MAX_SIDE * STRIDE);
const path = z.array(cell).max(200);
const door = z.int().min(0);
const lockable = { door: door.optional(), chest: cell.optional() };

const MODEL_FIELDS: Record<ModelAction['type'], z.ZodRawShape> = {
  move: { path, aloft: z.boolean().optional() },
  jump: { to: cell },
  attack: { target: id, path: path.optional() },
  shoot: { target: id, weapon: id },
  cast: { spell: id, target: id.optional(), at: cell.optional() },
  web: { target: id },
  breathe: { at: cell },
  wield: { item: id },
  use: { item: id },
  give: { item: id, target: id },
  drop: { item: id },
  'claim-find': { find: id },
  'give-gold': { target: id, gold: z.int().min(1) },
  attune: { item: id, choice: id },
  search: {},
  loot: {},
  listen: { door },
  open: lockable,
  pick: lockable,
  force: lockable,
  disarm: { at: cell },
  talk: { at: cell },
  done: {},
  lead: {},
  buy: { item: id },
  sell: { item: id },
  train: { points: z.int().min(1).max(1000) },
  advance: {},
  choose: { choice: id },
  repulse: { push: z.boolean() },
  teleport: { to: cell },
};

const SIDE_FIELDS: Record<SideAction['type'], z.ZodRawShape> = {
  'end-half': {},
  march: { to: cell },
  withdraw: {},
  recruit: { hero: z.record(z.string(), z.unknown()).optional() },
  'set-out': { difficulty: z.enum(DIFFICULTIES).optional() },
};

const shapes = [
  ...Object.entries(MODEL_FIELDS).map(([type, rest]) => z.strictObject({ type: z.literal(type), figure: id, ...rest })),
  ...Object.entries(SIDE_FIELDS).map(([type, rest]) => z.strictObject({ type: z.literal(type), ...rest })),
];

export const actionSchema = z.discriminatedUnion(
  'type',
  shapes as [(typeof shapes)[number]],
) as unknown as z.ZodType<CavernAction>;
