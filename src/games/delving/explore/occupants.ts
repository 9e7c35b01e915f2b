/** Meeting those who live in a room, and what becomes of them. */
import { must } from '../../../core/errors.ts';
import { minBy } from '../../../core/lists.ts';
import { canStand, type Cell, distance, floorOf, groundOf, isSeen, roomAt, sight } from '../../../dungeon/index.ts';
import { addMark, below, chartHere, editRoom, levelHere, unmark } from '../dungeon/edit.ts';
import type { Keyed } from '../dungeon/level.ts';
import { activeFoes, encounterOf, meet } from '../encounter/meeting.ts';
import type { Encounter } from '../encounter/state.ts';
import { copyOf } from '../engine/clone.ts';
import { foesOf } from '../engine/game.ts';
import { bandName } from '../engine/seeing.ts';
import { PARTY, REFEREE } from '../model/creature.ts';
import type { DelvingState, Game } from '../state.ts';
import { lookAround, nearestIn } from './looking.ts';
import { givenAway, halt } from './turns.ts';

interface Entry {
  /** At the first try, so that a light does not spoil the surprise. */
  readonly throughDoor?: boolean;
  readonly noisy?: boolean;
  /** The party is laying hands on their treasure. */
  readonly robbed?: boolean;
}

export function confront(game: Game, { key, occupants }: Keyed, { throughDoor, noisy, robbed }: Entry): void {
  const { state } = game;
  const { band, survivors, doing } = must(occupants);
  const { map } = levelHere(state);
  const floor = floorOf(map, must(map.rooms.find((room) => room.key === key)));
  const forewarned = chartHere(state).marks.some(
    ({ kind, at }) => ['noise', 'monsters', 'neighbors'].includes(kind) && floor.includes(at),
  );
  const aware = [...(forewarned ? [PARTY] : []), ...(noisy ? [REFEREE] : []), ...(throughDoor ? [] : givenAway(state))];
  const within = 10 * floor.reduce((most, cell) => Math.max(most, distance(cell, below(state).at)), 1);
  halt(state);
  meet(game, band, { room: key, survivors, doing, aware, noisy, within, reaction: robbed ? 'hostile' : undefined });
  if (!state.encounter) editRoom(state, key, { occupants: undefined });
}

/** The rules give only a distance. This is the square in sight that best fits it: in their room, or else ahead of the party. */
export function standingPlace(state: DelvingState, { room, feet }: Encounter): Cell | undefined {
  const { at, trail } = below(state);
  const { map } = levelHere(state);
  const { exploration } = chartHere(state);
  const ground = groundOf(map, exploration);
  const squares = [...sight(ground, at, feet / 10 + 1)].filter(
    (cell) => cell !== at && isSeen(exploration, cell) && canStand(ground, cell),
  );
  const misfit = (cell: Cell): number =>
    Math.abs(distance(at, cell) - feet / 10) +
    (room !== undefined && roomAt(map, cell)?.key !== room ? 100 : 0) +
    (trail.includes(cell) ? 10 : 0);
  return squares.length > 0 ? minBy(squares, misfit) : undefined;
}

function thinLair({ state }: Game, key: string): void {
  const occupants = levelHere(state).rooms[key]?.occupants;
  const losses = foesOf(state).filter(({ status }) => status === 'dead').length;
  if (!occupants || losses === 0) return;
  const { band, survivors } = occupants;
  const left = survivors?.slice(0, Math.max(1, survivors.length - losses));
  editRoom(state, key, {
    occupants: { ...occupants, band: { ...band, count: Math.max(1, band.count - losses) }, survivors: left },
  });
}

/** Those who are left keep their wounds, and the party's map notes them. */
export function afterEncounter(game: Game): void {
  const { state } = game;
  const encounter = encounterOf(state);
  const { room: key, home, ending, reaction, band, surprised } = encounter;
  const { map, rooms } = levelHere(state);
  if (home) thinLair(game, home);
  if (key === undefined || !rooms[key]) return;
  const survivors = ending === 'won' ? [] : copyOf(activeFoes(state).filter(({ role }) => role !== 'hero'));
  const truce =
    ending === 'parted' && reaction !== 'hostile' && reaction !== 'negative' && !surprised.includes(REFEREE);
  editRoom(state, key, { occupants: survivors.length > 0 ? { band, survivors, truce } : undefined });
  unmark(state, ({ kind, at }) => ['monsters', 'neighbors', 'noise'].includes(kind) && roomAt(map, at)?.key === key);
  const at = nearestIn(state, key);
  if (survivors.length > 0)
    addMark(state, {
      kind: truce ? 'neighbors' : 'monsters',
      at,
      label: bandName(state, encounter),
      leftOn: state.record.expeditions,
    });
  if (ending === 'won') lookAround(game);
}
