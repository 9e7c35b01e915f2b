import type { Modifier } from '../../../core/modifiers.ts';
import { type Actor, say, withDice } from '../../../core/story.ts';
import { counted } from '../../../core/words.ts';
import type { Tilt } from '../combat/mounted.ts';
import { check } from '../combat/narrate.ts';
import { type EventsOf, narrators } from '../engine/define.ts';

interface Tilted {
  readonly who: Actor;
  readonly target: Actor;
  readonly face: number;
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
  readonly hit?: Tilt & { readonly points: number; readonly damage: number; readonly faces: readonly number[] };
}

function blowText({ broken, unhorsed, helmet }: Tilt): string {
  if (helmet) return 'breaks a lance on the helmet of';
  if (unhorsed) return broken ? 'breaks a lance on, and unhorses,' : 'unhorses';
  return broken ? 'breaks a lance on' : 'lands a glancing blow on';
}

export const strongholdNarrators = narrators({
  'riders-came': ({ from, resident }: { from: string; resident: string }) =>
    say`Riders from ${from} bar the way, with ${resident} at their head.`,
  tilted({ who, target, face, needed, modifiers, hit }: Tilted) {
    const thrown = check(face, needed, modifiers);
    if (!hit) return withDice(say`${who} misses ${target}.`, thrown);
    const note = `${counted(hit.points, 'point')}, ${hit.damage} damage`;
    return withDice(say`${who} ${blowText(hit)} ${target}.`, thrown, { faces: hit.faces, note });
  },
  'tilt-scored': ({ tilt, knights, points }: { tilt: number; knights: [Actor, Actor]; points: [number, number] }) =>
    say`After ${counted(tilt, 'tilt')}, ${knights[0]} has ${points[0]} and ${knights[1]} has ${points[1]}.`,
});

export type StrongholdEvent = EventsOf<typeof strongholdNarrators>;
