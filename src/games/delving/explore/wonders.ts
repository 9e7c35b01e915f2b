/** What magic can do to a dungeon. */
import { must } from '../../../core/errors.ts';
import {
  type Cell,
  cellAt,
  distance,
  doorState,
  floorOf,
  isFooting,
  isSeen,
  middleOf,
  terrainAt,
  withAllSeen,
  withDoor,
  withSeen,
  xOf,
  yOf,
} from '../../../dungeon/index.ts';
import { TRAPS } from '../data/traps.ts';
import { addMark, below, chartHere, editChart, editLevel, editRoom, keyedAt, levelHere } from '../dungeon/edit.ts';
import type { Mark } from '../dungeon/level.ts';
import { rollLair } from '../dungeon/stock.ts';
import { copyOf } from '../engine/clone.ts';
import { chance } from '../engine/game.ts';
import { type Hoard, worthOf } from '../model/item.ts';
import { musterBand } from '../monsters/bands.ts';
import type { DelvingState, Game } from '../state.ts';
import { setDoor } from './doors.ts';
import { lookAround } from './looking.ts';
import type { Sought, Wonder } from './services.ts';
import { moveTo } from './travel.ts';

/** The floor within so many squares, through any wall. */
function floorAround(state: DelvingState, squares: number): Cell[] {
  const { map } = levelHere(state);
  const { at } = below(state);
  const cells: Cell[] = [];
  for (let y = Math.max(0, yOf(at) - squares); y <= Math.min(map.height - 1, yOf(at) + squares); y++) {
    for (let x = Math.max(0, xOf(at) - squares); x <= Math.min(map.width - 1, xOf(at) + squares); x++)
      cells.push(cellAt(x, y));
  }
  const open = withAllSeen(map, chartHere(state).exploration);
  return cells.filter((cell) => isSeen(open, cell));
}

function marksFor(game: Game, sought: Sought): Mark[] {
  const { map, rooms, traps, caches } = levelHere(game.state);
  if (sought === 'traps')
    return [...traps, ...caches.flatMap(({ trap }) => trap ?? [])].map(({ kind, at }) => ({
      kind: 'trap',
      at,
      label: TRAPS[kind].name,
    }));
  if (sought === 'treasure')
    return caches
      .filter(({ hoard }) => worthOf(hoard) > 0)
      .map(({ at }) => ({ kind: 'treasure', at, label: 'treasure' }));
  if (sought === 'magic')
    return caches
      .filter(({ hoard }) => hoard.items.some(({ nature }) => nature))
      .map(({ at }) => ({ kind: 'magic', at, label: 'Something enchanted' }));
  if (sought !== 'creatures' && sought !== 'evil') return [];
  return map.rooms.flatMap((room): Mark[] => {
    const occupants = rooms[room.key]?.occupants;
    if (!occupants || occupants.truce || room.key === game.state.encounter?.room) return [];
    const types =
      sought === 'evil' ? musterBand(chance(game), { ...occupants.band, count: 1, lair: false })[0]?.types : undefined;
    if (types && !types.includes('undead') && !types.includes('enchanted')) return [];
    return [
      {
        kind: 'noise',
        at: must(middleOf(map, room)),
        label: types ? 'Something unnatural' : `Known to be here: ${occupants.band.name}`,
      },
    ];
  });
}

export function sense(game: Game, what: readonly Sought[], feet: number, quietly = false): boolean {
  const { state, play } = game;
  const { map } = levelHere(state);
  const near = ({ at }: { at: Cell }): boolean => 10 * distance(at, below(state).at) <= feet;
  const before = chartHere(state).exploration;
  const doors = what.includes('secret-doors')
    ? map.doors.filter((door) => near(door) && doorState(before, door) === 'hidden')
    : [];
  const stairs = what.includes('stairs') ? map.stairs.filter((each) => near(each) && !isSeen(before, each.at)) : [];
  const charted = withSeen(before, what.includes('map') ? floorAround(state, Math.floor(feet / 10)) : []);
  editChart(state, {
    exploration: withSeen(
      doors.reduce((so, door) => withDoor(so, door, 'shut'), charted),
      stairs.map(({ at }) => at),
    ),
  });
  const fresh = what
    .flatMap((sought) => marksFor(game, sought))
    .filter(near)
    .filter((mark) => !chartHere(state).marks.some(({ kind, at }) => kind === mark.kind && at === mark.at));
  for (const mark of fresh) addMark(state, mark);
  const count = fresh.length + doors.length + stairs.length + (charted === before ? 0 : 1);
  if (count > 0 || !quietly) play.tell({ type: 'map-marked', count });
  return true;
}

function knock(game: Game, feet: number): boolean {
  const { state, play } = game;
  const { exploration } = chartHere(state);
  const away = ({ at }: { at: Cell }): number => distance(at, below(state).at);
  const shut = levelHere(state).map.doors.filter(
    (door) => isSeen(exploration, door.at) && !['open', 'hidden'].includes(doorState(exploration, door)),
  );
  const [door] = shut.filter((each) => 10 * away(each) <= feet).sort((a, b) => away(a) - away(b));
  if (!door) return false;
  setDoor(state, door, 'open');
  play.tell({ type: 'notice', what: 'knocked' });
  lookAround(game);
  return true;
}

function passThrough(game: Game, feet: number): boolean {
  const { state, play } = game;
  const level = levelHere(state);
  const { at } = below(state);
  const isClear = (cell: Cell): boolean =>
    isFooting(terrainAt(level.map, cell)) &&
    !keyedAt(level, cell)?.occupants &&
    !level.map.doors.some((door) => door.at === cell);
  const unseen = floorAround(state, Math.floor(feet / 10) + 1).filter(
    (cell) => !isSeen(chartHere(state).exploration, cell) && isClear(cell),
  );
  const [to] = unseen.sort((a, b) => distance(a, at) - distance(b, at));
  if (to === undefined || state.encounter) return false;
  play.tell({ type: 'notice', what: 'displaced' });
  moveTo(game, to);
  return true;
}

/** In a room not yet entered if there is one, with a guard if the room has none. */
function bury(game: Game, hoard: Hoard): boolean {
  const { state, play } = game;
  const level = levelHere(state);
  const random = chance(game);
  const away = level.map.rooms.slice(1).filter(({ key }) => key !== keyedAt(level, below(state).at)?.key);
  const unvisited = away.filter(({ key }) => !Object.hasOwn(chartHere(state).rooms, key));
  if (away.length === 0) return false;
  const room = random.pick(unvisited.length > 0 ? unvisited : away);
  const free = floorOf(level.map, room).filter((cell) => !level.caches.some(({ at }) => at === cell));
  if (free.length === 0) return false;
  const at = random.pick(free);
  if (!level.rooms[room.key]?.occupants)
    editRoom(state, room.key, { occupants: { band: rollLair(random, level.danger) } });
  editLevel(state, { caches: [...level.caches, { at, hoard: copyOf(hoard), hidden: 'just where the map says' }] });
  addMark(state, { kind: 'treasure', at, label: 'the cross on the map' });
  play.tell({ type: 'map-marked', count: 1 });
  return true;
}

export function workDungeonWonder(game: Game, wonder: Wonder): boolean {
  const { state } = game;
  switch (wonder.kind) {
    case 'sense':
      return sense(game, wonder.what, wonder.feet, wonder.quietly);
    case 'knock':
      return knock(game, wonder.feet);
    case 'pass':
      return passThrough(game, wonder.feet);
    case 'bury':
      return bury(game, wonder.hoard);
    case 'hold-portal':
      below(state).warded = Math.min(wonder.minutes, Number.MAX_SAFE_INTEGER);
      return true;
    default:
      // These wait until whatever is going on is over.
      state.tasks.unshift({ kind: 'happening', what: wonder });
      return true;
  }
}
