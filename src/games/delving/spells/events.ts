import { type Actor, type Line, say, term, withDice } from '../../../core/story.ts';
import type { Narrators } from '../engine/chapter.ts';

export type MagicEvent =
  /** `from` is the item's name, as the party knows it. */
  | { type: 'cast'; who: Actor; spell: string; name: string; from?: string; target?: Actor }
  | { type: 'item-used'; who: Actor; verb: string; item: string; target?: Actor }
  /** What magic did, in words that follow `who`'s name, if there is a `who`. */
  | { type: 'marvel'; who?: Actor; text: string; faces?: readonly number[] }
  | { type: 'enchanted'; who: Actor; effect: string }
  | { type: 'cured'; who: Actor; hp: number; faces: readonly number[] }
  | { type: 'found-out'; who: Actor; was: string; is?: string; text?: string };

const at = (line: Line, lead: string, target?: Actor): Line => ({
  spans: [...line.spans, ...(target ? [lead, target] : []), '.'],
});

export const magicNarrators: Narrators<MagicEvent> = {
  cast: ({ who, spell, name, from, target }) =>
    at(say`${who} casts ${term(spell, name)}${from ? ` from the ${from.toLowerCase()}` : ''}`, ' on ', target),
  'item-used': ({ who, verb, item, target }) => at(say`${who} ${verb} the ${item.toLowerCase()}`, ' on ', target),
  marvel({ who, text, faces }) {
    const line = who ? say`${who} ${text}` : say`${text}`;
    return faces ? withDice(line, { faces, note: '' }) : line;
  },
  enchanted: ({ who, effect }) => say`${who}: ${effect.toLowerCase()}.`,
  cured: ({ who, hp, faces }) =>
    withDice(say`${who} regains ${hp} hit point${hp === 1 ? '' : 's'}.`, { faces, note: '' }),
  'found-out': ({ who, was, is, text }) =>
    say`${who} finds out what the ${was.toLowerCase()} is: ${is ?? 'nothing magical'}.${text ? ` ${text}` : ''}`,
};
