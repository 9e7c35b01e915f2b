/** A scenario's own ways to win. */
import type { Outcome, Side } from '../../core/game.ts';
import { toId } from '../../core/names.ts';
import { findFigure } from './figure.ts';
import type { ArenaState, Figure } from './state.ts';

/** One way for a scenario to end. Figures are named by id. */
export interface Result {
  readonly winner: Side | null;
  readonly grade?: string;
  readonly reason: string;
  /** It ends the game in the turn that it comes true, not only once a side is gone. */
  readonly atOnce: boolean;
  readonly fallen: readonly string[];
  readonly surviving: readonly string[];
  readonly casualties?: { readonly side: Side; readonly atLeast: number; readonly atMost: number };
}

/** The unconscious count as killed. Summoned beings vanish, and count for nothing. */
export function hasFallen(figure: Figure | undefined): boolean {
  return figure?.status === 'dead' || figure?.status === 'unconscious';
}

/** A figure that has been given a double has a new id, and only its tally knows who it is. */
function entrant(state: ArenaState, id: string): Figure | undefined {
  return findFigure(state, id) ?? state.figures[state.record.tallies.findIndex(({ name }) => toId(name ?? '') === id)];
}

function holds(state: ArenaState, { fallen, surviving, casualties }: Result): boolean {
  const isDown = (id: string): boolean => hasFallen(entrant(state, id));
  if (!fallen.every(isDown) || surviving.some(isDown)) return false;
  if (!casualties) return true;
  const lost = state.figures.filter((figure) => figure.side === casualties.side && hasFallen(figure)).length;
  return lost >= casualties.atLeast && lost <= casualties.atMost;
}

function outcomeFrom({ winner, reason, grade }: Result): Outcome {
  return { kind: 'outcome', winner, reason, ...(grade && { grade }) };
}

const TOGETHER: Outcome = { kind: 'outcome', winner: null, reason: 'Both sides reached their goal in the same round.' };

/** The outcome by the scenario's results, given how the edition's own rules would end the fight now. */
export function judged(state: ArenaState, ending: Outcome | null): Outcome | null {
  const { results } = state.options;
  if (!results || !(ending || state.phase === 'closing')) return ending;
  const met = results.filter((result) => (ending || result.atOnce) && holds(state, result));
  const [first] = met;
  if (!first) return ending;
  return first.atOnce && met.some(({ atOnce, winner }) => atOnce && winner !== first.winner)
    ? TOGETHER
    : outcomeFrom(first);
}
