import { counted } from '../../../core/words.ts';
import type { Bout } from '../../../protocol/api.ts';

/** "4 fights: 3 won, 1 lost". */
export function recordOf(bouts: readonly Bout[]): string {
  if (bouts.length === 0) return 'No fights yet';
  const tallies = ['won', 'lost', 'drawn'].flatMap((result) => {
    const count = bouts.filter((bout) => bout.result === result).length;
    return count > 0 ? [`${count} ${result}`] : [];
  });
  return `${counted(bouts.length, 'fight')}: ${tallies.join(', ')}`;
}

export function latestFirst(bouts: readonly Bout[]): Bout[] {
  return bouts.toSorted((a, b) => b.endedAt.localeCompare(a.endedAt));
}
