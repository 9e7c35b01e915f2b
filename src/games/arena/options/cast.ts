/** Casting a spell: options (h) and (r). */
import { z } from 'zod';
import type { Option } from '../edition.ts';
import { isStaff } from '../data/staffs.ts';
import { castingsOf } from '../magic/candidates.ts';
import { cast, castingOf, castRefusal, missileAttackOf } from '../magic/casting.ts';
import { isWizard } from '../magic/effects.ts';
import type { CastAction } from '../magic/state.ts';
import type { Figure } from '../state.ts';
import { directionField, hexField, idField, unlessWithin } from './common.ts';

/** Why a figure could not cast any spell, from what anyone can see of it. */
export function unlessFreeToCast(figure: Figure): string | undefined {
  if (!isWizard(figure)) return 'It is no wizard.';
  if (figure.stunned > 0) return 'It is stunned.';
  if (figure.downed && figure.brawl === null) return 'It must stand up first.';
  if (!figure.ready.every(isStaff)) return 'A wizard cannot cast with a weapon or shield ready, apart from a staff.';
  return unlessWithin(1, figure);
}

export const castSpell: Option<CastAction> = {
  type: 'cast',
  name: 'Cast a spell',
  fields: {
    spell: idField,
    target: idField.optional(),
    hex: hexField.optional(),
    hexes: z.array(hexField).max(7).optional(),
    facing: directionField.optional(),
    st: z.number().int().min(1).max(1000).optional(),
    choice: idField.optional(),
    swap: z.boolean().optional(),
  },
  barred: (_view, figure) => unlessFreeToCast(figure),
  candidates: (view, figure) => castingsOf(view, figure),
  refusal: castRefusal,
  label(view, _figure, action) {
    const { spell, target } = castingOf(view, action);
    return `Cast ${spell.name}${target ? ` on ${target.sheet.name}` : ''}${action.st ? ` (${action.st} ST)` : ''}`;
  },
  attack: (view, _figure, action) => missileAttackOf(castingOf(view, action)),
  apply: (state, _figure, action, play) => cast(state, action, play),
};
