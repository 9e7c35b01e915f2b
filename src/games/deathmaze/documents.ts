/** Adventurers and monsters as a file or a roster writes them. */
import { z } from 'zod';
import { sumBy } from '../../core/lists.ts';
import type { FigureDocument } from '../../core/module.ts';
import { figureFields } from '../../core/scenario.ts';
import { fields, oneOf, wholeNumber } from '../../core/schema.ts';
import { counted } from '../../core/words.ts';
import { type Weapon, WEAPONS, weaponSchema } from './charts.ts';
import type { Adventurer, MonsterEntry } from './state.ts';

export const STARTING_WOUND_POINTS = { least: 5, most: 7 };
const MOST_SKILL = 20;

const skills = fields(Object.fromEntries(WEAPONS.map((weapon) => [weapon, wholeNumber(0, MOST_SKILL).optional()])));

const written = fields({
  ...figureFields,
  monster: z.string().optional(),
  woundPoints: wholeNumber(1, 999).optional(),
  /** An evil hero's skill, in place of the die. */
  skill: wholeNumber(0, MOST_SKILL).optional(),
  class: oneOf('class', ['hero', 'thief']).optional(),
  weapons: z
    .array(weaponSchema)
    .min(1, 'An adventurer needs a weapon.')
    .max(2, 'An adventurer carries two weapons at most.')
    .optional(),
  /** The weapons' magical bonuses, in the same order. */
  magic: z.array(wholeNumber(0, 9)).max(2).optional(),
  skills: skills.optional(),
  experience: wholeNumber(0, 1_000_000).optional(),
  advances: wholeNumber(0, 1000).optional(),
  bezants: wholeNumber(0, 100_000_000).optional(),
  custom: z.boolean().optional(),
});

export type DeathmazeFigure = z.output<typeof written>;

const ADVENTURER_KEYS = ['class', 'weapons', 'magic', 'skills', 'experience', 'advances', 'bezants'] as const;

/** The points of skill, and of wound points above a beginner's, that an adventurer may still add for nothing. */
export function pointsLeft({ woundPoints = 0, skills: known = {}, advances = 0 }: DeathmazeFigure): number {
  const skill = sumBy(Object.values(known), (points) => points ?? 0);
  return 1 + advances - skill - Math.max(0, woundPoints - STARTING_WOUND_POINTS.most);
}

function adventurerFaults(figure: DeathmazeFigure): [key: string, message: string][] {
  const { woundPoints, weapons, advances = 0, custom } = figure;
  const { least, most } = STARTING_WOUND_POINTS;
  const faults: [string, string][] = [];
  if (woundPoints === undefined) faults.push(['woundPoints', 'An adventurer needs "woundPoints".']);
  if (!weapons) faults.push(['weapons', 'An adventurer needs "weapons", and a monster needs "monster".']);
  if (figure.skill !== undefined) faults.push(['skill', 'An adventurer has "skills", such as { sword: 1 }.']);
  if (custom || woundPoints === undefined) return faults;
  if (woundPoints < least || woundPoints > most + advances) {
    faults.push(['woundPoints', `An adventurer starts with ${least} to ${most} wound points, not ${woundPoints}.`]);
  } else if (pointsLeft(figure) < 0) {
    const excess = counted(-pointsLeft(figure), 'point');
    faults.push(['skills', `An adventurer starts with +1 in one weapon, and this one has ${excess} too many.`]);
  }
  return faults;
}

export const figureSchema: z.ZodType<DeathmazeFigure> = written.superRefine((figure, context) => {
  const misplaced = ADVENTURER_KEYS.filter((key) => figure[key] !== undefined);
  const faults = figure.monster
    ? misplaced.map((key) => [key, `A monster cannot have "${key}".`])
    : adventurerFaults(figure);
  for (const [key = '', message] of faults) context.addIssue({ code: 'custom', path: [key], message });
});

export function adventurerFrom(figure: DeathmazeFigure, id: string, entry: number | null): Adventurer {
  return {
    id,
    name: figure.name ?? 'Adventurer',
    entry,
    woundPoints: figure.woundPoints ?? STARTING_WOUND_POINTS.least,
    wounds: 0,
    thief: figure.class === 'thief',
    custom: figure.custom ?? false,
    arms: (figure.weapons ?? []).map((weapon, slot) => ({ weapon, bonus: figure.magic?.[slot] ?? 0 })),
    skills: (figure.skills ?? {}) as Partial<Record<Weapon, number>>,
    experience: figure.experience ?? 0,
    advances: figure.advances ?? 0,
    bezants: figure.bezants ?? 0,
    earned: 0,
    found: 0,
  };
}

export function monsterEntry(
  { monster = '', name, woundPoints, skill }: DeathmazeFigure,
  entry?: number,
): MonsterEntry {
  return { monster, name, woundPoints, skill, entry };
}

export function documentOf(adventurer: Adventurer): FigureDocument {
  const { name, thief, woundPoints, arms, experience, advances, bezants, custom } = adventurer;
  return {
    name,
    class: thief ? 'thief' : 'hero',
    woundPoints,
    weapons: arms.map(({ weapon }) => weapon),
    ...(arms.some(({ bonus }) => bonus > 0) && { magic: arms.map(({ bonus }) => bonus) }),
    skills: adventurer.skills,
    experience,
    advances,
    bezants,
    ...(custom && { custom }),
  };
}
