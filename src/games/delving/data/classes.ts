/** Tables 1.7 to 1.13. */
import type { Ability, ClassId, HitDice, Race } from '../model/creature.ts';

export interface ClassTable {
  readonly prime: Ability;
  /** Each by level, from the 1st to the 12th. Saves are in the order of `SAVES`. */
  readonly xp: readonly number[];
  readonly hitDice: readonly HitDice[];
  readonly saves: readonly (readonly number[])[];
  readonly spells?: readonly (readonly number[])[];
  readonly xpBeyond: number;
  /** Past the 12th level, a hit die comes every so many levels, counted from this one. */
  readonly dieEvery: readonly [levels: number, from: number];
}

const table = (text: string): number[][] => text.split(',').map((row) => row.split(' ').filter(Boolean).map(Number));

function hitDice(text: string): HitDice[] {
  return text.split(' ').map((entry) => {
    const [dice = 1, plus = 0] = entry.split('+').map(Number);
    return { dice, plus };
  });
}

/** Each row is the level that it starts at, then the five throws. */
function saves(text: string): number[][] {
  const bands = table(text);
  return Array.from({ length: 12 }, (_, index) => bands.findLast(([from = 1]) => from <= index + 1)?.slice(1) ?? []);
}

export const CLASS_TABLES: Readonly<Record<ClassId, ClassTable>> = {
  fighter: {
    prime: 'strength',
    xp: [0, 2000, 4000, 8000, 16_000, 32_000, 65_000, 130_000, 240_000, 360_000, 480_000, 600_000],
    hitDice: hitDice('1+2 2+1 3 4 5 6 7 8+1 9+2 10 10+2 11'),
    saves: saves(
      '1 12 13 14 15 16, 3 10 11 12 15 14, 4 10 11 12 12 14, 6 8 9 10 12 12, 8 8 9 10 9 12, 9 6 7 8 9 10, 12 4 5 6 6 8',
    ),
    xpBeyond: 240_000,
    dieEvery: [2, 12],
  },
  cleric: {
    prime: 'wisdom',
    xp: [0, 1500, 3000, 6000, 12_000, 25_000, 50_000, 90_000, 160_000, 240_000, 320_000, 400_000],
    hitDice: hitDice('1 2 2+1 3 4 5 5+1 6 7 7+1 7+2 8'),
    saves: saves(
      '1 11 12 14 16 15, 2 10 11 13 15 14, 4 9 10 12 14 13, 6 8 9 11 13 12, 8 7 8 10 12 11, 10 6 7 9 11 10, 12 5 6 8 10 9',
    ),
    spells: table(', 1, 2, 2 1, 2 2, 2 2 1, 2 2 1 1, 2 2 2 1 1, 3 3 2 2 1, 3 3 3 2 2, 4 4 3 3 2, 4 4 4 3 3'),
    xpBeyond: 160_000,
    dieEvery: [3, 12],
  },
  'magic-user': {
    prime: 'intelligence',
    xp: [0, 2500, 5000, 10_000, 20_000, 35_000, 60_000, 100_000, 200_000, 300_000, 400_000, 500_000],
    hitDice: hitDice('1 1+1 2 3 3+1 4 5 5+1 6 7 7+1 7+2'),
    saves: saves(
      '1 13 14 13 16 15, 2 12 13 12 15 15, 4 11 12 11 14 12, 6 10 11 10 13 12, 8 9 10 9 12 9, 10 8 9 8 11 9, 12 7 8 7 10 6',
    ),
    spells: table('1, 2, 3 1, 4 2, 4 2 1, 4 3 2, 4 3 2 1, 4 3 3 2, 4 4 3 2 1, 4 4 3 3 2, 4 4 4 3 2 1, 4 4 4 3 3 2'),
    xpBeyond: 200_000,
    dieEvery: [4, 10],
  },
  thief: {
    prime: 'dexterity',
    xp: [0, 1250, 2500, 5000, 10_000, 20_000, 40_000, 70_000, 120_000, 180_000, 240_000, 300_000],
    hitDice: hitDice('1 1+1 2 2+2 3+1 4 4+1 5 5+1 6 6+1 7'),
    saves: saves(
      '1 13 14 13 15 16, 2 12 14 12 14 15, 4 11 11 11 13 14, 6 10 11 10 12 13, 8 9 8 9 11 12, 10 8 8 8 10 11, 12 7 5 7 9 10',
    ),
    xpBeyond: 120_000,
    dieEvery: [4, 12],
  },
};

export const HIGHEST_LEVEL = 36;

export interface RaceTable {
  /** The highest level in each class that is open to it. */
  readonly limits: Readonly<Partial<Record<ClassId, number>>>;
  readonly languages: readonly string[];
  /** Levels added for saving throws. */
  readonly hardiness: number;
}

export const RACE_TABLES: Readonly<Record<Race, RaceTable>> = {
  human: {
    limits: { fighter: HIGHEST_LEVEL, cleric: HIGHEST_LEVEL, 'magic-user': HIGHEST_LEVEL, thief: HIGHEST_LEVEL },
    languages: [],
    hardiness: 0,
  },
  elf: {
    limits: { fighter: 4, 'magic-user': 8, thief: HIGHEST_LEVEL },
    languages: ['elf', 'gnoll', 'hobgoblin', 'orc'],
    hardiness: 0,
  },
  dwarf: {
    limits: { fighter: 6, thief: HIGHEST_LEVEL },
    languages: ['dwarf', 'gnome', 'goblin', 'kobold'],
    hardiness: 4,
  },
  halfling: { limits: { fighter: 4, thief: HIGHEST_LEVEL }, languages: [], hardiness: 4 },
};
