import type { Reaction } from './state.ts';

export const REACTIONS: readonly Reaction[] = ['hostile', 'negative', 'uncertain', 'positive', 'enthusiastic'];

/** Table 2.8. */
export function reactionFor(total: number): Reaction {
  if (total <= 2) return 'hostile';
  if (total <= 5) return 'negative';
  if (total <= 8) return 'uncertain';
  return total <= 11 ? 'positive' : 'enthusiastic';
}

export const isFriendly = (reaction?: Reaction): boolean => reaction === 'positive' || reaction === 'enthusiastic';
