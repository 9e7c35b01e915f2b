/** What the party sees as it goes, and finds when it searches. */
import { must } from '../../../core/errors.ts';
import { minBy } from '../../../core/lists.ts';
import {
  type Cell,
  floorOf,
  groundOf,
  neighbours,
  sideTowards,
  xOf,
  yOf,
  distance,
  type Door,
  doorsBeside,
  doorState,
  doorsteps,
  isSeen,
  look,
  roomAt,
  withDoor,
  withSeen,
} from '../../../dungeon/index.ts';
import { featureKind } from '../data/features.ts';
import { TRAPS } from '../data/traps.ts';
import {
  addMark,
  below,
  chartHere,
  editChart,
  editLevel,
  isMarked,
  keyedAt,
  levelHere,
  unmark,
} from '../dungeon/edit.ts';
import type { Cache, Keyed, Trap } from '../dungeon/level.ts';
import { livingOf, secretDie } from '../engine/game.ts';
import { type Creature, levelIn } from '../model/creature.ts';
import { canAct, has } from '../model/effect.ts';
import type { Hoard } from '../model/item.ts';
import { hoardText } from '../party/haul.ts';
import type { DelvingState, Game } from '../state.ts';
import { seenItem } from '../treasure/nature.ts';
import { sightFeet } from './light.ts';
import { endTurn } from './turns.ts';

export const ableOf = (state: DelvingState): Creature[] =>
  livingOf(state).filter((member) => canAct(member) && member.role !== 'animal');
export const thiefOf = (state: DelvingState): Creature | undefined =>
  ableOf(state).find((member) => levelIn(member, 'thief') > 0);
export const seenHoard = (hoard: Hoard): Hoard => ({
  ...hoard,
  maps: hoard.maps.map(seenItem),
  items: hoard.items.map(seenItem),
});
const STRONGBOX = 'a shut strongbox';

export function findTrap({ state, play }: Game, trap: Trap): boolean {
  const { name } = TRAPS[trap.kind];
  const isNew = addMark(state, { kind: 'trap', at: trap.at, label: name });
  if (isNew) play.tell({ type: 'trap-found', name });
  return isNew;
}

export function findDoor({ state, play }: Game, door: Door): void {
  editChart(state, { exploration: withDoor(chartHere(state).exploration, door, 'shut') });
  play.tell({ type: 'notice', what: 'secret-door' });
}

export function showCache({ state, play }: Game, cache: Cache): boolean {
  const what = cache.trap ? STRONGBOX : hoardText(seenHoard(cache.hoard));
  const isNew = addMark(state, { kind: 'treasure', at: cache.at, label: what });
  if (isNew || cache.hidden) play.tell({ type: 'treasure-seen', what, where: cache.hidden });
  if (cache.hidden)
    editLevel(state, {
      caches: levelHere(state).caches.map((each) => (each === cache ? { ...cache, hidden: undefined } : each)),
    });
  return isNew;
}

/** Notes a room on coming into it. True if anything there is new. */
function noteRoom(game: Game, { key, name, description, clues, feature, occupants }: Keyed): boolean {
  const { state, play } = game;
  const { rooms, exploration } = chartHere(state);
  const level = levelHere(state);
  const kind = feature && featureKind(feature.kind);
  let isNew = !Object.hasOwn(rooms, key) || rooms[key]?.clues.join() !== clues.join();
  if (isNew) {
    editChart(state, {
      rooms: { ...rooms, [key]: { key, name, description, clues, at: below(state).at, searches: 0 } },
    });
    if (play.listening)
      play.tell({ type: 'room-entered', name, text: [description, kind?.look ?? [], clues].flat().join(' ') });
  }
  if (feature && kind && isSeen(exploration, feature.at))
    addMark(state, { kind: 'feature', at: feature.at, label: kind.name, verb: kind.verb });
  if (occupants) return isNew;
  unmark(
    state,
    (mark) => ['monsters', 'neighbors', 'noise'].includes(mark.kind) && roomAt(level.map, mark.at)?.key === key,
  );
  for (const cache of level.caches) {
    if (
      !cache.hidden &&
      isSeen(exploration, cache.at) &&
      roomAt(level.map, cache.at)?.key === key &&
      !isMarked(state, 'treasure', cache.at)
    )
      isNew = showCache(game, cache) || isNew;
  }
  return isNew;
}

const hiddenDoors = (state: DelvingState, doors: readonly Door[]): Door[] =>
  doors.filter((door) => doorState(chartHere(state).exploration, door) === 'hidden');

/** Elves notice secret doors in passing, and magic may show those and traps within 30 feet. */
function noticeInPassing(game: Game, at: Cell): boolean {
  const { state } = game;
  const { map, traps, caches } = levelHere(state);
  const able = ableOf(state);
  const near = (cell: Cell): boolean => distance(cell, at) <= 3;
  const beside = hiddenDoors(state, doorsBeside(map, at));
  const elven = beside.filter(
    () => able.some(({ kind }) => kind === 'elf') && secretDie(game, 'for an elf to notice') >= 5,
  );
  const doors = able.some((each) => has(each, 'finds-secret-doors'))
    ? hiddenDoors(
        state,
        map.doors.filter((door) => near(door.at)),
      )
    : elven;
  for (const door of doors) findDoor(game, door);
  const sensed = able.some((each) => has(each, 'finds-traps'))
    ? [...traps, ...caches.flatMap(({ trap }) => trap ?? [])]
    : [];
  return sensed.filter((trap) => near(trap.at) && findTrap(game, trap)).length + doors.length > 0;
}

/** The room that the party is in, or on whose open threshold it stands. */
export function roomInView(state: DelvingState): Keyed | undefined {
  const level = levelHere(state);
  const { at } = below(state);
  const inside = keyedAt(level, at);
  if (inside) return inside;
  const steps = neighbours(groundOf(level.map, chartHere(state).exploration), at).filter((cell) =>
    sideTowards(at, cell),
  );
  return steps.map((cell) => keyedAt(level, cell)).find(Boolean);
}

/** The square of a room that is nearest the party, so that a mark there tells nothing of the room's shape. */
export function nearestIn(state: DelvingState, key: string): Cell {
  const { map } = levelHere(state);
  const away = (cell: Cell): number =>
    (xOf(cell) - xOf(below(state).at)) ** 2 + (yOf(cell) - yOf(below(state).at)) ** 2;
  return minBy(floorOf(map, must(map.rooms.find((room) => room.key === key))), away);
}

/** Draws what can be seen from where the party stands. True if there is anything to stop for. */
export function lookAround(game: Game): boolean {
  const { state, play } = game;
  const { at } = below(state);
  const level = levelHere(state);
  const noticed = noticeInPassing(game, at);
  const before = chartHere(state).exploration;
  const exploration = look(level.map, withSeen(before, [at]), at, sightFeet(state) / 10);
  if (exploration !== before) editChart(state, { exploration });
  const stairs =
    exploration !== before &&
    level.map.stairs.some((each) => each.leads === 'down' && isSeen(exploration, each.at) && !isSeen(before, each.at));
  const room = roomInView(state);
  const entered = room !== undefined && (!room.occupants || room.occupants.truce === true) && noteRoom(game, room);
  if (stairs) play.tell({ type: 'notice', what: 'stairs-down' });
  return noticed || entered || stairs;
}

/**
 * A turn spent on the room, or on 20 feet of passage each way. The two best searchers throw for each thing hidden there.
 */
export function search(game: Game, quietly = false): boolean {
  const { state, play } = game;
  const { at } = below(state);
  const { map, traps, caches } = levelHere(state);
  const room = roomAt(map, at);
  const within = (cell: Cell): boolean =>
    distance(cell, at) <= 2 || (room !== undefined && roomAt(map, cell) === room && distance(cell, at) <= 10);
  const finds = (isExpert: (member: Creature) => boolean): boolean =>
    ableOf(state)
      .map((member) => (isExpert(member) ? 3 : 5))
      .sort()
      .slice(0, 2)
      .some((needed) => secretDie(game, 'to search') >= needed);
  const keen = (member: Creature): boolean => member.kind === 'elf' || levelIn(member, 'thief') > 0;
  const doors = hiddenDoors(state, map.doors).filter(
    (door) =>
      doorsteps(map, door).some((step) => within(step) && isSeen(chartHere(state).exploration, step)) && finds(keen),
  );
  for (const door of doors) findDoor(game, door);
  const snares = [...traps, ...caches.flatMap(({ trap }) => trap ?? [])].filter(
    (trap) => within(trap.at) && !isMarked(state, 'trap', trap.at),
  );
  const found = snares.filter(
    (trap) =>
      finds((each) => keen(each) || (each.kind === 'dwarf' && !!TRAPS[trap.kind].stonework)) && findTrap(game, trap),
  );
  const hoards = caches.filter((cache) => cache.hidden && within(cache.at) && finds(keen));
  for (const cache of hoards) showCache(game, cache);
  const { rooms } = chartHere(state);
  const known = room && rooms[room.key];
  if (known) editChart(state, { rooms: { ...rooms, [known.key]: { ...known, searches: known.searches + 1 } } });
  const fruitful = doors.length + found.length + hoards.length > 0;
  if (!fruitful && !quietly) play.tell({ type: 'notice', what: 'nothing-found' });
  endTurn(game);
  return fruitful;
}
