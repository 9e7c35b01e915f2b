/** The states that fighting itself leaves a creature in. */
import type { Creature } from '../model/creature.ts';
import { addCondition, type Hooks } from '../model/effect.ts';
import type { Game } from '../state.ts';

/** The present turn counts as the first. */
export function stun(creature: Creature, turns: number): void {
  addCondition(creature, { id: 'stunned', minutes: turns });
}

/** The minutes for which a condition must last to cost a creature exactly one action. */
export function oneAction({ state }: Game, { id }: Creature): number {
  return state.battle?.turn?.queue?.includes(id) ? 1 : 2;
}

const captive = (name: string): Hooks => ({ name, flags: ['helpless', 'battle-only'] });

export const COMBAT_CONDITIONS: Readonly<Record<string, Hooks>> = {
  subdued: captive('Subdued'),
  surrendered: captive('Surrendered'),
  pinned: captive('Pinned'),
  routed: { name: 'Fled the fight', flags: ['helpless', 'out-of-reach', 'routed', 'battle-only'] },
  stunned: { name: 'Stunned', flags: ['helpless', 'brief', 'battle-only'] },
  'thrown-back': { name: 'Thrown back', flags: ['thrown-back', 'battle-only'] },
  'fallen-back': { name: 'Keeping back', flags: ['fallen-back', 'battle-only'] },
  wavering: { name: 'Wavering', flags: ['wavering', 'battle-only'] },
  impetuous: { name: 'Impetuous', flags: ['impetuous', 'battle-only'] },
  'shows-mirror': { name: 'Holding up a mirror', flags: ['reflects-gaze', 'wards-vampires', 'battle-only'] },
  'shows-ward': { name: 'Holding up a ward', flags: ['wards-vampires', 'battle-only'] },
  'defied-cleric': { name: 'Has defied a cleric' },
  'powers-used': { name: 'Has used its powers' },
};
