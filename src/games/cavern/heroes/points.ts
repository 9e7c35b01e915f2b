/** What a hero counts for in a lobby: the book's points (p. 3), and something for what it has yet to spend. */
import type { FigureDocument } from '../../../core/module.ts';
import { CLASS_IDS, GOLD_PER_POINT, POINTS_PER_ADVANCE, RACE_IDS } from '../data/classes.ts';
import { figureSchema, sheetOf } from '../setup/figures.ts';
import { pointsOf } from '../sheet.ts';
import { heroSheet, newHero } from './hero.ts';

const GOLD_PER_ADVANCE = POINTS_PER_ADVANCE * GOLD_PER_POINT;

export const POINTS_RULE = `The book’s points, and 1 more for each advancement not yet taken and each full ${GOLD_PER_ADVANCE} gs.`;

export function lobbyPoints(written: FigureDocument): number {
  const figure = figureSchema.parse(written);
  const { experience = 0, gold = 0 } = figure;
  return pointsOf(sheetOf(figure)) + Math.floor(experience / POINTS_PER_ADVANCE) + Math.floor(gold / GOLD_PER_ADVANCE);
}

export function startingPoints(): number {
  return Math.max(...CLASS_IDS.flatMap((id) => RACE_IDS.map((race) => pointsOf(heroSheet(newHero(id, race))))));
}
