/** Wizard, section XI. Conjured figures count for neither side. */
import { isCreation } from '../../fates.ts';
import { isFighting } from '../../figure.ts';
import { homeSideOf } from '../../magic/effects.ts';
import type { ArenaState, Figure, Stakes } from '../../state.ts';

function averageAttributes(figures: readonly Figure[]): number {
  return figures.reduce((sum, { sheet }) => sum + sheet.st + sheet.dx + sheet.iq, 0) / figures.length;
}

function underdogBonus(outmatchedBy: number): number {
  return outmatchedBy >= 3 ? 20 : 0;
}

export function wizardWinnersExperience(stakes: Stakes, outmatchedBy: number): number {
  if (stakes === 'death') return outmatchedBy > 3 ? 100 : 50;
  return stakes === 'arena' ? 30 + underdogBonus(outmatchedBy) : 10;
}

export function wizardExperience(state: ArenaState, figure: Figure): number {
  const { outcome, stakes } = state;
  if (!outcome) return 0;
  const side = homeSideOf(figure);
  const figures = state.figures.filter((each) => !isCreation(state, each));
  const outmatchedBy =
    averageAttributes(figures.filter((each) => homeSideOf(each) !== side)) -
    averageAttributes(figures.filter((each) => homeSideOf(each) === side));
  const won = outcome.winner === side;
  if (stakes === 'practice' && !(won && isFighting(figure))) return 0;
  if (stakes !== 'arena' || won) return wizardWinnersExperience(stakes, outmatchedBy);
  const ranUnhurt = figure.status === 'fled' && figure.st + (figure.fatigue ?? 0) >= figure.sheet.st;
  return (ranUnhurt ? -10 : 20) + underdogBonus(outmatchedBy);
}
