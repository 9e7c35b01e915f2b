/** Melee, section IX, and Wizard, section XI. Conjured figures count for neither side. */
import { sumBy } from '../../../core/lists.ts';
import { isCreation } from '../fates.ts';
import { isFighting } from '../figure.ts';
import { homeSideOf } from '../magic/effects.ts';
import type { ArenaState, Figure, Sheet, Stakes } from '../state.ts';

/** Where the two books differ. */
export interface Rewards {
  /** The total by which sides are compared. */
  attributes(sheet: Sheet): number;
  /** For the weaker side of an arena combat, win or lose. */
  readonly underdog: number;
}

export const MELEE_REWARDS: Rewards = { attributes: ({ st, dx }) => st + dx, underdog: 10 };
export const WIZARD_REWARDS: Rewards = { attributes: ({ st, dx, iq }) => st + dx + iq, underdog: 20 };

function underdogBonus({ underdog }: Rewards, outmatchedBy: number): number {
  return outmatchedBy >= 3 ? underdog : 0;
}

export function winnersExperience(rewards: Rewards, stakes: Stakes, outmatchedBy: number): number {
  if (stakes === 'death') return outmatchedBy > 3 ? 100 : 50;
  return stakes === 'arena' ? 30 + underdogBonus(rewards, outmatchedBy) : 10;
}

/** What a survivor earns. An unfinished fight earns nothing. */
export function survivorsExperience(rewards: Rewards, state: ArenaState, figure: Figure): number {
  const { outcome, stakes } = state;
  if (!outcome) return 0;
  const side = homeSideOf(figure);
  const average = (own: boolean): number => {
    const figures = state.figures.filter((each) => !isCreation(state, each) && (homeSideOf(each) === side) === own);
    return sumBy(figures, ({ sheet }) => rewards.attributes(sheet)) / figures.length;
  };
  const outmatchedBy = average(false) - average(true);
  const won = outcome.winner === side;
  if (stakes === 'practice' && !(won && isFighting(figure))) return 0;
  if (stakes !== 'arena' || won) return winnersExperience(rewards, stakes, outmatchedBy);
  const ranUnhurt = figure.status === 'fled' && figure.st + (figure.fatigue ?? 0) >= figure.sheet.st;
  return (ranUnhurt ? -10 : 20) + underdogBonus(rewards, outmatchedBy);
}
