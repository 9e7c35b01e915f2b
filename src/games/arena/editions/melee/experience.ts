/** Melee, section IX. */
import { isFighting } from '../../figure.ts';
import type { ArenaState, Figure, Stakes } from '../../state.ts';

function averageAttributes(figures: readonly Figure[]): number {
  return figures.reduce((sum, { sheet }) => sum + sheet.st + sheet.dx, 0) / figures.length;
}

/** In arena combat, win or lose. */
function underdogBonus(outmatchedBy: number): number {
  return outmatchedBy >= 3 ? 10 : 0;
}

export function winnersExperience(stakes: Stakes, outmatchedBy: number): number {
  switch (stakes) {
    case 'death':
      return outmatchedBy > 3 ? 100 : 50;
    case 'arena':
      return 30 + underdogBonus(outmatchedBy);
    case 'practice':
      return 10;
  }
}

/** What a survivor earns. An unfinished fight earns nothing. */
export function meleeExperience({ outcome, stakes, figures }: ArenaState, figure: Figure): number {
  if (!outcome) return 0;
  const won = outcome.winner === figure.side;
  const outmatchedBy =
    averageAttributes(figures.filter(({ side }) => side !== figure.side)) -
    averageAttributes(figures.filter(({ side }) => side === figure.side));
  if (stakes === 'death') return winnersExperience(stakes, outmatchedBy);
  if (stakes === 'practice') return won && isFighting(figure) ? winnersExperience(stakes, outmatchedBy) : 0;
  if (won) return winnersExperience(stakes, outmatchedBy);
  const ranUnhurt = figure.status === 'fled' && figure.st === figure.sheet.st;
  return (ranUnhurt ? -10 : 20) + underdogBonus(outmatchedBy);
}
