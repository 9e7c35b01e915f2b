import type { Side } from '../../../core/game.ts';
import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import { aside, type DiceNote, heading, listedSpans, say, type Span, withDice } from '../../../core/story.ts';
import { listed, midSentence, signed } from '../../../core/words.ts';
import type { Narrators } from '../engine/chapter.ts';
import { REFEREE } from '../model/creature.ts';
import { DEEDS } from './deeds.ts';
import type { CombatEvent } from './events.ts';
import type { Morale } from './morale.ts';

export function check(face: number, needed: number, modifiers: readonly Modifier[]): DiceNote {
  const parts = modifiers.map(({ label, value }) => `${signed(value)} ${label.toLowerCase()}`);
  const total = parts.length > 0 ? `${parts.join(', ')} = ${face + sumOf(modifiers)}, ` : '';
  return { faces: [face], note: `${total}needed ${needed}` };
}

/** For one, and for several. */
const NERVE: Readonly<Record<Morale, readonly [string, string]>> = {
  surrender: ['surrenders', 'surrender'],
  flee: ['flees', 'flee'],
  hold: ['holds, but will not advance', 'hold, but will not advance'],
  press: ['presses on', 'press on'],
  charge: ['charges headlong', 'charge headlong'],
};
const MOST_NAMED = 4;

function sideName(side: Side, sideNames: readonly string[], foes?: string): string {
  return side === REFEREE && foes ? `the ${foes}` : midSentence(sideNames[side] ?? '');
}

export const combatNarrators: Narrators<CombatEvent> = {
  'battle-turn'({ turn, surprised, foes }, sideNames) {
    const names = surprised.map((side) => sideName(side, sideNames, foes));
    return heading(names.length > 0 ? `Turn ${turn}: ${listed(names)} surprised` : `Turn ${turn}`);
  },
  initiative: ({ first, throws, foes }, sideNames) =>
    withDice(
      aside(say`Initiative: ${{ name: sideName(first, sideNames, foes), side: first }}.`),
      ...throws.map((faces, side) => ({ faces, note: sideName(side, sideNames, foes) })),
    ),
  gap: ({ who, feet, engaged }) =>
    engaged ? say`${who} closes, and melee is joined.` : aside(say`${who} moves: the gap is ${feet} feet.`),
  attack({ who, target, weapon, missile, hit, face, needed, modifiers }) {
    const means = weapon ? ` with the ${weapon.toLowerCase()}` : '';
    const line = hit
      ? say`${who} hits ${target}${means}.`
      : aside(say`${who} misses ${target}${missile ? means : ''}.`);
    return withDice(line, check(face, needed, modifiers));
  },
  harmed({ who, damage, faces, element }) {
    const line = say`${who} takes ${damage} ${element ? `${element} ` : ''}damage.`;
    return faces?.length ? withDice(line, { faces, note: '' }) : line;
  },
  slain: ({ who, cause }) => say`${who} is slain by ${cause}.`,
  'saving-throw': ({ who, save, saved, face, needed, modifiers }) =>
    withDice(say`${who} ${saved ? 'saves' : 'fails to save'} versus ${save}.`, check(face, needed, modifiers)),
  'item-ruined': ({ who, item }) => say`${who}: the ${item.toLowerCase()} is destroyed.`,
  morale: ({ side, why, faces, foes }, sideNames) =>
    withDice(aside(say`Morale check for ${{ name: sideName(side, sideNames, foes), side }}: ${why}.`), {
      faces,
      note: '',
    }),
  nerve({ who, morale }) {
    const named: Span[] = who.length > MOST_NAMED ? [...who.slice(0, 1), `${who.length - 1} others`] : [...who];
    return { spans: [...listedSpans(named), ` ${NERVE[morale][who.length > 1 ? 1 : 0]}.`] };
  },
  deed({ deed, who, other, detail, dice }) {
    const parts: Record<string, Span> = { $who: who, $other: other ?? '', $detail: String(detail ?? '') };
    const spans = DEEDS[deed].split(/(\$[a-z]+)/).map((word) => parts[word] ?? word);
    const line = { spans: spans.filter((span) => span !== '') };
    return dice ? withDice(line, dice) : line;
  },
};
