/** Walking together: the first hero leads, the rest follow in order, and all stop at anything new. */
import { canStep, type Cell, distance, doorBetween, isSeen, pathTo } from '../../../dungeon/index.ts';
import { isFallen, speedOf, stepCost } from '../combat/routes.ts';
import type { CavernPlay } from '../events.ts';
import { actorOf, type Board, groundFor, modelAt } from '../models.ts';
import { type CavernState, type Model, PARTY, type Table } from '../state.ts';
import { lookAround } from './discovery.ts';
import { tryOpening } from './locks.ts';
import { armedTrapAt, spring } from './traps.ts';

export const marchers = (table: Table): Model[] => table.models.filter(({ side, vit }) => side === PARTY && vit > 0);

/** Keeps clear of known traps if it can. */
function route(board: Board, from: Cell, goal: Cell | ((cell: Cell) => boolean), doors: boolean): Cell[] | undefined {
  const ground = groundFor(board);
  const hazards = board.findings.traps.filter(({ state }) => state !== 'spent').map(({ at }) => at);
  const through = doors ? (): boolean => true : undefined;
  if (hazards.length === 0) return pathTo(ground, from, goal, { through });
  return (
    pathTo(ground, from, goal, { through, blocked: (cell) => hazards.includes(cell) }) ??
    pathTo(ground, from, goal, { through, blocked: (cell) => isFallen(board, cell) })
  );
}

/** The leader's way to a square, or to the nearest that passes a test. Give it a view. */
export function marchRoute(board: Board, goal: Cell | ((cell: Cell) => boolean)): Cell[] | undefined {
  const [leader] = marchers(board);
  return leader && route(board, leader.at, goal, true);
}

function sightings({ crawl, exploration, findings }: CavernState): number {
  const { doors, stairs } = crawl.map;
  const seen = doors.filter(({ at, kind }) => kind !== 'secret' && isSeen(exploration, at)).length;
  return (
    seen + stairs.filter(({ at }) => isSeen(exploration, at)).length + findings.chests.length + findings.people.length
  );
}

/** One exploration turn of the march, at the pace of the slowest. */
export function marchOn(state: CavernState, play: CavernPlay): void {
  const party = marchers(state);
  const trails = new Map(state.models.map((model) => [model, [model.at]]));
  const path = [...(state.march ?? [])];
  const known = sightings(state);
  let surprise: (() => void) | undefined;
  let moved = false;

  const step = (model: Model, to: Cell, scouts: boolean): void => {
    const other = modelAt(state, to);
    if (other) trails.get(other)?.push((other.at = model.at));
    trails.get(model)?.push((model.at = to));
    moved = true;
    const trap = other ? undefined : armedTrapAt(state, to);
    if (trap) surprise = () => spring(state, model, trap, play);
    else if (scouts) surprise = lookAround(state, model, play);
  };
  const follow = (model: Model, rank: number, ahead: Model): void => {
    const ground = groundFor(state);
    if (distance(model.at, ahead.at) === 1 && canStep(ground, model.at, ahead.at)) return;
    const footstep = trails.get(ahead)?.at(-2);
    const safe =
      footstep !== undefined &&
      !state.findings.traps.some(({ at, state: trap }) => at === footstep && trap !== 'spent');
    const inStep = safe && canStep(ground, model.at, footstep);
    const to = inStep ? footstep : route(state, model.at, (cell) => canStep(ground, cell, ahead.at), false)?.[0];
    if (to === undefined || (!inStep && !isSeen(state.exploration, to))) return;
    const other = modelAt(state, to);
    if (!other || other.vit === 0 || party.indexOf(other) > rank) step(model, to, !inStep);
  };

  const [leader] = party;
  for (let pace = Math.min(...party.map(speedOf)); leader && pace > 0 && !surprise; pace--) {
    const [to] = path;
    if (to !== undefined && canStep(groundFor(state), leader.at, to)) {
      pace -= stepCost(state, leader, to) - 1;
      step(leader, path.shift() as Cell, true);
    } else if (to !== undefined) {
      const door = doorBetween(state.crawl.map, leader.at, to);
      surprise = () => door && tryOpening(state, leader, { door: door.id }, play);
    }
    const found = surprise;
    party.forEach((model, rank) => {
      const ahead = party[rank - 1];
      if (ahead && surprise === found) follow(model, rank, ahead);
    });
    if (found && found !== surprise) surprise = both(found, surprise);
    if (sightings(state) > known) path.length = 0;
  }
  for (const [model, trail] of play.listening ? trails : []) {
    if (trail.length > 1) play.tell({ type: 'move', who: actorOf(model), path: trail, how: 'march' });
  }
  const strungOut = party.some((model, rank) => distance(model.at, (party[rank - 1] ?? model).at) > 1);
  state.march = !surprise && moved && (path.length > 0 || (strungOut && closedUp(trails))) ? path : null;
  surprise?.();
}

function both(first: () => void, second: (() => void) | undefined): () => void {
  return () => {
    first();
    second?.();
  };
}

/** Whether anyone got somewhere, and did not just shuffle to and fro. */
function closedUp(trails: ReadonlyMap<Model, readonly Cell[]>): boolean {
  return [...trails.values()].some((trail) => trail.length > 2 && new Set(trail).size === trail.length);
}
