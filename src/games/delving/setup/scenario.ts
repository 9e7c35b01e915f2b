import { z } from 'zod';
import { scenarioSchema } from '../../../core/scenario.ts';
import { fields, givenName, oneOf, wholeNumber } from '../../../core/schema.ts';
import { dungeonSchema } from '../../../dungeon/index.ts';
import { DEEPEST } from '../explore/travel.ts';
import { MONSTER_IDS } from '../monsters/bands.ts';
import { VESSEL_IDS } from '../sea/vessels.ts';
import { figureSchema } from './figure.ts';
import { checkKey, keySchema } from './key.ts';
import type { DelvingSetup, HouseRules } from './setup.ts';

const on = z.boolean().optional();
const options = fields({
  gentle: on,
  fullFirstHitDie: on,
  deathsDoor: on,
  bindWounds: on,
  fairNumbers: on,
  fullPurse: on,
});

function houseRules({ gentle = false, ...given }: z.output<typeof options>): HouseRules {
  return {
    fullFirstHitDie: gentle,
    deathsDoor: gentle,
    bindWounds: gentle,
    fairNumbers: gentle,
    fullPurse: gentle,
    ...given,
  };
}

const placeFields = fields({
  town: givenName.default('Tollbridge'),
  dungeon: givenName.default('The Under-Toll'),
  firstLevel: oneOf('first level', ['undercroft', 'random']).default('random'),
  maps: z.array(dungeonSchema).max(DEEPEST).optional(),
  key: keySchema.optional(),
  stock: on,
  danger: wholeNumber(0, 20).optional(),
  startOnLevel: wholeNumber(1, DEEPEST).optional(),
  gold: wholeNumber(0, 100_000_000).default(0),
  overland: on,
  stronghold: givenName.optional(),
  ship: oneOf('ship', VESSEL_IDS).optional(),
  flying: on,
  meets: oneOf('monster', MONSTER_IDS).optional(),
  world: z.coerce.string().min(1).max(200).optional(),
});

/** A place is the keys above, or simply a dungeon document, which is then the first level. */
const place = z.unknown().transform((given, context): z.output<typeof placeFields> => {
  const isMap = typeof given === 'object' && given !== null && 'rows' in given;
  const { data, error } = placeFields.safeParse(isMap ? { maps: [given] } : given);
  for (const { path, message } of error?.issues ?? [])
    context.addIssue({ code: 'custom', path: path.slice(isMap ? 2 : 0), message });
  return data ?? z.NEVER;
});

const goal = fields({
  reach: wholeNumber(1, DEEPEST).optional(),
  slay: oneOf('monster', MONSTER_IDS).optional(),
  gold: wholeNumber(1, 100_000_000).optional(),
  days: wholeNumber(1, 100_000).optional(),
  expeditions: wholeNumber(1, 10_000).optional(),
  level: wholeNumber(2, 36).optional(),
  taxes: wholeNumber(1, 100_000_000).optional(),
  within: wholeNumber(1, 10_000).optional(),
}).refine(
  (parts) => Object.keys(parts).some((key) => key !== 'within'),
  'A goal needs one of: reach, slay, gold, days, expeditions, level, taxes.',
);

const CAMPAIGN_TURNS = 20_000;
const FIGHT_TURNS = 200;

export const delvingScenario = scenarioSchema({
  game: 'delving',
  side: fields({ name: givenName, figures: z.array(figureSchema).default([]) }),
  fields: { options: options.default({}), place: place.optional(), goal: goal.optional() },
  turnLimit: (file) => (file.place ? CAMPAIGN_TURNS : FIGHT_TURNS),
  setup(file, report): DelvingSetup {
    const figures = file.sides.map((side) => side.figures);
    const setup = { options: houseRules(file.options), engaged: file.start === 'engaged', figures };
    if (figures.length > 2) report(['sides'], 'Delving Deeper has two sides: the party and the referee.');
    if (!file.place) {
      if (file.goal) report(['goal'], 'A goal needs a "place" to pursue it in.');
      figures.forEach(
        ({ length }, side) => length > 0 || report(['sides', side], 'Each side of a set fight needs a figure.'),
      );
      return setup;
    }
    const { town, dungeon, firstLevel, maps, key, stock, danger, startOnLevel, gold, world, ship, flying, meets } =
      file.place;
    const overland = ship || flying ? true : file.place.overland;
    if (meets && !ship && !flying) report(['place', 'meets'], '"meets" needs a "ship", or "flying".');
    if (ship && flying) report(['place'], 'A party cannot start both on a "ship" and "flying".');
    if (key) checkKey(key, maps ?? [], report);
    if (file.start) report(['start'], 'A campaign cannot start engaged. Leave out "start" or "place".');
    if (figures[1]?.length)
      report(
        ['sides', 1, 'figures'],
        'In a campaign the referee’s monsters come from the dungeon, so this side has no figures.',
      );
    if (startOnLevel && !figures[0]?.some((figure) => figure.class))
      report(['place'], 'A party that starts underground needs a character.');
    const authored = firstLevel === 'random' ? undefined : firstLevel;
    if (overland && startOnLevel) report(['place'], 'A party cannot start both "overland" and on a level.');
    if (overland && !figures[0]?.some((figure) => figure.class))
      report(['place'], 'A party that starts overland needs a character.');
    const { stronghold } = file.place;
    if (stronghold && !figures[0]?.some((figure) => figure.class))
      report(['place', 'stronghold'], 'A stronghold needs a character to hold it.');
    const site = { name: dungeon, maps, danger, authored, ...(key && { key, stock }) };
    return {
      ...setup,
      campaign: { town, dungeon, goal: file.goal, overland },
      outset: { site, world, gold, depth: startOnLevel, stronghold, ship, flying, meets },
    };
  },
});
