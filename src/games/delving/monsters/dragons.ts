/** Tables 3.2 to 3.9. */
import { wordsOf } from '../../../core/names.ts';
import { capitalized } from '../../../core/words.ts';
import type { Element } from '../combat/hooks.ts';
import { readHitDice, type Species, trait } from './species.ts';

export const DRAGON_AGES = ['hatchling', 'young', 'adult', 'mature', 'old', 'ancient'] as const;
export const DRAGON_COLORS = ['white', 'black', 'green', 'blue', 'red', 'golden'] as const;
export type DragonColor = (typeof DRAGON_COLORS)[number];

interface DragonType {
  /** Percentages. */
  readonly speaks: number;
  readonly casts: number;
  readonly shape: 'cone' | 'line';
  readonly element: Element;
  /** By age. */
  readonly hitDice: string;
  readonly damage: string;
}

// prettier-ignore
export const DRAGON_TYPES: Readonly<Record<DragonColor, DragonType>> = {
  white:  { speaks: 20,  casts: 0,   shape: 'cone', element: 'cold',      hitDice: '2−1 3 5 7 9 11',     damage: '1-6 1-6 1-6 1-6 3-8 2-12' },
  black:  { speaks: 40,  casts: 10,  shape: 'line', element: 'acid',      hitDice: '2 4 6 8 10 12',      damage: '1-6 1-6 1-6 3-8 3-8 2-12' },
  green:  { speaks: 60,  casts: 10,  shape: 'cone', element: 'poison',    hitDice: '2+1 5 7 9 11 13',    damage: '1-6 1-6 1-6 3-8 2-12 2-12' },
  blue:   { speaks: 80,  casts: 10,  shape: 'line', element: 'lightning', hitDice: '2+2 5+2 8 10 12 14', damage: '1-6 1-6 1-6 3-8 2-12 2-12' },
  red:    { speaks: 100, casts: 10,  shape: 'cone', element: 'fire',      hitDice: '2+3 4 7 10 13 16',   damage: '1-6 1-6 3-8 3-8 2-12 3-18' },
  golden: { speaks: 100, casts: 100, shape: 'cone', element: 'sound',     hitDice: '2−1 3 6 9 12 15',    damage: '1-6 1-6 1-6 3-8 2-12 3-18' },
};

const ARMOR_CLASS = [5, 4, 4, 3, 3, 2];
const FLYING = [12, 18, 24, 24, 24, 24];
/** In inches. A line is twice as long. */
const CONE = [1.5, 3, 6, 9, 9, 9];
const ADULT = 2;
const OLD = 4;

/** An adult is plain `red-dragon`. */
export function dragonId(color: DragonColor, age: number): string {
  return age === ADULT ? `${color}-dragon` : `${DRAGON_AGES[age]}-${color}-dragon`;
}

/** The age counts from 0, a hatchling. */
export function dragonOf(id: string): { color: DragonColor; age: number } | undefined {
  const words = id.split('-');
  const color = DRAGON_COLORS.find((each) => each === words.at(-2));
  if (!color || words.at(-1) !== 'dragon') return undefined;
  return { color, age: words.length === 2 ? ADULT : DRAGON_AGES.findIndex((age) => age === words[0]) };
}

function dragon(color: DragonColor, age: number): Species {
  const { shape, element, hitDice, damage } = DRAGON_TYPES[color];
  const inches = (CONE[age] ?? 0) * (shape === 'line' ? 2 : 1);
  const id = dragonId(color, age);
  return {
    id,
    name: capitalized(wordsOf(id)),
    appearing: '1-4',
    inLair: '1-4',
    armorClass: ARMOR_CLASS[age] ?? 0,
    moves: [age === 0 ? 6 : 9, FLYING[age] ?? 0],
    ...readHitDice(hitDice.split(' ')[age] ?? ''),
    lairNearby: 60,
    ...(age > 0 && { treasureType: 'H' }),
    alignments: [color === 'golden' ? 'lawful' : 'chaotic'],
    damage: damage.split(' ')[age] ?? '',
    types: [
      'dragon',
      'reptile',
      'flier',
      ...(age > 0 ? ['large'] : []),
      ...(/fire|cold/.test(element) ? [element] : []),
    ],
    traits: [
      trait('breath-weapon', { element, shape, inches }),
      ...(color === 'golden' ? [trait('spell-hardy'), trait('unsubduable')] : [trait(`proof-against-${element}`)]),
      trait('keen-senses'),
      ...(age >= ADULT ? [trait('missile-proof'), trait('fearless'), trait('vengeful')] : []),
      ...(age >= OLD ? [trait('fearsome')] : []),
    ],
  };
}

export const DRAGONS: readonly Species[] = DRAGON_COLORS.flatMap((color) =>
  DRAGON_AGES.map((_, age) => dragon(color, age)),
);
