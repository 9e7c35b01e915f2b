import { say } from '../../../core/story.ts';
import type { Narrators } from '../engine/chapter.ts';
import type { CombatEvent } from './events.ts';

export const combatNarrators: Narrators<CombatEvent> = {
  harmed: ({ who, damage }) => say`${who} takes ${damage} damage.`,
  slain: ({ who, cause }) => say`${who} is slain by ${cause}.`,
};
