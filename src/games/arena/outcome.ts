import type { Outcome } from '../../core/game.ts';
import { isFighting } from './figure.ts';
import type { Scene, Stakes } from './state.ts';

const FATES: Record<Stakes, string> = { death: 'fallen', arena: 'fallen or fled', practice: 'dropped out' };

/** Both sides read it, so it names the losers. */
function reasonFor({ sides, stakes }: Scene, winner: number | null): string {
  if (winner === null) return 'Nobody is left standing.';
  const losers = sides.filter((_, side) => side !== winner).map(({ name }) => name.replace(/^The /, 'the '));
  return `Everyone who fought for ${losers.join(' or ')} has ${FATES[stakes]}.`;
}

/** The fight is over when no more than one side has anyone left in it. */
export function lastSideStanding(view: Scene): Outcome | null {
  let winner: number | null = null;
  for (const figure of view.figures) {
    if (!isFighting(figure)) continue;
    if (winner !== null && figure.side !== winner) return null;
    winner = figure.side;
  }
  return { kind: 'outcome', winner, reason: reasonFor(view, winner) };
}
