/** Choosing a move: an errand if there is one, or else the best of a few promising places. */
import { sumBy } from '../../../core/lists.ts';
import type { MoveAction } from '../actions.ts';
import { gapBetween } from '../facing.ts';
import { copyOf } from '../figure.ts';
import { type Destination, destinationsOf, reach } from '../movement/reach.ts';
import { canMove, travel } from '../movement/route.ts';
import type { ArenaView, Figure } from '../state.ts';
import { nearestFoe, nearestFoes } from './appraisal.ts';
import { bestOf } from './best.ts';
import type { Answer, Doctrine, Errand } from './doctrine.ts';
import { quarryOf } from './scouts.ts';
import { FOES_WATCHED, moveFacingFoes, stepFacingFoes } from './turning.ts';
import { stepsTo } from './walking.ts';

/** Crawling would cost a figure its chance to stand. */
export const stayDown: Errand = (view, figure) =>
  figure.posture === 'standing' ? undefined : stepFacingFoes(view, figure, figure.hex);

export function shortlist(view: ArenaView, figure: Figure, doctrine: Doctrine): Destination[] {
  const flies = figure.sheet.flyingMa > 0;
  const destinations = flies ? destinationsOf(view, figure).filter(({ grapples }) => !grapples) : reach(view, figure);
  const places = destinations.slice(0, 1);
  for (const scout of doctrine.scouts) {
    for (const place of scout(view, figure, destinations)) if (!places.includes(place)) places.push(place);
  }
  return places;
}

export function bestMove(view: ArenaView, mover: Figure, doctrine: Doctrine): MoveAction {
  for (const errand of doctrine.errands) {
    const move = errand(view, mover);
    if (move) return move;
  }
  const places = shortlist(view, mover, doctrine);
  if (places.length === 1) return moveFacingFoes(view, mover, places[0] as Destination);
  const quarry = quarryOf(view, mover);
  const steps = stepsTo(view, quarry?.hex ?? mover.hex);
  let best: MoveAction = { type: 'move', figure: mover.id, path: [], facing: mover.facing };
  let bestScore = -Infinity;
  for (const destination of places) {
    const figure = copyOf(mover);
    const foes = nearestFoes(view, { ...mover, hex: destination.hex }, FOES_WATCHED);
    const move = moveFacingFoes(view, mover, destination, foes);
    travel(view, figure, move, {
      cost: destination.cost,
      path: move.path,
      stumbles: [],
      shifts: false,
      crawls: false,
      grapples: null,
    });
    const stepsToGo = quarry && gapBetween(figure, quarry) === 1 ? 1 : steps(destination.hex);
    const position = { figure, destination, foes, stepsToGo };
    const score = sumBy(doctrine.positions, (scorer) => scorer(view, position));
    if (score <= bestScore) continue;
    best = move;
    bestScore = score;
  }
  return best;
}

/** The front rank moves first, to make room for the rest. */
export const chooseMove: Answer = (view, { side }, doctrine) => {
  const waiting = view.figures.filter((figure) => figure.side === side && canMove(figure));
  const nearness = (figure: Figure): number => -gapBetween(figure, nearestFoe(view, figure) ?? figure);
  const figure = waiting.length > 1 ? bestOf(waiting, nearness) : waiting[0];
  return figure ? bestMove(view, figure, doctrine) : { type: 'end-movement' };
};
