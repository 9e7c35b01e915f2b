import type { Modifier } from '../../../core/modifiers.ts';
import { aside, heading, say, term, withDice } from '../../../core/story.ts';
import { counted, listed, signed } from '../../../core/words.ts';
import { type EventsOf, narrators } from '../engine/define.ts';
import { dateText } from '../model/calendar.ts';
import { amount } from '../party/haul.ts';
import type { Scenery } from '../world/index.ts';
import type { Weather } from './state.ts';
import { weatherName } from './weather.ts';

type Sighted = NonNullable<Scenery['landmark']>;

/** "the port of Oakham", "Oakham Den, a lair". */
function placeText({ kind, name, port }: Sighted): string {
  return kind === 'town' || kind === 'village' ? `the ${port ? 'port' : kind} of ${name}` : `${name} (a ${kind})`;
}

const MOST_NAMED = 6;

export const wildsNarrators = narrators({
  dawned: ({ minute, weather }: { minute: number; weather: Weather }) =>
    heading(`${dateText(minute)}: ${weatherName(weather)}`),
  'hex-entered': ({ name, arrived }: { name: string; arrived: boolean }) =>
    arrived ? say`The party comes to its journey’s end: ${name}.` : aside(say`Six miles on: ${name}.`),
  'places-sighted': ({ places }: { places: readonly Sighted[] }) => {
    const more = places.length > MOST_NAMED ? [`${places.length - MOST_NAMED} more`] : [];
    return say`The party sights ${listed([...places.slice(0, MOST_NAMED).map(placeText), ...more])}.`;
  },
  'summit-climbed': ({ hexes }: { hexes: number }) =>
    say`The party climbs a summit, and can see for ${6 * hexes} miles.`,
  'town-left': ({ name }: { name: string }) =>
    say`${name} is behind the party. Its people have told what they know of the trails.`,
  surfaced: ({ name }: { name: string }) => heading(`Outside ${name}`),
  'way-barred': ({ why }: { why: string }) => say`The party can go no farther. ${why}`,
  'way-lost': () => aside(say`The party is ${term('becoming-lost', 'lost')} today, and does not know it.`),
  'bearings-found': () =>
    say`The party has been ${term('becoming-lost', 'lost')}! It finds its bearings, and puts its map right.`,
  'rest-day': () => say`The party is worn out, and spends the day at rest.`,
  thirsted: () => say`There are too few water skins for this heat. The day is as tiring as two.`,
  wildfire: ({ outrun }: { outrun: boolean }) =>
    say`Smoke, and then ${term('wildfire', 'wildfire')}! The party runs before it all day, ${outrun ? 'and keeps ahead' : 'but is too slow'}.`,
  picketed: () => aside(say`The horses are left at the entrance, with any coin.`),
  'village-visited': ({ name, elder, people }: { name: string; elder: string; people: number }) =>
    say`${elder}, who speaks for the ${people} people of ${name}, points out the trails.`,
  provisioned: ({ gold, days }: { gold: number; days: number }) =>
    say`The party spends ${amount(gold)} gp on provisions, and has food for ${counted(days, 'day')}.`,
  'evasion-thrown': (event: { face: number; needed: number; modifiers: readonly Modifier[]; evaded: boolean }) =>
    withDice(
      say`The party ${event.evaded ? 'gains ground' : 'fails to gain ground'} in its ${term('evasion', 'evasion')}.`,
      {
        faces: [event.face],
        note: [
          `needed ${event.needed}`,
          ...event.modifiers.map(({ label, value }) => `${label} ${signed(value)}`),
        ].join(', '),
      },
    ),
  'pursuit-ended': () => say`The chase has covered many miles, and nobody kept the map. The party rests where it is.`,
});

export type WildsEvent = EventsOf<typeof wildsNarrators>;
