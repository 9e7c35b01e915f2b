/** Combat 8.0. The figure steps away only when the round ends, so every enemy still has its blow. */
import type { ActionOf } from '../../../actions.ts';
import { fits, isEngaged } from '../../../facing.ts';
import { stepTo } from '../../../movement/step.ts';
import { disengage as stepAway } from '../../../options/disengage.ts';
import { tellRound } from '../events.ts';
import { declare, type RoundOption, unlessFreeWithinHalf } from './common.ts';

export const disengage: RoundOption<ActionOf<'disengage'>> = {
  ...stepAway,
  barred: (view, figure) =>
    unlessFreeWithinHalf(view, figure) ?? (isEngaged(view, figure) ? undefined : 'It is not engaged.'),
  apply: declare,
  settle(state, figure, { to, facing = figure.facing }, play) {
    if (fits(state, figure, to, facing)) stepTo(figure, { hex: to, facing }, 'disengage', play);
    else tellRound(play, figure, 'thwarted');
  },
};
