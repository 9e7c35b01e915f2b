import type { Outcome, Side } from '../../../core/game.ts';
import type { Result } from '../../../core/record/witness.ts';
import { counted, midSentence } from '../../../core/words.ts';

/** "Victory for Rome" suits singular and plural names alike. */
export function verdict({ winner, unfinished }: Outcome, sideName: (side: Side) => string): string {
  if (winner !== null) return `Victory for ${midSentence(sideName(winner))}`;
  return unfinished ? 'Unfinished' : 'A draw';
}

function luckWord(percentile: number): string {
  if (percentile >= 0.9) return 'Very lucky';
  if (percentile >= 0.65) return 'Lucky';
  if (percentile > 0.35) return 'Ordinary luck';
  return percentile > 0.1 ? 'Unlucky' : 'Very unlucky';
}

export function luckSentence({ rolls, percentile }: Result['luck'][number]): string {
  if (rolls === 0) return 'Rolled no dice that count toward luck.';
  const share = Math.min(99, Math.round(100 * Math.max(percentile, 1 - percentile)));
  const comparison = percentile >= 0.5 ? 'better' : 'worse';
  return `${luckWord(percentile)}: ${counted(rolls, 'roll')}, ${comparison} than in ${share}% of games.`;
}
