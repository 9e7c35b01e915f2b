/** Who has won, and how well. */
import type { Outcome } from '../../../../core/game.ts';
import { findFigure } from '../../figure.ts';
import { lastSideStanding } from '../../outcome.ts';
import type { ArenaState, Figure, Scene } from '../../state.ts';
import type { Result } from './shapes.ts';

/** The unconscious count as killed. Summoned beings vanish, and count for nothing. */
export function hasFallen(figure: Figure | undefined): boolean {
  return figure?.status === 'dead' || figure?.status === 'unconscious';
}

function holds(view: Scene, { fallen, surviving, casualties }: Result): boolean {
  if (!fallen.every((id) => hasFallen(findFigure(view, id)))) return false;
  if (surviving.some((id) => hasFallen(findFigure(view, id)))) return false;
  if (!casualties) return true;
  const lost = view.figures.filter((figure) => figure.side === casualties.side && hasFallen(figure)).length;
  return lost >= casualties.atLeast && lost <= casualties.atMost;
}

function outcomeFrom({ winner, reason, grade }: Result): Outcome {
  return { kind: 'outcome', winner, reason, ...(grade && { grade }) };
}

const TOGETHER: Outcome = { kind: 'outcome', winner: null, reason: 'Both sides reached their goal in the same round.' };

export function outcomeOf(state: ArenaState): Outcome | null {
  const { results } = state.options;
  const ending = lastSideStanding(state);
  if (!results || !(ending || state.phase === 'closing')) return ending;
  const met = results.filter((result) => (ending || result.atOnce) && holds(state, result));
  const [first] = met;
  if (!first) return ending;
  return first.atOnce && met.some(({ atOnce, winner }) => atOnce && winner !== first.winner)
    ? TOGETHER
    : outcomeFrom(first);
}

/** Character module 13.2: hits dealt, the DX of each enemy that it felled, and the ST that it put into spells. */
export function experienceOf(state: ArenaState, figure: Figure): number {
  if (state.options.experience === false) return 0;
  const { tallies } = state.record;
  const felled = state.figures.filter(
    (other, place) => other.side !== figure.side && tallies[place]?.felledBy === figure.sheet.name,
  );
  const dealt = tallies[state.figures.indexOf(figure)]?.dealt ?? 0;
  const cast = figure.sheet.spells ? Math.max(0, figure.fatigue ?? 0) : 0;
  return felled.reduce((sum, { sheet }) => sum + sheet.dx, dealt + cast);
}
