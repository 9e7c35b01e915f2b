import type { Modifier } from '../../../core/modifiers.ts';
import type { Creature } from '../model/creature.ts';
import { type Active, effectsOn } from '../model/effect.ts';

/** A modifier that counts, but whose cause the party has not found out. */
export interface Adjustment extends Modifier {
  readonly hidden?: boolean;
}

/** Collects what a creature's effects add to a roll. */
export function fromEffects(creature: Creature, ask: (active: Active) => Modifier | undefined): Adjustment[] {
  const found: Adjustment[] = [];
  for (const active of effectsOn(creature)) {
    const modifier = ask(active);
    if (!modifier) continue;
    const hidden = active.effect.secret || (active.item && !active.item.known);
    found.push(hidden ? { ...modifier, hidden: true } : modifier);
  }
  return found;
}

/** Those that an event may name. */
export function shown(modifiers: readonly Adjustment[]): Modifier[] {
  return modifiers.filter(({ hidden, value }) => !hidden && value !== 0);
}

/** A modifier if the condition holds, as a hook gives it. */
export function when(condition: unknown, label: string, value: number): Modifier | undefined {
  return condition && value !== 0 ? { label, value } : undefined;
}

export function present(...modifiers: (Modifier | undefined)[]): Modifier[] {
  return modifiers.filter((modifier) => modifier !== undefined);
}
