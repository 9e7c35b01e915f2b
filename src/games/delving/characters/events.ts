import { type Actor, aside, say, withDice } from '../../../core/story.ts';
import { counted, signed } from '../../../core/words.ts';
import type { Narrators } from '../engine/chapter.ts';

export type CharacterEvent =
  | { type: 'wore-off'; who: Actor; name: string }
  | { type: 'out-cold'; who: Actor }
  | { type: 'experience'; who: Actor; xp: number; adjustment: number }
  | { type: 'level-gained'; who: Actor; title: string; hp: number }
  | { type: 'level-lost'; who: Actor }
  | { type: 'shock'; who: Actor; face: number; needed: number };

export const characterNarrators: Narrators<CharacterEvent> = {
  'wore-off': ({ who, name }) => aside(say`${who}: “${name}” wears off.`),
  'out-cold': ({ who }) => say`${who} falls senseless, at death’s door.`,
  experience: ({ who, xp, adjustment }) =>
    say`${who} earns ${xp} experience${adjustment === 0 ? '' : ` (${signed(adjustment)}% for abilities)`}.`,
  'level-gained': ({ who, title, hp }) => say`${who} rises to ${title}, and gains ${counted(hp, 'hit point')}.`,
  'level-lost': ({ who }) => say`${who} is drained of a level.`,
  shock: ({ who, face, needed }) =>
    withDice(say`${who} ${face <= needed ? 'survives' : 'does not survive'} the shock.`, {
      faces: [face],
      note: `needed ${needed} or less`,
    }),
};
