/** What a hero counts for in a lobby. The book has no points, so these are Tenfoot's own. */
import { sumBy } from '../../../core/lists.ts';
import type { FigureDocument } from '../../../core/module.ts';
import { GOLD_PER_POINT, POINTS_PER_ADVANCE } from '../data/classes.ts';
import { itemOf } from '../data/items.ts';
import { figureSchema, heroOf } from '../setup/figures.ts';

const GOLD_PER_ADVANCE = POINTS_PER_ADVANCE * GOLD_PER_POINT;

export const POINTS_RULE = `A new hero is 1 point. Each advancement, taken or earned, and each magic item adds 1, as does each full ${GOLD_PER_ADVANCE} gs in gold and plain gear.`;

export function pointsOf(figure: FigureDocument): number {
  const hero = heroOf(figureSchema.parse(figure));
  if (!hero) return 0;
  const items = hero.gear.map(itemOf);
  const wealth = (hero.gold ?? 0) + sumBy(items, ({ magic, cost }) => (magic ? 0 : cost));
  const advances = hero.advances.length + Math.floor((hero.experience ?? 0) / POINTS_PER_ADVANCE);
  return 1 + advances + items.filter(({ magic }) => magic).length + Math.floor(wealth / GOLD_PER_ADVANCE);
}
