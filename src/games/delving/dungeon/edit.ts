/** Reading and replacing the level that the party is on. */
import { must } from '../../../core/errors.ts';
import { type Cell, roomAt, unexplored } from '../../../dungeon/index.ts';
import { THEMES } from '../data/themes.ts';
import type { DungeonPlace } from '../scenes.ts';
import type { DelvingState, Game } from '../state.ts';
import { generateLevel } from './generate.ts';
import { type Chart, type Keyed, type Level, levelKey, type Mark } from './level.ts';

export function below({ place }: DelvingState): DungeonPlace {
  if (place.kind !== 'dungeon') throw new Error('The party is not in a dungeon.');
  return place;
}

const keyHere = (state: DelvingState): string => levelKey(below(state).site, below(state).depth);

export const levelHere = (state: DelvingState): Level => must(state.atlas.levels[keyHere(state)]);
export const chartHere = (state: DelvingState): Chart => must(state.atlas.charts[keyHere(state)]);

/** A level is the same whenever it is first wanted. */
export function levelAt({ state, play }: Game, site: string, depth: number): Level {
  const key = levelKey(site, depth);
  const known = state.atlas.levels[key];
  if (known) return known;
  const theme = play.world(`themes of ${site}`).shuffled(THEMES)[depth % THEMES.length];
  const level = generateLevel(play.world(`level ${key}`), depth, must(state.atlas.sites[site]), theme);
  state.atlas = { ...state.atlas, levels: { ...state.atlas.levels, [key]: level } };
  return level;
}

export function editLevel(state: DelvingState, change: Partial<Level>): void {
  state.atlas = {
    ...state.atlas,
    levels: { ...state.atlas.levels, [keyHere(state)]: { ...levelHere(state), ...change } },
  };
}

export function editChart(state: DelvingState, change: Partial<Chart>): void {
  const key = keyHere(state);
  const chart = state.atlas.charts[key] ?? {
    exploration: unexplored(levelHere(state).map),
    rooms: {},
    marks: [],
    checked: [],
    baffling: [],
  };
  state.atlas = { ...state.atlas, charts: { ...state.atlas.charts, [key]: { ...chart, ...change } } };
}

export function editRoom(state: DelvingState, key: string, change: Partial<Keyed>): void {
  const { rooms } = levelHere(state);
  editLevel(state, { rooms: { ...rooms, [key]: { ...must(rooms[key]), ...change } } });
}

export function keyedAt({ map, rooms }: Level, cell: Cell): Keyed | undefined {
  const room = roomAt(map, cell);
  return room && rooms[room.key];
}

export function isMarked(state: DelvingState, kind: Mark['kind'], at: Cell): boolean {
  return chartHere(state).marks.some((mark) => mark.kind === kind && mark.at === at);
}

export function unmark(state: DelvingState, matches: (mark: Mark) => boolean): void {
  const { marks } = chartHere(state);
  if (marks.some(matches)) editChart(state, { marks: marks.filter((mark) => !matches(mark)) });
}

/** Replaces any like mark on the same square. True if there was none. */
export function addMark(state: DelvingState, mark: Mark): boolean {
  const { marks } = chartHere(state);
  const old = marks.findIndex(({ kind, at }) => kind === mark.kind && at === mark.at);
  if (marks[old]?.label !== mark.label) editChart(state, { marks: old < 0 ? [...marks, mark] : marks.with(old, mark) });
  return old < 0;
}
