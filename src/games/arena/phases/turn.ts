/** The first and last phases of every edition's turn. */
import type { Phase } from '../edition.ts';
import { isEngaged } from '../facing.ts';
import { freshTurn } from '../figure.ts';
import { missileWeaponOf } from '../options/shoot.ts';

const NONE: readonly never[] = [];

export const openingPhase: Phase = {
  id: 'opening',
  heading: 'Initiative',
  step(state, play) {
    state.record.turn++;
    if (play.listening) play.tell({ type: 'turn', turn: state.record.turn });
    for (const figure of state.figures)
      if (missileWeaponOf(figure)) figure.turn.beganEngaged = isEngaged(state, figure);
    return false;
  },
};

export const closingPhase: Phase = {
  id: 'closing',
  heading: 'Retreats',
  step(state) {
    state.order = state.tieOrder = NONE;
    state.sidesMoved = 0;
    for (const figure of state.figures) {
      figure.turn = freshTurn();
      if (figure.reeling > 0) figure.reeling--;
      if (figure.stunned > 0) figure.stunned--;
    }
    return false;
  },
};
