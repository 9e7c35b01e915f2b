/** A scenario's `place` and `goal`: a keyed adventure, a bare map to be stocked, or a request for a new dungeon. */
import { z } from 'zod';
import { fields, givenName, oneOf, wholeNumber } from '../../../core/schema.ts';
import { cellSchema, dungeonSchema } from '../../../dungeon/index.ts';
import { DIFFICULTIES, type Goal, LOCKS, RANDOM_MAGIC, TRAP_KINDS } from '../crawls/crawl.ts';
import { THEMES } from '../crawls/themes.ts';
import { ITEM_ALIASES, ITEMS } from '../data/items.ts';
import { figureSchema, sheetOf } from './figures.ts';

const prose = z.string().trim().max(4000);
const GOLD = /^(?:(\d{1,2})d10(?:\s*[x×*]\s*(\d{1,4}))?|(\d{1,7}))$/i;
const gold = z.union([z.number(), z.string()]).transform((given, context): [number, number] => {
  const [match, dice, times = 1, flat] = GOLD.exec(String(given).trim()) ?? [];
  if (!match) context.addIssue({ code: 'custom', message: 'Expected gold such as 50, 1d10 or 2d10x2.' });
  return dice ? [Number(dice), Number(times)] : [0, Number(flat)];
});
const treasure = {
  gold: gold.optional(),
  items: z
    .array(oneOf('item', [...ITEMS.keys(), RANDOM_MAGIC], ITEM_ALIASES))
    .max(20)
    .optional(),
  prize: givenName.optional(),
};
const lock = z.union([oneOf('lock', ['light', 'medium', 'heavy']).transform((id) => LOCKS[id]), wholeNumber(1, 12)], {
  error: 'Expected light, medium, heavy, or a FOR from 1 to 12.',
});
const flag = z.boolean().optional();

const entry = fields({
  room: givenName.optional(),
  text: prose.optional(),
  stench: flag,
  treasure: fields(treasure).optional(),
  monsters: z.array(figureSchema).max(50).optional(),
  stance: oneOf('stance', ['relaxed', 'alert', 'ambush']).default('alert'),
  within: wholeNumber(1, 50).optional(),
  chest: fields({ at: cellSchema, lock: lock.optional(), ...treasure }).optional(),
  trap: fields({
    at: cellSchema,
    kind: oneOf('trap', TRAP_KINDS),
    dodge: flag,
    poisoned: flag,
    permanent: flag,
    bonus: wholeNumber(0, 20).optional(),
  }).optional(),
  person: fields({
    name: givenName,
    at: cellSchema,
    says: prose,
    wary: flag,
    gives: fields(treasure).optional(),
    joins: figureSchema
      .refine(({ monster }) => monster !== undefined, 'Someone who joins the party needs a "monster" for a profile.')
      .transform(sheetOf)
      .optional(),
  }).optional(),
});

const place = fields({
  map: dungeonSchema.optional(),
  stock: flag,
  difficulty: oneOf('difficulty', DIFFICULTIES).default('by-the-book'),
  theme: oneOf(
    'theme',
    THEMES.map(({ id }) => id),
  ).optional(),
  town: flag,
  hook: prose.optional(),
  ending: prose.optional(),
  reward: wholeNumber(0, 1e6).optional(),
  locks: lock.optional(),
  wandering: z.array(figureSchema).max(10).optional(),
  key: z.array(entry).max(1000).optional(),
});

export type Place = z.output<typeof place>;

/** A dungeon document by itself stands for a map to be stocked. */
export const placeSchema: z.ZodType<Place> = z.preprocess(
  (given) => (typeof given === 'object' && given !== null && 'rows' in given ? { map: given } : given),
  place,
);

export const goalSchema: z.ZodType<Goal> = fields({
  slay: givenName.optional(),
  rescue: givenName.optional(),
  recover: givenName.optional(),
  gold: wholeNumber(1, 1e6).optional(),
  reach: cellSchema.optional(),
});
