/** Figures as people write them: a hero, or a creature from the bestiary. */
import { z } from 'zod';
import { figureFields } from '../../../core/scenario.ts';
import { fields, oneOf, wholeNumber } from '../../../core/schema.ts';
import { counted } from '../../../core/words.ts';
import { MAX_SIDE } from '../../../dungeon/index.ts';
import { ATTRIBUTE_ALIASES, ATTRIBUTES } from '../data/attributes.ts';
import { BESTIARY, CREATURE_ALIASES } from '../data/bestiary.ts';
import { CLASS_IDS, RACE_IDS } from '../data/classes.ts';
import { ITEM_ALIASES, ITEMS } from '../data/items.ts';
import { SPELL_ALIASES, SPELLS } from '../data/spells.ts';
import { STATS } from '../data/traits.ts';
import { type Hero, heroFaults, heroSheet, newHero } from '../heroes/hero.ts';
import { creatureSheet } from '../sheet.ts';
import type { Sheet } from '../state.ts';

const spell = oneOf('spell or prayer', [...SPELLS.keys()], SPELL_ALIASES);
const ADVANCES = [...STATS, 'train', ...ATTRIBUTES.keys(), ...SPELLS.keys()];
const coordinate = wholeNumber(0, MAX_SIDE - 1);

const shape = fields({
  ...figureFields,
  at: z.tuple([coordinate, coordinate], { error: 'Expected a square, as [x, y].' }).optional(),
  class: oneOf('class', CLASS_IDS).optional(),
  race: oneOf('race', RACE_IDS).optional(),
  monster: oneOf('monster', [...BESTIARY.keys()], CREATURE_ALIASES).optional(),
  gear: z
    .array(oneOf('item', [...ITEMS.keys()], ITEM_ALIASES))
    .max(30)
    .optional(),
  spells: z.array(spell).max(12).optional(),
  advances: z
    .array(oneOf('advance', ADVANCES, ATTRIBUTE_ALIASES))
    .max(200)
    .optional(),
  scrolls: z.array(spell).max(12).optional(),
  conjury: spell.optional(),
  bane: oneOf('bane', ['goblinoids', 'undead']).optional(),
  experience: wholeNumber(0, 1e9).optional(),
  gold: wholeNumber(0, 1e9).optional(),
  attributes: z
    .array(oneOf('attribute', [...ATTRIBUTES.keys()], ATTRIBUTE_ALIASES))
    .max(40)
    .optional(),
  stats: fields({
    spe: wholeNumber(1, 12).optional(),
    bra: wholeNumber(1, 10).optional(),
    acc: wholeNumber(0, 10).optional(),
    mel: wholeNumber(1, 10).optional(),
    for: wholeNumber(1, 18).optional(),
    vit: wholeNumber(1, 14).optional(),
  }).optional(),
  custom: z.boolean().optional(),
});

export type Figure = z.output<typeof shape>;

const HERO_KEYS = [
  'name',
  'gear',
  'spells',
  'advances',
  'scrolls',
  'conjury',
  'bane',
  'experience',
  'gold',
  'custom',
] as const;

/** What a figure leaves out is its class's starting kit. */
export function heroOf(figure: Figure): Hero | undefined {
  if (!figure.class) return undefined;
  const given = HERO_KEYS.filter((key) => figure[key] !== undefined).map((key) => [key, figure[key]]);
  return { ...newHero(figure.class, figure.race), ...Object.fromEntries(given) };
}

export function sheetOf(figure: Figure): Sheet {
  const hero = heroOf(figure);
  if (hero) return heroSheet(hero);
  const sheet = creatureSheet(figure.monster ?? '', figure.gear, figure.spells);
  const attributes = [...new Set([...sheet.attributes, ...(figure.attributes ?? [])])];
  return {
    ...sheet,
    attributes,
    stats: { ...sheet.stats, ...figure.stats },
    ...(figure.bane && { bane: figure.bane }),
  };
}

function faultsOf(figure: Figure): { key?: string; message: string }[] {
  const creature = BESTIARY.get(figure.monster ?? '');
  if (!figure.class === !creature) return [{ message: 'A figure needs either a "class" or a "monster".' }];
  const foreign = creature ? (['race', 'advances', 'scrolls', 'conjury'] as const) : (['attributes', 'stats'] as const);
  const faults = foreign
    .filter((key) => figure[key] !== undefined)
    .map((key) => ({ key: key as string, message: `Only a ${creature ? 'hero' : 'monster'} can have "${key}".` }));
  const hero = heroOf(figure);
  if (hero) return [...faults, ...heroFaults(hero)];
  if (!creature || figure.custom) return faults;
  if (figure.gear?.length && creature.attributes.includes('beast')) {
    faults.push({ key: 'gear', message: `The ${creature.name} is a Beast, and uses no gear.` });
  }
  if ((figure.spells?.length ?? 0) > creature.spells) {
    faults.push({ key: 'spells', message: `The ${creature.name} knows ${counted(creature.spells, 'spell')}.` });
  }
  for (const key of ['attributes', 'stats'] as const) {
    if (figure[key]) faults.push({ key, message: `A monster with its own "${key}" needs "custom: true".` });
  }
  return faults;
}

export const figureSchema: z.ZodType<Figure> = shape.transform((figure, context) => {
  for (const { key, message } of faultsOf(figure))
    context.addIssue({ code: 'custom', path: key ? [key] : [], message });
  return figure;
});
