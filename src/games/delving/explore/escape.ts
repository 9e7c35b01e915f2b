/** Where a party that has run from an encounter ends up. */
import { type Cell, doorBetween, roomAt } from '../../../dungeon/index.ts';
import { below, keyedAt, levelHere } from '../dungeon/edit.ts';
import type { Level } from '../dungeon/level.ts';
import type { Game } from '../state.ts';
import { setDoor } from './doors.ts';
import { type Bearings, routeFor } from './routes.ts';
import { moveTo, takeStairs } from './travel.ts';
import { bearingsOf } from './walk.ts';

const HOMEWARD = { to: 'depth', depth: 0 } as const;

const isRefuge = (level: Level, cell: Cell): boolean =>
  !level.map.doors.some(({ at }) => at === cell) && !keyedAt(level, cell)?.occupants;

/** The way to the stairs, or else to unknown ground, if there is none that goes round the monsters. */
function forcedRoute(bearings: Bearings): Cell[] {
  for (const errand of [HOMEWARD, { to: 'unknown' } as const]) {
    if (routeFor(bearings, errand, false)) return [];
    const bold = routeFor(bearings, errand, true);
    if (bold) return bold;
  }
  return [];
}

/** A party that is making for home runs through the room that holds its only way. False if this is not that room. */
function runPast(game: Game, room: string): boolean {
  const { state, play } = game;
  if (!below(state).homeward) return false;
  const [level, bearings] = [levelHere(state), bearingsOf(state)];
  const route = [bearings.at, ...forcedRoute(bearings)];
  const inside = route.findIndex((cell) => roomAt(level.map, cell)?.key === room);
  if (inside < 0 || route.length === 1) return false;
  const clear = route.findIndex((cell, index) => index > inside && isRefuge(level, cell));
  const run = clear < 0 ? route : route.slice(0, clear + 1);
  const end = run.at(-1) ?? bearings.at;
  play.tell({ type: 'notice', what: 'ran-past' });
  for (const [index, cell] of run.entries()) {
    const door = doorBetween(level.map, run[index - 1] ?? cell, cell);
    if (door) setDoor(state, door, 'open');
  }
  moveTo(game, end);
  const stairs = level.map.stairs.find(({ at, leads }) => at === end && leads === 'up');
  if (stairs && clear < 0) takeStairs(game, stairs);
  return true;
}

/** Otherwise it runs back the way that it came, but not into anyone's den. */
export function escape(game: Game, room: string | undefined): void {
  if (room !== undefined && runPast(game, room)) return;
  const [place, level] = [below(game.state), levelHere(game.state)];
  Object.assign(place, { at: place.trail.find((cell) => isRefuge(level, cell)) ?? place.at, trail: [] });
}
