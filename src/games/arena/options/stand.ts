/** Standing up: options (g) and (p). The figure rises when the combat phase ends. */
import type { ActionOf } from '../actions.ts';
import type { Option } from '../edition.ts';
import { just } from './common.ts';

export const stand: Option<ActionOf<'stand'>> = {
  type: 'stand',
  name: 'Stand up',
  fields: {},
  barred(_view, figure) {
    if (figure.posture === 'standing') return 'It is already standing.';
    if (figure.brawl !== null) return 'It is fighting hand to hand.';
    if (figure.downed) return 'It will get up at the end of the turn, unasked.';
    return figure.turn.gotDown ? 'It has just got down.' : undefined;
  },
  candidates: just('stand'),
  label: () => 'Stand up',
  apply() {},
};
