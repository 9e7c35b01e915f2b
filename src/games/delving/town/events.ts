import { type Actor, aside, heading, say, withDice } from '../../../core/story.ts';
import { counted, signed, withArticle } from '../../../core/words.ts';
import type { Reaction } from '../encounter/state.ts';
import { type EventsOf, narrators } from '../engine/define.ts';
import { dateText } from '../model/calendar.ts';
import { amount } from '../party/haul.ts';

const ANSWERS: Readonly<Record<Reaction, string>> = {
  hostile: 'is insulted by',
  negative: 'turns down',
  uncertain: 'wavers over',
  positive: 'accepts',
  enthusiastic: 'jumps at',
};

const someOf = (what: string): string =>
  /×|armor|oil|water|wine/i.test(what) ? what.toLowerCase() : withArticle(what.toLowerCase());

export const townNarrators = narrators({
  'in-town': ({ town, minute }: { town: string; minute: number }) => heading(`${town}, ${dateText(minute)}`),
  banked: ({ gold, xp }: { gold: number; xp: number }) =>
    gold + xp === 0
      ? say`The party comes home with nothing to show.`
      : say`The party brings home ${amount(gold)} gp of treasure, and ${amount(xp)} experience for monsters overcome.`,
  purchased: ({ who, what, gold }: { who: Actor; what: string; gold: number }) =>
    aside(say`${who} buys ${someOf(what)} for ${amount(gold)} gp.`),
  'gear-sold': ({ who, what, gold }: { who: Actor; what: string; gold: number }) =>
    aside(say`${who} sells ${someOf(what)} for ${amount(gold)} gp.`),
  lodged: ({ days }: { days: number }) => say`The party rests for ${counted(days, 'day')}.`,
  'bills-paid': ({ upkeep, wages }: { upkeep: number; wages: number }) =>
    aside(say`Upkeep${wages > 0 ? ' and wages come' : ' comes'} to ${amount(upkeep + wages)} gp.`),
  'fee-paid': ({ what, gold }: { what: string; gold: number }) =>
    aside(say`The party pays ${amount(gold)} gp for ${what}.`),
  'offer-answered': (event: {
    who: Actor;
    gold: number;
    reaction: Reaction;
    faces: readonly number[];
    bonus: number;
  }) =>
    withDice(say`${event.who} ${ANSWERS[event.reaction]} the offer of ${amount(event.gold)} gp.`, {
      faces: event.faces,
      note: signed(event.bonus),
    }),
  ministered: ({ who, worked }: { who: Actor; worked: boolean }) =>
    worked
      ? say`The priests' prayers for ${who} are answered.`
      : say`The priests can do nothing for ${who}, now or ever.`,
  'class-changed': ({ who, title }: { who: Actor; title: string }) => say`${who} is now: ${title}.`,
  inherited: ({ who, of, gold }: { who: Actor; of: string; gold: number }) =>
    say`${who} inherits ${amount(gold)} gp from ${of}, after the realm’s tenth.`,
  'captive-sold': ({ who, gold }: { who: Actor; gold: number }) =>
    say`${who} fetches ${amount(gold)} gp in ransom or at market.`,
});

export type TownEvent = EventsOf<typeof townNarrators>;
