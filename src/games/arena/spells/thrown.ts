/** What the families of thrown spells share. */
import { must } from '../../../core/errors.ts';
import { distance } from '../../../hex/index.ts';
import type { ArenaPlay } from '../events.ts';
import { nearestHex } from '../facing.ts';
import { isFighting } from '../figure.ts';
import { wardsOff } from '../magic/harm.ts';
import { type Casting, type Spell, spellsOfKind } from '../magic/spell.ts';
import type { ArenaState, Figure } from '../state.ts';

export const thrownSpell = spellsOfKind('thrown', { at: 'figure' });

export function victimOf({ target }: Casting): Figure {
  return must(target, 'a target for the spell');
}

/** The refusal of a spell that does not work from this basic ST up. */
export function unlessWeakerThan(st: number): Spell['refusal'] {
  return (_view, { target, spell }) =>
    target && target.sheet.st >= st ? `${spell.name} does not work on a figure of ST ${st} or more.` : undefined;
}

/** The cost of a spell that takes twice as much from this basic ST up. */
export function doubledFrom(st: number): Spell['costFor'] {
  return ({ spell, target }) => (target && target.sheet.st >= st ? 2 * spell.cost : spell.cost);
}

/** Everyone but the wizard in the seven hexes aimed at, unless a Spell Shield saves them. */
export function caughtInMegahex(state: ArenaState, { caster, action }: Casting, play: ArenaPlay): Figure[] {
  const center = action.hex ?? caster.hex;
  return state.figures
    .filter((figure) => figure !== caster && isFighting(figure) && distance(center, nearestHex(figure, center)) <= 1)
    .filter((figure) => !wardsOff(state, figure, play));
}
