/** Models coming on to the table, and what they earn there. */
import { must } from '../../core/errors.ts';
import type { Side } from '../../core/game.ts';
import { canStand, type Cell, distance, floorCells, isSeen, pathTo } from '../../dungeon/index.ts';
import type { Monster } from './crawls/crawl.ts';
import { groundFor, modelAt, mostVit, tallyOf } from './models.ts';
import { numbersOf } from './sheet.ts';
import type { CavernState, Model, Sheet, Tally } from './state.ts';

/** "Orc Warrior", then "Orc Warrior 2". */
function freeName({ models }: CavernState, name: string): string {
  const taken = new Set(models.map((model) => model.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** Ids are given in order of appearance, so they say nothing of what is still hidden. */
export function enter(
  state: CavernState,
  side: Side,
  figure: Monster & Pick<Model, 'guest'>,
  at: Cell,
  origin: Pick<Tally, 'entry' | 'document'> = {},
): Model {
  const { sheet } = figure;
  const { stats, melee, ids } = numbersOf(sheet);
  const model: Model = {
    id: `m${++state.record.entered}`,
    name: freeName(state, figure.name ?? sheet.hero?.name ?? sheet.title),
    side,
    home: side,
    ...(figure.guest && { guest: true }),
    sheet,
    at,
    vit: figure.vit ?? stats.vit,
    shaken: null,
    weapon: must(melee[0]).id,
    effects: [],
    venom: 0,
    feeding: 0,
    hidden: ids.has('stealth'),
    aloft: false,
    done: false,
    casts: 0,
  };
  state.models.splice(state.models.findLastIndex(({ home }) => home <= side) + 1, 0, model);
  state.record.tallies[model.id] = { earned: 0, points: sheet.hero?.experience ?? 0, dealt: 0, taken: 0, ...origin };
  return model;
}

export function isVacant(state: CavernState, cell: Cell): boolean {
  const blocked = state.findings.traps.some(({ at, state: trap }) => at === cell && trap !== 'spent');
  return !blocked && canStand(groundFor(state), cell) && !modelAt(state, cell);
}

/** The nearest empty square, by a walk if there is one. With `known`, only among those seen. */
export function vacancyNear(state: CavernState, near: Cell, known = true): Cell | undefined {
  const ground = groundFor(state);
  const fits = (cell: Cell): boolean => isVacant(state, cell) && (!known || isSeen(state.exploration, cell));
  const path = pathTo(ground, near, fits) ?? (known ? undefined : pathTo(ground, near, fits, { through: () => true }));
  if (path) return path.at(-1) ?? near;
  return floorCells(ground)
    .filter(fits)
    .sort((a, b) => distance(a, near) - distance(b, near))[0];
}

export function addToTally(state: CavernState, model: Model, key: 'dealt' | 'taken' | 'points', amount: number): void {
  const tally = tallyOf(state, model);
  state.record.tallies[model.id] = { ...tally, [key]: tally[key] + amount };
}

/** Advancement points, which only heroes earn. */
export function reward(state: CavernState, model: Model, points: number): void {
  if (!model.sheet.hero) return;
  const tally = tallyOf(state, model);
  state.record.tallies[model.id] = { ...tally, earned: tally.earned + points, points: tally.points + points };
}

/** A change of gear or advancement. Outside an encounter, it takes up its best weapon. */
export function refit(state: CavernState, model: Model, sheet: Sheet): void {
  const [before, best] = [mostVit(model), numbersOf(model.sheet).melee[0]];
  model.sheet = sheet;
  const { melee, stats } = numbersOf(sheet);
  const upgraded = state.phase !== 'encounter' && melee[0]?.id !== best?.id;
  if (upgraded || !melee.some(({ id }) => id === model.weapon)) model.weapon = must(melee[0]).id;
  model.vit = model.vit === before ? stats.vit : Math.min(model.vit, stats.vit);
}
