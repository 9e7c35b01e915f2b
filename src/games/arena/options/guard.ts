/** Defending and dodging: options (k) and (c). Either makes an attacker roll four dice. */
import type { ActionOf } from '../actions.ts';
import type { Option } from '../edition.ts';
import { isEngaged } from '../facing.ts';
import { announce, weaponOf } from '../figure.ts';
import { just, unlessStanding, unlessWithin, unlessWithinHalf } from './common.ts';

export const defend: Option<ActionOf<'defend'>> = {
  type: 'defend',
  name: 'Defend',
  fields: {},
  reaction: true,
  barred(view, figure) {
    const weapon = weaponOf(figure);
    if (!weapon || weapon.kind === 'missile') return 'It has no weapon ready to parry with.';
    const tooFar = view.options.defendAfterHalfMove ? unlessWithinHalf(view, figure) : unlessWithin(1, figure);
    return unlessStanding(figure) ?? tooFar ?? (isEngaged(view, figure) ? undefined : 'It is not engaged.');
  },
  candidates: just('defend'),
  label: () => 'Defend',
  apply: (_state, figure, _action, play) => announce(play, figure, 'defend'),
};

export const dodge: Option<ActionOf<'dodge'>> = {
  type: 'dodge',
  name: 'Dodge',
  fields: {},
  reaction: true,
  barred: (view, figure) =>
    unlessStanding(figure) ??
    unlessWithinHalf(view, figure) ??
    (isEngaged(view, figure) ? 'An engaged figure cannot dodge.' : undefined),
  candidates: just('dodge'),
  label: () => 'Dodge',
  apply: (_state, figure, _action, play) => announce(play, figure, 'dodge'),
};
