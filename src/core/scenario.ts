import { z } from 'zod';
import { sumBy } from './lists.ts';
import { looseKey } from './names.ts';
import { fields, givenName, oneOf, wholeNumber } from './schema.ts';

export const MOST_FIGURES = 1000;
export const MOST_SIDES = 8;
const FIGHT_TURN_LIMIT = 200;

/** A scenario as its file has it, unchecked. */
export type ScenarioDocument = Record<string, unknown>;

/** A checked scenario, ready to play. Plain data, so it can be stored or sent to a worker. */
export interface Scenario<Setup = unknown> {
  readonly game: string;
  readonly title: string;
  readonly description: string;
  /** A heading to list it under, such as "Introductory". */
  readonly group?: string;
  /** Its place in the list of its game's scenarios. Those without one come last. */
  readonly order?: number;
  readonly sideNames: readonly string[];
  readonly turnLimit: number;
  readonly setup: Setup;
}

/** Reports a fault at a place in the file, such as `['sides', 0, 'figures', 2]`. */
export type ReportFault = (path: readonly (string | number)[], message: string) => void;

interface SideDocument {
  readonly name: string;
  readonly figures?: readonly { readonly count?: number }[];
}

/** Every figure may have these. Spread them into a game's own figure. */
export const figureFields = { name: givenName.optional(), count: wholeNumber(1, MOST_FIGURES).optional() };

const commonFields = {
  $schema: z.string().optional(),
  format: z.literal(1, 'This version of Tenfoot reads "format: 1".'),
  title: givenName.default('Untitled'),
  description: z.string().trim().max(4000).default(''),
  group: givenName.optional(),
  order: wholeNumber(1, 1000).optional(),
  start: oneOf('start', ['engaged']).optional(),
  turnLimit: wholeNumber(1, 1_000_000).optional(),
};

export type ScenarioFields<SideFields, Shape extends z.ZodRawShape> = z.output<z.ZodObject<typeof commonFields>> &
  z.output<z.ZodObject<Shape>> & { sides: SideFields[] };

interface ScenarioFormat<SideFields, Shape extends z.ZodRawShape, Setup> {
  readonly game: string;
  readonly side: z.ZodType<SideFields>;
  /** The game's own top-level keys, such as `options`, `map` or `goal`. */
  readonly fields: Shape;
  /** The limit when the file states none. */
  turnLimit?(file: ScenarioFields<SideFields, Shape>): number | undefined;
  /** Checks what spans several fields, and gives the setup. */
  setup(file: ScenarioFields<SideFields, Shape>, report: ReportFault): Setup;
}

function checkSides(sides: readonly SideDocument[], report: ReportFault): boolean {
  const keys = sides.map(({ name }) => looseKey(name) || name);
  sides.forEach(({ name }, index) => {
    if (keys.indexOf(keys[index] ?? '') < index) report(['sides', index, 'name'], `Two sides are named "${name}".`);
  });
  const total = sumBy(
    sides.flatMap((side) => side.figures ?? []),
    ({ count }) => count ?? 1,
  );
  if (total > MOST_FIGURES) report(['sides'], `A scenario can hold ${MOST_FIGURES} figures; this one has ${total}.`);
  return total <= MOST_FIGURES;
}

/** The schema of a game's scenario files: the keys that all games share, plus its own. */
export function scenarioSchema<SideFields extends SideDocument, Shape extends z.ZodRawShape, Setup>(
  format: ScenarioFormat<SideFields, Shape, Setup>,
): z.ZodType<Scenario<Setup>> {
  const sides = z
    .array(format.side)
    .min(2, 'A scenario needs at least two sides.')
    .max(MOST_SIDES, `A scenario can have at most ${MOST_SIDES} sides.`);
  const shape = { ...commonFields, game: oneOf('game', [format.game]), sides, ...format.fields };
  return fields(shape).transform((checked, context) => {
    const file = checked as ScenarioFields<SideFields, Shape>;
    const report: ReportFault = (path, message) => context.addIssue({ code: 'custom', path: [...path], message });
    if (!checkSides(file.sides, report)) return z.NEVER;
    return {
      game: format.game,
      title: file.title,
      description: file.description,
      ...(file.group ? { group: file.group } : {}),
      ...(file.order ? { order: file.order } : {}),
      sideNames: file.sides.map(({ name }) => name),
      turnLimit: file.turnLimit ?? format.turnLimit?.(file) ?? FIGHT_TURN_LIMIT,
      setup: format.setup(file, report),
    };
  });
}
