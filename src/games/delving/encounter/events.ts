import type { Modifier } from '../../../core/modifiers.ts';
import { type Actor, aside, heading, say, term, withDice } from '../../../core/story.ts';
import { capitalized, signed } from '../../../core/words.ts';
import { type EventsOf, narrators } from '../engine/define.ts';
import { amount } from '../party/haul.ts';
import type { Reaction } from './state.ts';

const MOODS: Readonly<Record<Reaction, string>> = {
  hostile: 'They mean to attack.',
  negative: 'They want the party gone.',
  uncertain: 'They hang back, and wait to see what the party does.',
  positive: 'They seem well disposed.',
  enthusiastic: 'They are delighted at the company.',
};

const CHASES = {
  unchased: 'The party gets away, and nothing follows.',
  sheltered: 'The party bars itself in, and leaves the raiders to the garrison.',
  food: 'The pursuers stop for the food.',
  treasure: 'The pursuers stop for the treasure.',
  oil: 'The pursuers will not cross the burning oil.',
  corner: 'The party ducks round a corner, and the pursuit falters.',
  outrun: 'The pursuers are left behind.',
  caught: 'The party is run down, and must turn and fight.',
  chased: 'The pursuers keep coming.',
};
export type Chase = keyof typeof CHASES;

export const encounterNarrators = narrators({
  met: ({ name, feet, doing }: { name: string; feet: number; doing?: string }) =>
    heading(`${capitalized(name)}${doing ? `, ${doing}` : ''}, ${feet} feet away`),
  'taken-unawares': ({ party, foes }: { party: boolean; foes: boolean }) => {
    const who = party ? 'The party is' : 'They are';
    return say`${party && foes ? 'Both sides are' : who} ${term('surprise', 'surprised')}.`;
  },
  encircled: () => say`They are on every side. The party is ${term('encirclement', 'encircled')}!`,
  'reaction-thrown': ({ faces, modifiers }: { faces: readonly number[]; modifiers: readonly Modifier[] }) =>
    aside(
      withDice(say`The referee throws for their ${term('reaction', 'reaction')}.`, {
        faces,
        note: modifiers.map(({ label, value }) => `${label} ${signed(value)}`).join(', '),
      }),
    ),
  'mood-shown': ({ reaction }: { reaction: Reaction }) => say`${MOODS[reaction]}`,
  hailed: ({ who, tongue }: { who: Actor; tongue?: string }) =>
    tongue
      ? say`${who} hails them in the ${tongue} tongue.`
      : say`${who} finds no tongue in common, and makes do with signs.`,
  'gift-made': ({ gold }: { gold: number }) =>
    gold > 0 ? say`The party offers ${amount(gold)} gp.` : say`The party tosses them food.`,
  'offer-refused': ({ who, wavers }: { who: Actor; wavers: boolean }) =>
    say`${who} ${wavers ? 'wavers, and might serve for more' : 'will not serve'}.`,
  parted: () => say`The party goes its way without a blow struck.`,
  chase: ({ how, feet }: { how: Chase; feet?: number }) =>
    say`${CHASES[how]}${how === 'chased' && feet !== undefined ? ` They are ${feet} feet behind.` : ''}`,
  'foes-overcome': ({ xp }: { xp: number }) =>
    say`That is worth ${amount(xp)} ${term('experience', 'experience')}, once the party is home.`,
  'captives-judged': ({ fate }: { fate: 'release' | 'slay' | 'take' }) =>
    say`The captives are ${{ release: 'let go', slay: 'put to the sword', take: 'roped together and brought along' }[fate]}.`,
  'wounds-bound': ({ who, hp }: { who: Actor; hp: number }) => aside(say`${who}’s wounds are bound, restoring ${hp}.`),
  'came-round': ({ who }: { who: Actor }) => say`${who} comes round, with 1 hit point.`,
});

export type EncounterEvent = EventsOf<typeof encounterNarrators>;
