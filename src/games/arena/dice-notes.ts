/** The dice and sums that go under a line of the story. */
import { totalOf } from '../../core/lists.ts';
import type { DiceNote } from '../../core/story.ts';
import { signed } from '../../core/words.ts';
import type { Check, Wound } from './events.ts';

/** "10, needed 8 (DX 10, −2 reeling from a wound)". */
export function checkNote({ faces, needed, modifiers }: Check, purpose = ''): DiceNote {
  const [base, ...changes] = modifiers;
  const parts = changes.map(({ label, value }) => `${signed(value)} ${label.toLowerCase()}`);
  const sum = base && parts.length > 0 ? ` (${base.label} ${base.value}, ${parts.join(', ')})` : '';
  return { faces, note: `${totalOf(faces)}, needed ${needed}${purpose}${sum}` };
}

const MULTIPLES: Record<number, string> = { 0.5: ', halved', 1: '', 2: ', doubled', 3: ', tripled' };

/** "7 − 1, doubled, 5 stopped". */
export function woundNote({ faces, plus, multiplier, stopped }: Wound): DiceNote {
  const adjustment = plus === 0 ? '' : ` ${signed(plus).replace(/^./, '$& ')}`;
  const multiple = MULTIPLES[multiplier] ?? `, × ${multiplier}`;
  return { faces, note: `${totalOf(faces)}${adjustment}${multiple}, ${stopped || 'none'} stopped` };
}
