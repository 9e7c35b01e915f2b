/** Stepping out of a fight: option (n). */
import { neighbors, stepDirection } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { editionOf, type Option } from '../edition.ts';
import { fits, isEngaged } from '../facing.ts';
import { stepTo } from '../movement/step.ts';
import { directionField, hexField, unlessStanding, unlessWithin } from './common.ts';
import { paceOf } from '../magic/effects.ts';

export const disengage: Option<ActionOf<'disengage'>> = {
  type: 'disengage',
  name: 'Disengage',
  fields: { to: hexField, facing: directionField.optional() },
  barred: (view, figure) =>
    unlessStanding(figure) ?? unlessWithin(1, figure) ?? (isEngaged(view, figure) ? undefined : 'It is not engaged.'),
  candidates: (_view, figure) => neighbors(figure.hex).map((to) => ({ type: 'disengage', figure: figure.id, to })),
  refusal(view, figure, { to, facing = figure.facing }) {
    if (paceOf(view, figure) === 0) return 'It cannot leave its hex.';
    if (stepDirection(figure.hex, to) < 0) return 'A figure disengages by exactly one hex.';
    return fits(view, figure, to, facing) ? undefined : 'There is no room there.';
  },
  label: () => 'Disengage',
  apply(state, figure, { to, facing = figure.facing }, play) {
    if (editionOf(state).customs?.partingBlows) figure.turn.leftFrom = figure.hex;
    stepTo(figure, { hex: to, facing }, 'disengage', play);
  },
};
