/** A long walk is one action and many steps, and stops at anything new. */
import { must } from '../../../core/errors.ts';
import { CONTINUE } from '../../../core/game.ts';
import {
  type Cell,
  type Door,
  doorBetween,
  doorState,
  doorsteps,
  doorWithId,
  isSeen,
  knownMap,
  roomAt,
} from '../../../dungeon/index.ts';
import { below, chartHere, keyedAt, levelHere } from '../dungeon/edit.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { beginTask, findCreature } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { DAY, HOUR, TURN } from '../model/calendar.ts';
import { canAct } from '../model/effect.ts';
import { partySpeed } from '../party/haul.ts';
import type { CampaignTask, Errand } from '../scenes.ts';
import type { DelvingState, Game } from '../state.ts';
import { listen, roomBeyond, runRoutine, setDoor, shutDoor, tryDoor } from './doors.ts';
import { meddle, pileAt, takeTreasure } from './finds.ts';
import { lookAround, roomInView } from './looking.ts';
import { confront } from './occupants.ts';
import { type Bearings, perilousCells, routeFor } from './routes.ts';
import { passTraps } from './traps.ts';
import { moveTo, takeStairs } from './travel.ts';
import { endTurn, halt, takeTime } from './turns.ts';

type WalkTask = Extract<CampaignTask, { kind: 'walk' }>;

const SQUARES_A_STEP = 4;
const TRAIL_KEPT = 12;

export function bearingsOf(state: DelvingState): Bearings {
  const { at, depth } = below(state);
  const { map } = levelHere(state);
  const { exploration, marks, baffling } = chartHere(state);
  return {
    map: knownMap(map, exploration),
    at,
    depth,
    marks,
    baffling,
    perilous: perilousCells(map, marks, (cell) => isSeen(exploration, cell)),
  };
}

export function setOff({ state }: Game, errand: Errand): void {
  const isLooting = errand.to === 'cell' && errand.then === 'take';
  if (!isLooting) below(state).homeward = errand.to === 'depth' && errand.depth === 0;
  beginTask(state, { kind: 'walk', errand, path: [], tries: 0 });
}

/** One try at a door. Whoever lives just behind it is met as it opens. */
function workAt(game: Game, task: WalkTask, door: Door): 'open' | 'busy' {
  const { state } = game;
  const result = task.tries === 0 && runRoutine(game, door) ? 'baffled' : tryDoor(game, door, task.tries);
  if (result === 'baffled') halt(state);
  const noisy = task.tries > 0;
  task.tries = result === 'failed' ? task.tries + 1 : 0;
  if (result !== 'open') return 'busy';
  const isNew = lookAround(game);
  const room = roomBeyond(state, door);
  if (room?.occupants && !room.occupants.truce) confront(game, room, { throughDoor: !noisy, noisy });
  else if (isNew) halt(state);
  return 'open';
}

function arrive(game: Game, task: WalkTask): void {
  const { state, play } = game;
  const { errand } = task;
  const { at } = below(state);
  const level = levelHere(state);
  const stairs = level.map.stairs.find((each) => each.at === at && each.leads !== 'steps');
  if (errand.to === 'depth') {
    takeStairs(game, must(stairs));
    if (state.place.kind === 'dungeon' && state.place.depth === errand.depth) halt(state);
    return;
  }
  if (errand.to === 'door') {
    const door = must(doorWithId(level.map, errand.door));
    const isOpen = doorState(chartHere(state).exploration, door) === 'open';
    if (errand.then === 'open' && !isOpen && workAt(game, task, door) === 'busy') return;
    halt(state);
    if (errand.then === 'shut') shutDoor(game, door);
    if (errand.then !== 'listen') return;
    if (!listen(game, door)) play.tell({ type: 'notice', what: 'silence' });
    return void takeTime(game, 1);
  }
  halt(state);
  if (errand.to !== 'cell') return;
  const room = keyedAt(level, at);
  const meddler = findCreature(state, errand.figure ?? '');
  if (errand.then === 'stairs' && stairs) takeStairs(game, stairs);
  else if (errand.then === 'meddle' && meddler && canAct(meddler)) meddle(game, at, meddler);
  else if (errand.then === 'take' && room?.occupants && !pileAt(state, at))
    confront(game, room, { noisy: true, robbed: true });
  else if (errand.then === 'take') takeTreasure(game, at);
}

/** No party is shut in for good: it finds the secret doors on its side, or else it digs. */
function castAbout(game: Game): void {
  const { state, play } = game;
  const { map } = levelHere(state);
  const { exploration } = chartHere(state);
  const doors = map.doors.filter(
    (door) =>
      doorState(exploration, door) === 'hidden' && doorsteps(map, door).some((step) => isSeen(exploration, step)),
  );
  play.tell({ type: 'notice', what: doors.length > 0 ? 'cast-about' : 'dug-out' });
  for (const door of doors) setDoor(state, door, 'shut');
  if (doors.length === 0) moveTo(game, must(map.start));
  state.turnOver = true;
  passTime(game, doors.length > 0 ? HOUR : DAY);
}

/** A party making for home that knows no way there explores until it finds one. */
function plan(game: Game, task: WalkTask): void {
  const { state, play } = game;
  const { errand } = task;
  const bearings = bearingsOf(state);
  const homeward = errand.to === 'depth' && errand.depth < bearings.depth;
  const route = routeFor(bearings, errand) ?? (homeward ? routeFor(bearings, { to: 'unknown' }, true) : undefined);
  if (route?.length === 0) return arrive(game, task);
  if (route) return void (task.path = route.reverse());
  if (homeward) return castAbout(game);
  halt(state);
  play.tell({ type: 'notice', what: errand.to === 'unknown' ? 'all-explored' : 'no-way' });
}

/** Moves one square. False if the step must end here. */
function stride(game: Game, task: WalkTask, to: Cell, minutes: number): boolean {
  const { state } = game;
  const place = below(state);
  const level = levelHere(state);
  const from = place.at;
  const door = doorBetween(level.map, from, to);
  if (door && doorState(chartHere(state).exploration, door) !== 'open') {
    workAt(game, task, door);
    return false;
  }
  const room = keyedAt(level, to);
  if (room?.occupants && !room.occupants.truce && roomAt(level.map, from)?.key !== room.key) {
    confront(game, room, {});
    return false;
  }
  task.path.pop();
  Object.assign(place, { at: to, trail: [...place.trail.slice(1 - TRAIL_KEPT), from], warded: undefined });
  const isNew = lookAround(game);
  const ahead = roomInView(state);
  const isKnown = chartHere(state).marks.some(
    ({ kind, at }) => kind === 'monsters' && roomAt(level.map, at)?.key === ahead?.key,
  );
  if (ahead?.occupants && !ahead.occupants.truce && !isKnown && !room) {
    confront(game, ahead, {});
    return false;
  }
  const tripped = passTraps(game, from, to);
  if (tripped || (isNew && (task.path.length > 0 || task.errand.to === 'unknown'))) halt(state);
  return !tripped && !takeTime(game, minutes) && !isNew;
}

export const walkTask: TaskRules<WalkTask> = {
  next: () => CONTINUE,
  proceed(game, task) {
    const { state, play } = game;
    if (state.party.restOwed > 0) {
      play.tell({ type: 'notice', what: 'rested' });
      return endTurn(game, true);
    }
    if (task.path.length === 0) plan(game, task);
    // Two moves a turn, and an inch is a square.
    const minutes = TURN / (2 * partySpeed(state));
    for (let squares = 0; squares < SQUARES_A_STEP && state.tasks.at(-1) === task; squares++) {
      const to = task.path.at(-1);
      if (to === undefined || !stride(game, task, to, minutes)) return;
    }
  },
};
