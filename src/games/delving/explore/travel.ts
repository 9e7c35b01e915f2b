/** Arriving on a level, and leaving the dungeon. */
import { must } from '../../../core/errors.ts';
import { type Cell, groundOf, isSeen, reach, type Stairs } from '../../../dungeon/index.ts';
import { below, chartHere, editChart, editLevel, keyedAt, levelAt, levelHere } from '../dungeon/edit.ts';
import { yields } from '../dungeon/generate.ts';
import { type Level, levelKey } from '../dungeon/level.ts';
import { doorsClosed, restocked } from '../dungeon/restock.ts';
import { chance, livingOf } from '../engine/game.ts';
import { dayOf } from '../model/calendar.ts';
import { endConditions } from '../model/effect.ts';
import type { DungeonPlace } from '../scenes.ts';
import type { Game } from '../state.ts';
import { comeHome } from '../town/lodging.ts';
import { kindle } from './light.ts';
import { lookAround } from './looking.ts';
import { halt } from './turns.ts';

export const DEEPEST = 50;

/** Somewhere unoccupied, from which the stairs up can be reached. */
export function landing(game: Game, level: Level): Cell {
  const start = must(level.map.start);
  const cells = [...reach(groundOf(level.map), start, { through: yields }).keys()];
  const clear = cells.filter(
    (cell) => !keyedAt(level, cell)?.occupants && !level.map.doors.some(({ at }) => at === cell),
  );
  return clear.length > 0 ? chance(game).pick(clear) : start;
}

export function moveTo(game: Game, at: Cell): void {
  Object.assign(below(game.state), { at, trail: [] });
  lookAround(game);
}

/** Puts the party on a level of a site: by default, at the foot of its stairs. */
export function enterLevel(game: Game, site: string, depth: number, where?: (level: Level) => Cell): void {
  const { state, play } = game;
  const level = levelAt(game, site, depth);
  const { doused, homeward }: Partial<DungeonPlace> = state.place.kind === 'dungeon' ? state.place : {};
  state.place = {
    kind: 'dungeon',
    site,
    depth,
    at: must(level.map.start),
    trail: [],
    spent: 0,
    ...(doused && { doused }),
    ...(homeward && { homeward }),
  };
  const random = chance(game);
  editLevel(state, restocked(random, level, dayOf(state.record.minute)));
  editChart(state, { checked: [], baffling: [] });
  editChart(state, { exploration: doorsClosed(random, level, chartHere(state).exploration) });
  if (depth > state.record.deepest) {
    for (const member of livingOf(state)) endConditions(game, member, ({ id }) => id === 'geas-to-descend');
  }
  state.record.deepest = Math.max(state.record.deepest, depth);
  play.tell({ type: 'level-entered', depth, name: level.name });
  if (!doused) kindle(game);
  moveTo(game, where?.(levelHere(state)) ?? below(state).at);
}

export function leaveDungeon(game: Game): void {
  const { state } = game;
  const { exit, name } = must(state.atlas.sites[below(state).site]);
  editLevel(state, { visited: dayOf(state.record.minute) });
  halt(state);
  delete state.party.flame;
  if (exit.kind === 'town') comeHome(game, exit);
  else {
    state.place = structuredClone(exit);
    game.play.tell({ type: 'surfaced', name });
  }
}

/** Going up comes out by the stairs that the party went down, or failing that by any that it has seen. */
export function takeStairs(game: Game, { leads, at: head }: Stairs): void {
  const { state } = game;
  const { site, depth } = below(state);
  if (leads === 'down') {
    editChart(state, { wayDown: head });
    return enterLevel(game, site, Math.min(DEEPEST, depth + 1));
  }
  if (depth === 1) return leaveDungeon(game);
  const chart = state.atlas.charts[levelKey(site, depth - 1)];
  enterLevel(game, site, depth - 1, ({ map }) => {
    const heads = map.stairs.filter((stairs) => stairs.leads === 'down');
    return (
      chart?.wayDown ??
      (heads.find(({ at }) => chart && isSeen(chart.exploration, at)) ?? heads[0])?.at ??
      must(map.start)
    );
  });
}
