/** How the tactician weighs a power: roughly, in hit points won. */
import { sumBy } from '../../../core/lists.ts';
import { around, fieldOf } from '../combat/field.ts';
import { isImmune } from '../combat/harm.ts';
import type { Element } from '../combat/hooks.ts';
import { saveTarget } from '../combat/saves.ts';
import type { Creature, Save } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import type { Prospect } from './power.ts';

/** What it is worth to be rid of a creature. */
export function menaceOf(creature: Creature): number {
  return canAct(creature) ? creature.hp + 3 * creature.hitDice.dice : 0;
}

export function totalMenace(creatures: readonly Creature[]): number {
  return sumBy(creatures, menaceOf);
}

export function failChance(creature: Creature, save: Save, penalty = 0): number {
  return Math.min(1, (saveTarget(creature, save) + penalty - 1) / 20);
}

/** Harm to a friend counts double, and against. */
function gain({ user }: Prospect, victims: readonly Creature[], each: (victim: Creature) => number): number {
  return sumBy(
    victims,
    (victim) => (isImmune(victim, 'magic') ? 0 : each(victim)) * (victim.side === user.side ? -2 : 1),
  );
}

interface Reach {
  readonly count?: number;
  readonly save?: Save;
  readonly sort?: string;
  readonly indiscriminate?: boolean;
  affects?(creature: Creature): boolean;
}

/** For a power that puts creatures out of the fight. */
export function disabling({
  count = 1,
  save,
  sort = 'magic',
  indiscriminate = false,
  affects = () => true,
}: Reach): (prospect: Prospect) => number {
  return (prospect) => {
    const victims = around(fieldOf(prospect.view), prospect.target, { friendly: indiscriminate }).filter(affects);
    return gain(prospect, victims.slice(0, count), (victim) =>
      isImmune(victim, sort) ? 0 : menaceOf(victim) * (save ? failChance(victim, save) : 1),
    );
  };
}

export function damaging(prospect: Prospect, victims: readonly Creature[], dice: number, element: Element): number {
  return gain(prospect, victims, (victim) => {
    if (isImmune(victim, element)) return 0;
    return dice * 3 >= victim.hp ? menaceOf(victim) : dice * 3;
  });
}

/** In battle, a cure is for one who is down or nearly so. */
export function curing(mean: number): (prospect: Prospect) => number {
  return ({ target }) => {
    if (target.hp * 3 > target.maxHp || target.role === 'thrall') return 0;
    return Math.min(mean, target.maxHp - target.hp) * 2 + 4;
  };
}

/** A blessing is worth a share of the fight, once. */
export function boosting(share: number, name: string): (prospect: Prospect) => number {
  return ({ user, target, foes }) =>
    target !== user || user.conditions.some(({ id }) => id.endsWith(name)) ? 0 : share * totalMenace(foes);
}
