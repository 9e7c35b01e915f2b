import type { Round, Side } from '../../../core/game.ts';
import { DIRECTIONS, pathOf, stepDirection } from '../../../hex/index.ts';
import type { ArenaAction, MoveAction } from '../actions.ts';
import { tackle } from '../combat/hand-to-hand.ts';
import { knockDown, putOut } from '../combat/injury.ts';
import { keepsFeet } from '../combat/rolls.ts';
import { editionOf, type Phase, type QuestionRules } from '../edition.ts';
import type { ArenaPlay, MoveEvent } from '../events.ts';
import { actorOf, announce, figureOf, findFigure, isFighting, movedOverHalf } from '../figure.ts';
import { destinationsOf, facingsAt, moveAlong } from '../movement/reach.ts';
import { canMove, type Route, routeOf, travel } from '../movement/route.ts';
import { facingThatFits, makeRoom } from '../movement/step.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { gapBetween } from '../facing.ts';
import { pushBack, shovesOf } from '../movement/pushing.ts';

export function nextToMove(view: Scene, side: Side): Figure | undefined {
  return view.figures.find((figure) => figure.side === side && canMove(figure));
}

/** Friends who share a side move at the same time, and the leader ends the movement. */
export function movementRound({ question, figures, record, phase }: ArenaState): Round | undefined {
  if (question?.type !== 'move') return undefined;
  const unmoved = figures.filter((figure) => figure.side === question.side && canMove(figure));
  const key = `${phase} ${record.turn} ${question.side}`;
  return { key, purpose: 'orders', figures: unmoved.map(({ id }) => id), endedBy: ['end-movement'] };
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

/** Steps through a route, and gives the place in its path where something stops the figure, if anything does. */
function stopOf(state: ArenaState, figure: Figure, route: Route, known: Scene, play: ArenaPlay): number | undefined {
  const edition = editionOf(state);
  if (route.stumbles.length === 0 && !edition.enter) return undefined;
  for (const [step, hex] of route.path.entries()) {
    if (figure.sheet.size > 1) {
      figure.facing = facingThatFits(state, figure, hex, stepDirection(figure.hex, hex)) ?? figure.facing;
    }
    figure.hex = hex;
    if (route.stumbles.includes(step) && !keepsFeet(state, figure, 3, play)) {
      knockDown(figure, play);
      return step;
    }
    if (edition.enter?.(state, figure, { isLast: step === route.path.length - 1, known }, play) === false) return step;
  }
  return undefined;
}

/** Carries a figure along its route, as far as it gets. What befalls it is told after the move itself. */
function follow(
  state: ArenaState,
  figure: Figure,
  action: MoveAction,
  route: Route,
  known: Scene,
  play: ArenaPlay,
): boolean {
  const { hex: from, facing, aloft } = figure;
  const later: Parameters<ArenaPlay['tell']>[] = [];
  if (action.fly) figure.aloft = true;
  const stop = stopOf(
    state,
    figure,
    route,
    known,
    play.listening ? { ...play, tell: (...told) => later.push(told) } : play,
  );
  const taken = stop === undefined ? route : { ...route, path: route.path.slice(0, stop + 1), grapples: null };
  const made =
    stop === undefined
      ? action
      : { ...action, drop: undefined, facing: figure.sheet.size > 1 ? figure.facing : action.facing };
  if (action.fly) figure.aloft = aloft === true;
  figure.hex = from;
  figure.facing = facing;
  travel(state, figure, made, taken);
  const { path } = taken;
  if (path.length < route.path.length) figure.turn.moved = Math.min(route.cost, path.length);
  if (play.listening && (path.length > 0 || facing !== figure.facing)) {
    const manner = mannerOf(state, figure);
    play.tell({ type: 'move', figure: actorOf(figure), from, path, facing: figure.facing, manner });
  }
  for (const told of later) play.tell(...told);
  if (aloft && !figure.aloft) announce(play, figure, 'land');
  if ((stop !== undefined || known !== state) && isFighting(figure)) makeRoom(state, figure, play);
  return stop === undefined;
}

/** Makes a move that is legal for all that the figure's side knows. It stops at the first surprise. */
export function move(state: ArenaState, action: MoveAction, play: ArenaPlay): void {
  const figure = figureOf(state, action.figure);
  const known = editionOf(state).knownTo?.(state, figure.side) ?? state;
  const route = routeOf(known, figureOf(known, figure.id), action);
  if (typeof route === 'string') throw new Error(route);
  if (!follow(state, figure, action, route, known, play)) return;
  const foe = route.grapples && figureOf(state, route.grapples.id);
  if (action.push !== undefined) pushBack(state, figure, action.push, play);
  else if (action.escape) putOut(state, figure, 'fled', play);
  else if (action.drop) announce(play, figure, action.drop === 'prone' ? 'lie-down' : 'kneel');
  else if (foe && !tackle(state, figure, foe, play)) figure.turn.option ??= 'grapple';
}

/** The ways in which a large figure could push on from a destination, if it has the MA. */
export function pushesAt(view: Scene, figure: Figure, { hex, facing }: Pick<Figure, 'hex' | 'facing'>): number[] {
  const pose = { sheet: figure.sheet, hex, facing };
  if (!view.figures.some((other) => other !== figure && gapBetween(pose, other) === 1)) return [];
  return DIRECTIONS.filter((heading) => typeof shovesOf(view, figure, pose, heading) !== 'string');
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
    if (figure.aloft && path.length === 0) endings.push({ land: true });
    if (figure.sheet.size > 1) endings.push(...pushesAt(view, figure, destination).map((push) => ({ push })));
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
