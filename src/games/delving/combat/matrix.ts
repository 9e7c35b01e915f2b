/** Tables 1.21 and 2.9, the attack matrices. Each row is one better than the last, from 11 against armor class 9. */
import { type ClassId, type Creature, type HitDice, levelIn, levelOf } from '../model/creature.ts';
import { has } from '../model/effect.ts';

/** The least level for each row. */
const CLERICS = [1, 2, 4, 6, 8, 10, 12, 13, 14, 16, 18, 20, 22, 24, 26, 27];
const ROWS: Readonly<Record<ClassId, readonly number[]>> = {
  'magic-user': [1, 3, 5, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 29, 31, 33],
  cleric: CLERICS,
  thief: CLERICS,
  fighter: [0, 1, 3, 4, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20],
};
/** The least hit dice for each row, with "1+" as 1.5. */
const MONSTER_ROWS = [0, 1.5, 2, 3, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20];

export function classRow(classId: ClassId, level: number): number {
  return ROWS[classId].findLastIndex((least) => least <= level);
}

export function monsterRow({ dice, plus }: HitDice): number {
  const size = dice === 1 && plus > 0 ? 1.5 : dice;
  return MONSTER_ROWS.findLastIndex((least) => least <= size);
}

/** Several rolls against normal-types are each thrown as a 1st-level fighter, or as a monster of one die. */
export function rowOf(attacker: Creature, multiple: boolean): number {
  if (has(attacker, 'attacks-as-fighter')) return classRow('fighter', multiple ? 1 : levelOf(attacker));
  if (attacker.careers.length === 0) return multiple ? 0 : monsterRow(attacker.hitDice);
  if (multiple) return classRow('fighter', 1);
  return Math.max(...attacker.careers.map((career) => classRow(career.class, career.level)));
}

export function neededToHit(row: number, armorClass: number): number {
  return Math.max(2, 20 - row - armorClass);
}

/** Fighters and monsters throw one roll for each whole hit die against normal-types. */
export function rollsAgainstNormals(attacker: Creature): number {
  const qualifies = attacker.careers.length === 0 || levelIn(attacker, 'fighter') > 0;
  return qualifies ? Math.max(1, Math.floor(attacker.hitDice.dice)) : 1;
}
