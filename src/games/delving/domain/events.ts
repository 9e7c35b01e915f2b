import { type Actor, aside, say, withDice } from '../../../core/story.ts';
import { counted, signed } from '../../../core/words.ts';
import { type EventsOf, narrators } from '../engine/define.ts';
import { amount } from '../party/haul.ts';

export const domainNarrators = narrators({
  'ledger-entry': ({ what, gold }: { what: string; gold: number }) =>
    aside(say`${what}: ${amount(Math.abs(gold))} gp ${gold < 0 ? 'paid' : 'received'}.`),
  'work-begun': ({ who, what, days }: { who: Actor; what: string; days: number }) =>
    say`${who} sets to work on ${what}, which will take ${counted(days, 'day')}.`,
  'work-ended': ({ who, what, done }: { who: Actor; what: string; done: boolean }) =>
    say`${who} ${done ? 'has finished' : 'gives up'} ${what}.`,
  'specialist-left': ({ who, unpaid }: { who: Actor; unpaid: boolean }) =>
    say`${who} ${unpaid ? 'cannot be paid, and leaves' : 'is paid off'}.`,
  'building-ordered': ({ what, holding, days }: { what: string; holding: string; days: number }) =>
    say`Work begins at ${holding} on ${what}. It should stand in ${counted(days, 'day')}.`,
  'garrison-changed': ({ holding, troop, count }: { holding: string; troop: string; count: number }) =>
    aside(say`${holding} ${count > 0 ? 'takes on' : 'pays off'} ${Math.abs(count)} × ${troop}.`),
  petitioned: (event: { who: Actor; granted: boolean; faces: readonly number[]; bonus: number }) =>
    withDice(say`The ruler ${event.granted ? 'gives' : 'refuses'} ${event.who} leave to build.`, {
      faces: event.faces,
      note: `${signed(event.bonus)}, needed 9`,
    }),
  'engine-shot': ({ engine, at }: { engine: string; at: Actor }) => say`The ${engine} finds ${at}.`,
  collected: ({ who, what }: { who: Actor; what: string }) => aside(say`${who} takes from the store: ${what}.`),
});

export type DomainEvent = EventsOf<typeof domainNarrators>;
