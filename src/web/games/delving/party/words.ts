import { capitalized } from '../../../../core/words.ts';
import { type Creature, hooksOf, isAlive, statureOf, titleOf } from '../../../../games/delving/index.ts';

/** "Dead", "Asleep, cursed", or nothing. */
export function conditionText(creature: Creature): string {
  if (!isAlive(creature)) return capitalized(creature.status);
  return [...new Set(creature.conditions.flatMap((each) => hooksOf(each)?.name || []))].join(', ');
}

export function callingText(creature: Creature): string {
  const title = capitalized(titleOf(creature).replaceAll(/(?<!magic|anti)-/gi, ' '));
  if (creature.guessed && creature.careers.length > 0)
    return `${title.replaceAll(/ \d+/g, '')}, ${statureOf(creature)} type`;
  return creature.role === 'hero' || creature.role === 'monster' ? title : `${title}, ${creature.role}`;
}

export function choicesFrom<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: capitalized(value) }));
}

export function namesOf(creatures: readonly Creature[]): { value: string; label: string }[] {
  return creatures.map((creature) => ({
    value: creature.id,
    label: `${creature.name} (${callingText(creature).toLowerCase()})`,
  }));
}
