/** Melee, section IX. */
import { isFighting } from '../../figure.ts';
import type { ArenaState, Figure } from '../../state.ts';

function averageAttributes(figures: readonly Figure[]): number {
  return figures.reduce((sum, { sheet }) => sum + sheet.st + sheet.dx, 0) / figures.length;
}

/** What a survivor earns. An unfinished fight earns nothing. */
export function meleeExperience({ outcome, stakes, figures }: ArenaState, figure: Figure): number {
  if (!outcome) return 0;
  const won = outcome.winner === figure.side;
  const outmatchedBy =
    averageAttributes(figures.filter(({ side }) => side !== figure.side)) -
    averageAttributes(figures.filter(({ side }) => side === figure.side));
  switch (stakes) {
    case 'death':
      return outmatchedBy > 3 ? 100 : 50;
    case 'arena': {
      const ranUnhurt = figure.status === 'fled' && figure.st === figure.sheet.st;
      const defeated = ranUnhurt ? -10 : 20;
      return (won ? 30 : defeated) + (outmatchedBy >= 3 ? 10 : 0);
    }
    case 'practice':
      return won && isFighting(figure) ? 10 : 0;
  }
}
