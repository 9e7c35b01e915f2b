import { z } from 'zod';
import type { FigureDocument } from '../../../core/module.ts';
import { type ReportFault, scenarioSchema } from '../../../core/scenario.ts';
import { fields, givenName } from '../../../core/schema.ts';
import { type Dungeon, floorCells, groundOf } from '../../../dungeon/index.ts';
import type { Crawl, Difficulty, Goal, Monster } from '../crawls/crawl.ts';
import { MOST_HEROES } from '../data/classes.ts';
import { figureSchema } from './figures.ts';
import { goalSchema, type Place, placeSchema } from './place-schema.ts';
import { copiesOf, keyedCrawl } from './place.ts';

export interface Entrant extends Monster {
  readonly entry: number;
  readonly document: FigureDocument;
}

export interface Setup {
  readonly sides: readonly (readonly Entrant[])[];
  /** Absent for a set fight. With no `crawl` one is generated, on `map` if that is given. */
  readonly place?: {
    readonly crawl?: Crawl;
    readonly map?: Dungeon;
    readonly difficulty: Difficulty;
    readonly theme?: string;
    /** The party starts at the shop. */
    readonly town?: boolean;
  };
  readonly engaged: boolean;
  readonly seasoned: boolean;
}

export const HOUSE_RULES = { seasoned: 'Each hero starts in town, with four advancement rolls and 300 gs to spend.' };
const CRAWL_TURN_LIMIT = 2000;
const LEAST_FLOOR = 20;

function placeOf(title: string, place: Place, goal: Goal | undefined, report: ReportFault): Setup['place'] {
  const { map, key, stock = !key, difficulty, theme, town } = place;
  const common = { difficulty, ...(theme && { theme }), ...(town && { town }) };
  if (map && floorCells(groundOf(map)).length < LEAST_FLOOR)
    report(['place', 'map'], `A crawl needs at least ${LEAST_FLOOR} squares of floor.`);
  else if (map && !stock) return { ...common, crawl: keyedCrawl(title, place, map, goal ?? {}, report) };
  if (!stock && !map) report(['place'], 'A keyed place needs a "map".');
  const written = (['key', 'hook', 'ending', 'reward', 'wandering', 'locks'] as const).find(
    (name) => place[name] !== undefined,
  );
  if (stock && written) report(['place', written], `A place that is stocked for you cannot have "${written}".`);
  if (stock && goal) report(['goal'], 'A place that is stocked for you gets its own goal.');
  return { ...common, ...(map && { map }) };
}

export const cavernScenario = scenarioSchema({
  game: 'cavern',
  side: fields({ name: givenName, figures: z.array(figureSchema).default([]) }),
  fields: {
    place: placeSchema.optional(),
    goal: goalSchema.optional(),
    options: fields({ seasoned: z.boolean().describe(HOUSE_RULES.seasoned).optional() }).optional(),
  },
  turnLimit: ({ place }) => (place ? CRAWL_TURN_LIMIT : 200),
  setup({ title, sides: written, place, goal, options, start }, report): Setup {
    const sides = written.map(({ figures }, side) =>
      figures.flatMap((figure, entry) => {
        if (figure.at)
          report(['sides', side, 'figures', entry, 'at'], 'Only a monster in a place’s key can have "at".');
        return copiesOf(figure).map((monster) => ({ ...monster, entry, document: figure }));
      }),
    );
    const seasoned = options?.seasoned ?? false;
    if (sides.length > 2) report(['sides'], 'Cavern Crawl has two sides.');
    sides.forEach(({ length }, side) => {
      const path = ['sides', side, 'figures'];
      if (place && side > 0 && length > 0)
        report(path, 'In a crawl, the Games Master’s monsters go in the place’s "key".');
      if (length === 0 && (!place || side === 0)) report(path, 'This side needs at least one figure.');
    });
    if (!place && (goal || seasoned))
      report([goal ? 'goal' : 'options'], 'That is for a crawl, which needs a "place".');
    if (!place) return { sides, engaged: start === 'engaged', seasoned };
    if (start) report(['start'], 'A crawl cannot start engaged.');
    if (
      (sides[0]?.length ?? 0) > 2 * MOST_HEROES ||
      (sides[0] ?? []).filter(({ sheet }) => sheet.hero).length > MOST_HEROES
    ) {
      report(
        ['sides', 0, 'figures'],
        `A party can have at most ${MOST_HEROES} heroes, and ${2 * MOST_HEROES} figures in all.`,
      );
    }
    return { sides, place: placeOf(title, place, goal, report), engaged: false, seasoned };
  },
});
