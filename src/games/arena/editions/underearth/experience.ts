import type { ArenaState, Figure } from '../../state.ts';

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
