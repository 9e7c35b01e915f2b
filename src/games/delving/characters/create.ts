import type { Dice } from '../../../core/dice/dice.ts';
import { RACE_TABLES } from '../data/classes.ts';
import {
  ABILITIES,
  type Abilities,
  type Alignment,
  type Career,
  type ClassId,
  type Creature,
  type HitDice,
  newCreature,
  type Race,
} from '../model/creature.ts';
import { hitPointsPerDie } from './abilities.ts';
import { bestHitDice, xpFor } from './classes.ts';

export interface CharacterPlan {
  readonly name: string;
  readonly race: Race;
  readonly alignment: Alignment;
  readonly careers: readonly Pick<Career, 'class' | 'level'>[];
  readonly abilities: Abilities;
  /** Rolled if absent. */
  readonly hp?: number;
}

/** The tongues that a clever character picks up, most useful first. */
const TONGUES = [
  'goblin',
  'orc',
  'kobold',
  'hobgoblin',
  'gnoll',
  'dragon',
  'ogre',
  'lizardman',
  'giant',
  'elf',
  'dwarf',
  'gnome',
];

export function rollAbilities(dice: Dice): Abilities {
  return Object.fromEntries(
    ABILITIES.map((name) => [name, dice.roll(3, 6, { why: `for ${name}` }).total]),
  ) as Abilities;
}

export function rollHitPoints(dice: Dice, hitDice: HitDice, constitution: number): number {
  let total = hitDice.plus;
  for (let die = 0; die < hitDice.dice; die++) {
    total += Math.max(1, dice.roll(1, 6, { why: 'for hit points' }).total + hitPointsPerDie(constitution));
  }
  return total;
}

/** Why nobody can be of this race, class and alignment, if that is so. */
export function callingRefusal(race: Race, classId: ClassId, alignment: Alignment, level = 1): string | undefined {
  const limit = RACE_TABLES[race].limits[classId];
  if (limit === undefined) return `No ${race} can be a ${classId}.`;
  if (level > limit) return `No ${race} can pass level ${limit} as a ${classId}.`;
  if (classId === 'cleric' && alignment === 'neutral') return 'A cleric must be lawful or chaotic.';
  return classId === 'thief' && alignment === 'lawful' ? 'A thief cannot be lawful.' : undefined;
}

export function usualAlignment(classId: ClassId): Alignment {
  return classId === 'thief' || classId === 'magic-user' ? 'neutral' : 'lawful';
}

/** A character with nothing in its pack and no spells, on the referee's side until it is enlisted. */
export function makeCharacter(dice: Dice, { name, race, alignment, abilities, ...plan }: CharacterPlan): Creature {
  const careers = plan.careers.map((career) => ({ ...career, xp: xpFor(career.class, career.level) }));
  const hitDice = bestHitDice(careers);
  const native = ['common', alignment, ...RACE_TABLES[race].languages];
  const learned = TONGUES.filter((tongue) => !native.includes(tongue)).slice(
    0,
    Math.max(0, abilities.intelligence - 10),
  );
  return newCreature({
    name,
    kind: race,
    types: ['man-type'],
    alignment,
    languages: [...native, ...learned],
    abilities: { ...abilities },
    careers,
    hitDice,
    maxHp: plan.hp ?? rollHitPoints(dice, hitDice, abilities.constitution),
  });
}
