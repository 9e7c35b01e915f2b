import type { Outcome } from '../../core/game.ts';
import { isFighting } from './figure.ts';
import type { Scene, Stakes } from './state.ts';

const REASONS: Record<Stakes, string> = {
  death: 'Every enemy has fallen.',
  arena: 'Every enemy has fallen or fled.',
  practice: 'Every opponent has dropped out.',
};

/** The fight is over when no more than one side has anyone left in it. */
export function lastSideStanding(view: Scene): Outcome | null {
  let winner: number | null = null;
  for (const figure of view.figures) {
    if (!isFighting(figure)) continue;
    if (winner !== null && figure.side !== winner) return null;
    winner = figure.side;
  }
  return { kind: 'outcome', winner, reason: winner === null ? 'Nobody is left standing.' : REASONS[view.stakes] };
}
