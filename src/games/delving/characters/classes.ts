import { must } from '../../../core/errors.ts';
import { maxBy } from '../../../core/lists.ts';
import { wordsOf } from '../../../core/names.ts';
import { clamp } from '../../../core/numbers.ts';
import { CLASS_TABLES, RACE_TABLES, type RaceTable } from '../data/classes.ts';
import {
  type Career,
  type ClassId,
  type Creature,
  type HitDice,
  levelOf,
  type Race,
  type Save,
  SAVES,
} from '../model/creature.ts';

const LAST_ROW = 12;
const rowOf = (level: number): number => clamp(level, 1, LAST_ROW) - 1;

export function raceOf({ kind }: Pick<Creature, 'kind'>): RaceTable | undefined {
  return Object.hasOwn(RACE_TABLES, kind) ? RACE_TABLES[kind as Race] : undefined;
}

export function xpFor(classId: ClassId, level: number): number {
  const { xp, xpBeyond } = CLASS_TABLES[classId];
  return must(xp[rowOf(level)]) + Math.max(0, level - LAST_ROW) * xpBeyond;
}

export function hitDiceFor(classId: ClassId, level: number): HitDice {
  const { hitDice, dieEvery } = CLASS_TABLES[classId];
  if (level <= LAST_ROW) return { ...must(hitDice[rowOf(level)]) };
  const [levels, from] = dieEvery;
  return { dice: must(hitDice[from - 1]).dice + Math.floor((level - from) / levels), plus: (level - from) % levels };
}

/** The better of a dual-classed character's. */
export function bestHitDice(careers: readonly Career[]): HitDice {
  const mean = ({ dice, plus }: HitDice): number => dice * 3.5 + plus;
  return maxBy(
    careers.map((career) => hitDiceFor(career.class, career.level)),
    mean,
  );
}

export function classSave(classId: ClassId, level: number, save: Save): number {
  return must(CLASS_TABLES[classId].saves[rowOf(level)]?.[SAVES.indexOf(save)]);
}

/** The best of its classes, with a dwarf's or halfling's four levels. One with no class saves as a fighter. */
export function saveNeeded(creature: Creature, save: Save): number {
  if (creature.careers.length === 0) return classSave('fighter', levelOf(creature), save);
  const extra = raceOf(creature)?.hardiness ?? 0;
  return Math.min(...creature.careers.map((career) => classSave(career.class, career.level + extra, save)));
}

/** Spells a day, from the 1st spell level up. Past the 12th level, each level adds one, working up from the lowest. */
export function spellSlots(classId: ClassId, level: number): number[] {
  const slots = (level > 0 && CLASS_TABLES[classId].spells?.[rowOf(level)]) || [];
  const extra = Math.max(0, level - LAST_ROW);
  return slots.map((count, index) => count + Math.floor((extra + slots.length - 1 - index) / slots.length));
}

/** "Elf fighter 2 / magic-user 3", or a monster's kind. */
export function titleOf({ careers, kind, alignment }: Pick<Creature, 'careers' | 'kind' | 'alignment'>): string {
  if (careers.length === 0) return wordsOf(kind);
  const named = (classId: ClassId): string =>
    classId === 'cleric' && alignment === 'chaotic' ? 'anti-cleric' : classId;
  const classes = careers.map((career) => `${named(career.class)} ${career.level}`).join(' / ');
  return kind === 'human' ? classes : `${kind} ${classes}`;
}
