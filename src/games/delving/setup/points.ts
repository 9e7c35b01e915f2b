/** What a hero counts for in a lobby. The book has no points, so these are Tenfoot's own. */
import { sumBy } from '../../../core/lists.ts';
import type { FigureDocument } from '../../../core/module.ts';
import { ABILITIES } from '../model/creature.ts';
import { figureSchema } from './figure.ts';

const GOLD_PER_POINT = 500;
/** Three dice apiece come to 63 on average. */
const USUAL_ABILITIES = 70;

export const POINTS_RULE = `Each level is 1 point. Each magic item adds 1, as does each full ${GOLD_PER_POINT} gp, and each full 10 by which the six abilities together pass ${USUAL_ABILITIES}.`;

export function pointsOf(figure: FigureDocument): number {
  const spec = figureSchema.parse(figure);
  const { level = 1, also, items = [], gold = 0 } = spec;
  const gifts = Math.max(0, sumBy(ABILITIES, (ability) => spec[ability] ?? 10) - USUAL_ABILITIES);
  return level + (also?.level ?? 0) + items.length + Math.floor(gold / GOLD_PER_POINT) + Math.floor(gifts / 10);
}
