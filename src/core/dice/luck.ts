import type { Roll, RollNote } from './dice.ts';

/** A side's public rolls so far. `deviations` sums each one's standard score, signed so that more is luckier. */
export interface Luck {
  readonly rolls: number;
  readonly deviations: number;
}

export const NO_LUCK_YET: Luck = { rolls: 0, deviations: 0 };

export function luckAfter(luck: Luck, { total, faces }: Roll, sides: number, wants: RollNote['wants']): Luck {
  const spread = Math.sqrt((faces.length * (sides * sides - 1)) / 12);
  if (!wants || spread === 0) return luck;
  const score = (total - (faces.length * (sides + 1)) / 2) / spread;
  return { rolls: luck.rolls + 1, deviations: luck.deviations + (wants === 'high' ? score : -score) };
}

/** The share of games in which as many rolls would have gone worse: 0.5 is average luck. */
export function luckPercentile({ rolls, deviations }: Luck): number {
  if (rolls === 0) return 0.5;
  // The logistic curve at this slope is within 0.01 of the normal distribution.
  return 1 / (1 + Math.exp((-1.702 * deviations) / Math.sqrt(rolls)));
}
