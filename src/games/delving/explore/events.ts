import { type Actor, aside, heading, prose, say, term, withDice } from '../../../core/story.ts';
import { capitalized, counted } from '../../../core/words.ts';
import { type EventsOf, narrators } from '../engine/define.ts';

const NOTICES = {
  'torch-lit': 'A fresh torch is lit.',
  'lantern-lit': 'The lantern is filled and lit.',
  dark: 'The last light gutters out.',
  rested: 'The party rests for a turn.',
  slept: 'The party sleeps by turns for eight hours, and wakes with clear heads.',
  'nothing-found': 'A turn’s search turns up nothing.',
  silence: 'Nothing is heard beyond the door.',
  'no-way': 'The party knows no way there.',
  'all-explored': 'The party has seen all that it can reach. There may be secret doors.',
  'secret-door': 'A secret door is found.',
  'stairs-down': 'Stairs lead down from here.',
  baffled: 'The door will not give. The party can try again, or find another way.',
  spiked: 'The door is spiked shut.',
  'cast-about': 'With no known way out, the party spends an hour going over every wall.',
  'dug-out': 'After a day of digging and crawling, the party breaks through to the stairs.',
  'ran-past': 'There is no other way home, so the party runs straight through them.',
  knocked: 'The door swings open by itself.',
  displaced: 'The party is somewhere else.',
};
export type Notice = keyof typeof NOTICES;
const MINOR: readonly Notice[] = ['torch-lit', 'lantern-lit', 'rested', 'silence'];

export const exploreNarrators = narrators({
  notice: ({ what }: { what: Notice }) => (MINOR.includes(what) ? aside(say`${NOTICES[what]}`) : say`${NOTICES[what]}`),
  'level-entered': ({ depth, name }: { depth: number; name: string }) => heading(`Level ${depth}: ${name}`),
  'room-entered': ({ name, text }: { name: string; text: string }) => prose(`${name}. ${text}`),
  'door-forced': ({ who, faces, needed }: { who: Actor; faces: readonly number[]; needed: number }) =>
    aside(
      withDice(
        Math.max(...faces) >= needed
          ? say`${who} forces the ${term('doors', 'door')}.`
          : say`${who} heaves at the door, noisily and in vain.`,
        { faces, note: `needed ${needed}` },
      ),
    ),
  'thief-tried': ({ who, task, face }: { who: Actor; task: 'lock' | 'trap'; face: number }) => {
    const verbs =
      task === 'lock'
        ? ['picks the lock', 'cannot pick the lock']
        : ['disarms the trap', 'fumbles, and springs the trap'];
    return withDice(say`${who} ${verbs[face >= 3 ? 0 : 1] ?? ''}.`, { faces: [face], note: 'needed 3' });
  },
  overheard: ({ who, name }: { who: Actor; name: string }) => say`${who} listens, and hears ${name} beyond the door.`,
  'trap-found': ({ name }: { name: string }) =>
    say`A ${term('traps', 'trap')} is found, and marked on the map: ${name.toLowerCase()}.`,
  'trap-sprung': ({ who, name, form }: { who: Actor; name: string; form: string }) =>
    say`${who} sets off a trap! ${name}: ${form}.`,
  'trap-escaped': ({ who }: { who: Actor }) => say`${who} escapes the worst of it.`,
  stricken: ({ who, name }: { who: Actor; name: string }) => say`${who} is now ${name.toLowerCase()}.`,
  'treasure-seen': ({ what, where }: { what: string; where?: string }) =>
    where ? say`${capitalized(where)} lies treasure: ${what}.` : say`There is treasure here: ${what}.`,
  meddled: ({ who, name, text }: { who: Actor; name: string; text: string }) =>
    say`${who} tries the ${name.toLowerCase()}. ${text}`,
  bettered: ({ who, what, by }: { who: Actor; what: string; by: number }) => say`${who} gains ${by} ${what}.`,
  'map-marked': ({ count }: { count: number }) =>
    count > 0 ? say`The map gains ${counted(count, 'new note')}.` : say`Nothing new is learned of the neighborhood.`,
});

export type ExploreEvent = EventsOf<typeof exploreNarrators>;
