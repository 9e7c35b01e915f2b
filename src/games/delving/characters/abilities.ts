/** Tables 1.1 to 1.6. */
import { CLASS_TABLES } from '../data/classes.ts';
import type { Ability, ClassId, Creature } from '../model/creature.ts';
import { effectsOn } from '../model/effect.ts';

/** Reads a table given as each band's highest score and its value. */
function banded<Value>(...bands: [upTo: number, value: Value][]): (score: number) => Value {
  return (score) => ((bands.find(([upTo]) => score <= upTo) ?? bands.at(-1)) as [number, Value])[1];
}

export function abilityOf(creature: Creature, ability: Ability): number {
  let score = creature.abilities?.[ability] ?? 10;
  for (const active of effectsOn(creature)) score = active.hooks.ability?.(active, ability, score) ?? score;
  return score;
}

export const experiencePercent = banded([5, -20], [8, -10], [12, 0], [15, 5], [18, 10]);
export const strengthDamage = banded([14, 0], [18, 1]);
export const forcesDoorsOn = banded([6, 6], [18, 5]);
/** The most pounds at 12", 9", 6" and 3". */
export const loadLimits = banded([6, [50, 75, 100, 150]], [14, [75, 100, 150, 225]], [18, [100, 150, 200, 300]]);
export const initiativeBonus = banded([6, -1], [14, 0], [18, 1]);
export const missileBonus = banded([8, -1], [12, 0], [18, 1]);
export const hitPointsPerDie = banded([6, -1], [14, 0], [18, 1]);
export const shockSurvival = banded([6, 20], [8, 40], [9, 60], [10, 70], [11, 80], [12, 90], [18, 100]);
export const mostRetainers = banded([3, 1], [5, 2], [8, 3], [12, 4], [15, 6], [17, 8], [18, 10]);
export const loyaltyBonus = banded([3, -2], [5, -1], [12, 0], [15, 1], [17, 2], [18, 4]);
export const reactionBonus = banded([6, -1], [14, 0], [18, 1]);
/** Table 2.2. The two ends are certainties. */
export const loyaltyAdjustment = banded([3, -Infinity], [5, -2], [8, -1], [12, 0], [15, 1], [17, 2], [18, Infinity]);

/** The adjustment to experience earned in a class, with wisdom's help to the other prime requisites. */
export function experienceAdjustment({ abilities }: Pick<Creature, 'abilities'>, classId: ClassId): number {
  if (!abilities) return 0;
  const { prime } = CLASS_TABLES[classId];
  const help = prime === 'wisdom' ? 0 : Math.max(0, Math.floor((abilities.wisdom - 10) / 2));
  return experiencePercent(abilities[prime] + help);
}
