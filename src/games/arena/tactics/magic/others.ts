/** The options that come with magic and dragons, other than casting. */
import type { ActionOf } from '../../actions.ts';
import { adjDx, chanceToRoll } from '../../combat/rolls.ts';
import { figureOf } from '../../figure.ts';
import { blowAt } from '../../options/attack.ts';
import { harmOf, nearestFoe } from '../appraisal.ts';
import { attackMadeBy, blowWorth } from '../blows.ts';
import type { ActionScorer } from '../doctrine.ts';
import { menaceOf, priceOf } from './worth.ts';

export const breatheScorer: ActionScorer<ActionOf<'breathe'>> = {
  score(view, figure, action) {
    const claw = action.claw === undefined ? undefined : blowAt(view, figure, figureOf(view, action.claw));
    const breath = harmOf(view, attackMadeBy(view, action)) - priceOf(view, figure, figure.sheet.breath?.cost ?? 0);
    return breath + (claw ? blowWorth(view, claw) : 0);
  },
};

export const untieScorer: ActionScorer<ActionOf<'untie'>> = {
  score: (view, figure) => 4 * chanceToRoll(view, adjDx(view, figure), 3),
};

export const wakeScorer: ActionScorer<ActionOf<'wake'>> = {
  score(view, figure, { target }) {
    const foe = nearestFoe(view, figure);
    return foe ? menaceOf(view, { ...figureOf(view, target), effects: [] }, foe) : 0;
  },
};
