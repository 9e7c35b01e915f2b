import { type Actor, aside, say } from '../../../core/story.ts';
import { counted } from '../../../core/words.ts';
import { type EventsOf, narrators } from '../engine/define.ts';
import { amount } from '../party/haul.ts';
import type { Altitude } from './fliers.ts';

interface Whose {
  readonly who: Actor;
}

export const airNarrators = narrators({
  'steed-bought': ({ who, gold }: Whose & { gold: number }) => say`The party buys ${who} for ${amount(gold)} gp.`,
  'took-wing': ({ altitude }: { altitude: Altitude }) =>
    altitude === 'high'
      ? say`The party climbs until the land is a map below.`
      : say`The party flies low, over the treetops.`,
  alighted: ({ forced }: { forced: boolean }) =>
    forced
      ? say`There are no longer wings enough for everyone. The party must walk.`
      : say`The party comes down to earth.`,
  'cannot-fly': ({ why }: { why: string }) => say`The party cannot fly. ${why}`,
  weatherbound: () => say`It is no day for flying. The party stays at its roost.`,
  'dragons-sleep': () => say`After six weeks on the wing, a dragon must sleep for one.`,
  'wheeled-apart': () => aside(say`The fliers sweep past, and wheel for another pass.`),
  outflown: ({ who }: Whose) => aside(say`${who} is too slow to strike back.`),
  'wing-maimed': ({ who }: Whose) => say`${who} is hit in the wing!`,
  plummeted: ({ who, turns }: Whose & { turns?: number }) =>
    turns ? say`${who} falls from on high, for ${counted(turns, 'turn')}.` : say`${who} falls out of the sky.`,
  'caught-falling': ({ who, by }: Whose & { by: Actor }) => say`${by} dives, and catches ${who}.`,
  'floated-down': ({ who }: Whose) => say`${who} floats gently down.`,
});

export type AirEvent = EventsOf<typeof airNarrators>;
