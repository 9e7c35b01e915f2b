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
  'crossed-clouds': ({ up }: { up: boolean }) =>
    up
      ? say`The party breaks through into the sunlit country of the cloud tops.`
      : say`The party sinks through the clouds.`,
  'storm-overhead': () => say`A storm that never ends hangs overhead. The way up must be sought in another hex.`,
  'cloud-gave-way': ({ who }: Whose) => say`In the night, the cloud gives way under ${who}!`,
  'ferried-down': () => say`No road leads out of the clouds. A balloon sets the party on the ground.`,
  outclimbed({ party, level, kept }: { party: boolean; level: boolean; kept: boolean }) {
    if (kept) return aside(party ? say`The party keeps its height.` : say`They keep their height.`);
    if (level) return party ? say`The party climbs level with them.` : say`They climb level with the party.`;
    return party ? say`The party climbs above them.` : say`They climb above the party.`;
  },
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
