import type { Side } from '../../../core/game.ts';
import { pathOf } from '../../../hex/index.ts';
import type { ArenaAction, MoveAction } from '../actions.ts';
import { tackle } from '../combat/hand-to-hand.ts';
import { knockDown, putOut } from '../combat/injury.ts';
import { keepsFeet } from '../combat/rolls.ts';
import type { Phase, QuestionRules } from '../edition.ts';
import type { ArenaPlay, MoveEvent } from '../events.ts';
import { actorOf, announce, figureOf, findFigure, isFighting, movedOverHalf } from '../figure.ts';
import { destinationsOf, facingsAt, moveAlong } from '../movement/reach.ts';
import { canMove, type Route, routeOf, travel } from '../movement/route.ts';
import { makeRoom } from '../movement/step.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';

export function nextToMove(view: Scene, side: Side): Figure | undefined {
  return view.figures.find((figure) => figure.side === side && canMove(figure));
}

export const movementPhase: Phase = {
  id: 'movement',
  heading: 'Movement',
  step(state) {
    for (; state.sidesMoved < state.order.length; state.sidesMoved++) {
      const side = state.order[state.sidesMoved] as Side;
      if (!nextToMove(state, side)) continue;
      state.question = { type: 'move', side };
      return true;
    }
    return false;
  },
};

function mannerOf(view: Scene, figure: Figure): MoveEvent['manner'] {
  const { turn } = figure;
  if (turn.option === 'crawl') return 'crawl';
  if (turn.flew) return 'fly';
  if (turn.shifted) return 'shift';
  return movedOverHalf(view, figure) ? 'run' : 'walk';
}

/** Carries a figure along its route, as far as it keeps its feet. Returns whether it got there. */
function follow(state: ArenaState, figure: Figure, action: MoveAction, route: Route, play: ArenaPlay): boolean {
  const fallsAt = route.stumbles.find(() => !keepsFeet(state, figure, 3, play));
  const { hex: from, facing } = figure;
  const path = fallsAt === undefined ? route.path : route.path.slice(0, fallsAt + 1);
  travel(state, figure, action, fallsAt === undefined ? route : { ...route, path });
  if (play.listening && (path.length > 0 || facing !== figure.facing)) {
    const manner = mannerOf(state, figure);
    play.tell({ type: 'move', figure: actorOf(figure), from, path, facing: figure.facing, manner });
  }
  if (fallsAt === undefined) return true;
  knockDown(figure, play);
  makeRoom(state, figure, play);
  return false;
}

function move(state: ArenaState, action: MoveAction, play: ArenaPlay): void {
  const figure = figureOf(state, action.figure);
  const route = routeOf(state, figure, action);
  if (typeof route === 'string') throw new Error(route);
  if (!follow(state, figure, action, route, play)) return;
  if (action.escape) putOut(state, figure, 'fled', play);
  else if (action.drop) announce(play, figure, action.drop === 'prone' ? 'lie-down' : 'kneel');
  else if (route.grapples && !tackle(state, figure, route.grapples, play)) figure.turn.option ??= 'grapple';
}

/** Every destination with every facing, and getting down or escaping where that is allowed. */
export function movesOf(view: Scene, figure: Figure): MoveAction[] {
  const moves: MoveAction[] = [];
  const door = view.stakes === 'arena' ? view.sides[figure.side]?.door : undefined;
  for (const destination of destinationsOf(view, figure)) {
    const path = pathOf(destination);
    const { gait } = destination;
    for (const facing of facingsAt(view, figure, destination)) moves.push(moveAlong(figure, path, facing, gait));
    const endings: Partial<MoveAction>[] = path.length === 0 ? [{ drop: 'kneeling' }, { drop: 'prone' }] : [];
    if (door?.includes(destination.hex)) endings.push({ escape: true });
    for (const ending of endings) {
      const move = { ...moveAlong(figure, path, destination.facing, gait), ...ending };
      if (typeof routeOf(view, figure, move) !== 'string') moves.push(move);
    }
  }
  return moves;
}

const END_MOVEMENT: ArenaAction = { type: 'end-movement' };

/** A side may move its figures in any order, though only the next one's moves are listed. */
export const moveQuestion: QuestionRules = {
  offers(view, { side }) {
    const figure = nextToMove(view, side);
    return [END_MOVEMENT, ...(figure ? movesOf(view, figure) : [])];
  },
  refusal(view, { side }, action) {
    if (action.type === 'end-movement') return undefined;
    if (action.type !== 'move') return 'Figures act after both sides have moved.';
    const figure = findFigure(view, action.figure);
    if (figure?.side !== side || !isFighting(figure)) return 'That is not one of your fighting figures.';
    if (figure.brawl !== null) return 'A figure cannot move while it fights hand to hand.';
    if (!canMove(figure)) return `${figure.sheet.name} has already moved.`;
    const route = routeOf(view, figure, action);
    return typeof route === 'string' ? route : undefined;
  },
  apply(state, question, action, play) {
    if (action.type === 'move') move(state, action, play);
    if (action.type === 'move' && nextToMove(state, question.side)) state.question = question;
    else state.sidesMoved++;
  },
};
