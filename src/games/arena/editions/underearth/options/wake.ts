/** Shaking a sleeper awake, which takes two rounds: combat 16.6. */
import type { ActionOf } from '../../../actions.ts';
import { wake as shake } from '../../../options/rescue.ts';
import { declare, type RoundOption, unlessFreeWithinHalf } from './common.ts';

export const wake: RoundOption<ActionOf<'wake'>> = {
  ...shake,
  barred: (view, figure) => unlessFreeWithinHalf(view, figure),
  apply: declare,
  settle: shake.apply,
};
