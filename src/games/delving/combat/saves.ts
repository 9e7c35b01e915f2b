import { sumOf } from '../../../core/modifiers.ts';
import { saveNeeded } from '../characters/classes.ts';
import type { Creature } from '../model/creature.ts';
import { effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import type { Peril } from './hooks.ts';

/** Throws a saving throw, in a battle or out of one. True if the worst is avoided. */
export function savingThrow({ play }: Game, creature: Creature, peril: Peril): boolean {
  const bonuses = effectsOn(creature).flatMap((active) => active.hooks.saveBonus?.(active, peril) ?? []);
  const { total } = play.dice.roll(1, 20, { why: `to save versus ${peril.save}`, by: creature.side, wants: 'high' });
  return total + sumOf([...bonuses, ...(peril.modifiers ?? [])]) >= saveNeeded(creature, peril.save);
}
