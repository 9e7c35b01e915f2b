/** A figure as people write it. */
import { z } from 'zod';
import { figureFields } from '../../../core/scenario.ts';
import { givenName, oneOf, wholeNumber } from '../../../core/schema.ts';
import { FARTHEST_COORDINATE } from '../../../hex/index.ts';
import type { Tables } from '../edition.ts';
import { type Body, bodyShape } from './body.ts';

export type ArenaFigureDocument = Body & {
  readonly name?: string;
  readonly count?: number;
  readonly race?: string;
  readonly monster?: string;
  /** A monster has its usual ST and DX unless these are given. */
  readonly st?: number;
  readonly dx?: number;
  readonly iq?: number;
  readonly armor?: string;
  readonly ready?: readonly string[];
  readonly slung?: readonly string[];
  /** In an edition with magic, what a wizard knows. */
  readonly spells?: readonly string[];
  /** In Wizard, the fighter that its Summon Myrmidon brings. */
  readonly myrmidon?: Pick<ArenaFigureDocument, 'st' | 'dx' | 'iq' | 'armor' | 'ready' | 'slung'>;
  /** The total of attributes allowed, in place of the race's. */
  readonly points?: number;
  /** Lifts the check that the figure is legal. */
  readonly custom?: boolean;
  /** Experience points not yet spent. */
  readonly experience?: number;
  /** Attribute points bought with experience. They are already counted in `st` and `dx`. */
  readonly advances?: number;
  readonly icon?: string;
  /** Where it starts, as [q, r]. */
  readonly at?: readonly [number, number];
  readonly facing?: number;
};

const coordinate = wholeNumber(-FARTHEST_COORDINATE, FARTHEST_COORDINATE);
export const coordinates = z.tuple([coordinate, coordinate], 'Expected a hex as [q, r].');

const OTHER_NAMES = {
  sabre: 'saber',
  'small-axe': 'small-ax',
  battleax: 'battleaxe',
  'pike-ax': 'pike-axe',
  '2-handed-sword': 'two-handed-sword',
  rock: 'thrown-rock',
  'left-hand-dagger': 'main-gauche',
  'cloth-armor': 'cloth',
  'leather-armor': 'leather',
  'half-plate-armor': 'half-plate',
  'plate-armor': 'plate',
  'no-armor': 'none',
  snake: 'giant-snake',
};

function idOf(kind: string, entries: readonly { id: string }[]): z.ZodType<string> {
  const ids = [...new Set(entries.map(({ id }) => id))];
  return oneOf(kind, ids, Object.fromEntries(Object.entries(OTHER_NAMES).filter(([, id]) => ids.includes(id))));
}

type FigureShape = {
  [Key in Exclude<keyof ArenaFigureDocument, 'spells' | 'myrmidon'>]-?: z.ZodOptional<
    z.ZodType<ArenaFigureDocument[Key]>
  >;
};

/** The keys of a figure, with no check that it is legal. An edition may spread in more. */
export function figureShape(tables: Tables): FigureShape {
  const monsterArms = tables.monsters.flatMap((monster) => monster.arms?.(monster.st) ?? []);
  const item = idOf('weapon or shield', [...tables.weapons, ...tables.shields, ...monsterArms]);
  const gear = z.preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(item).max(12));
  const attribute = wholeNumber(1, 1000).optional();
  return {
    ...figureFields,
    ...bodyShape,
    race: idOf('race', tables.races).optional(),
    monster: idOf('monster', tables.monsters).optional(),
    st: attribute,
    dx: attribute,
    iq: attribute,
    armor: idOf('armor', [{ id: 'none' }, ...tables.armor]).optional(),
    ready: gear.optional(),
    slung: gear.optional(),
    points: wholeNumber(1, 3000).optional(),
    custom: z.boolean().optional(),
    experience: wholeNumber(0, 1_000_000_000).optional(),
    advances: wholeNumber(0, 1000).optional(),
    icon: givenName.optional(),
    at: coordinates.optional(),
    facing: wholeNumber(0, 5).optional(),
  };
}
