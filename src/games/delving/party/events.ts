import { type Actor, aside, say } from '../../../core/story.ts';
import { type EventsOf, narrators } from '../engine/define.ts';

export const partyNarrators = narrators({
  looted: ({ taken, left }: { taken: string; left: string }) =>
    say`The party takes ${taken}${left === 'nothing' ? '' : `, and leaves ${left}`}.`,
  'gear-handed': ({ who, what, to }: { who: Actor; what: string; to: Actor }) =>
    aside(say`${what} passes from ${who} to ${to}.`),
  'gear-dropped': ({ who, what }: { who: Actor; what: string }) => aside(say`${who} leaves behind: ${what}.`),
  'joined-party': ({ who, title }: { who: Actor; title: string }) => say`${who}, ${title}, joins the party.`,
  'left-party': ({ who, why }: { who: Actor; why: 'dismissed' | 'unpaid' | 'deserted' }) =>
    say`${who} ${{ dismissed: 'is sent away', unpaid: 'goes unpaid, and leaves', deserted: 'slips away' }[why]}.`,
  'went-hungry': ({ days }: { days: number }) =>
    say`There is not enough to eat${days > 3 ? ', and hunger is taking its toll' : ''}.`,
  'rations-spoiled': () => aside(say`The fresh rations have spoiled in the damp.`),
});

export type PartyEvent = EventsOf<typeof partyNarrators>;
