/** Where a model can go (p. 7). All of this reads a view. */
import { sumBy } from '../../../core/lists.ts';
import { sumOf } from '../../../core/modifiers.ts';
import {
  canStand,
  canStep,
  type Cell,
  clearLine,
  distance,
  neighbours,
  STRIDE,
  terrainAt,
  xOf,
  yOf,
} from '../../../dungeon/index.ts';
import { modifiersFor, plainTest, type Test } from '../checks.ts';
import {
  activationOf,
  type Board,
  foesBeside,
  groundFor,
  has,
  inMelee,
  isProof,
  modelAt,
  pinnedBy,
  traitsOf,
} from '../models.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernView, Model, Table } from '../state.ts';

export function speedOf(model: Model): number {
  return traitsOf(model).reduce((speed, { speedTimes = 1 }) => speed * speedTimes, numbersOf(model.sheet).stats.spe);
}

/** The squares that it has left to move. */
export function movementLeft(table: Table, model: Model, charging = false): number {
  const { spent, halted, allowance } = activationOf(table, model);
  const frenzy = charging ? sumOf(modifiersFor('charge', { self: model })) : 0;
  return halted ? 0 : Math.max(0, (allowance ?? speedOf(model) + frenzy) - spent);
}

/** Water and rubble cost double. */
export function stepCost(board: Board, model: Model, cell: Cell): number {
  const terrain = terrainAt(groundFor(board).map, cell);
  if (terrain === 'water') return isProof(model, 'water') ? 1 : 2;
  return terrain === 'rubble' && !has(model, 'fly') && !has(model, 'ethereal') ? 2 : 1;
}

export const isFallen = ({ findings }: Table, cell: Cell): boolean =>
  findings.traps.some(({ at, state }) => at === cell && state === 'fallen');
export const isPit = ({ findings }: Table, cell: Cell): boolean =>
  findings.traps.some(({ at, kind }) => at === cell && kind === 'pit');

/** The unconscious can be stepped over, and exploring heroes make way for each other. */
export function barsWay(table: Table, cell: Cell): boolean {
  return (
    isFallen(table, cell) ||
    (table.phase === 'encounter' && table.models.some(({ at, vit, aloft }) => at === cell && vit > 0 && !aloft))
  );
}

const floats = (model: Model): boolean => has(model, 'fly') || has(model, 'ethereal');

function canPass(view: CavernView, model: Model, from: Cell, to: Cell): boolean {
  const ground = groundFor(view);
  if (!floats(model)) return canStep(ground, from, to) && !barsWay(view, to);
  if (distance(from, to) !== 1) return false;
  if (has(model, 'ethereal') || canStep(ground, from, to)) return true;
  const overChasm = [from, to].some((cell) => terrainAt(view.map, cell) === 'chasm');
  return overChasm && !['unknown', 'rock'].includes(terrainAt(view.map, to)) && clearLine(ground, from, to);
}

/** Why it cannot move at all. */
export function stayFault(view: CavernView, model: Model): string | undefined {
  if (movementLeft(view, model) === 0) return `${model.name} has no movement left.`;
  const foe = has(model, 'acrobat') ? undefined : pinnedBy(view, model);
  return foe && `${model.name} cannot leave a melee with ${foe.name}, who is neither shaken nor outnumbered.`;
}

/** Why it cannot end a move on a square. */
export function landingFault(view: CavernView, model: Model, cell: Cell, aloft = false): string | undefined {
  if (!canStand(groundFor(view), cell) || isFallen(view, cell)) return 'Nobody can stand there.';
  if (modelAt(view, cell)) return 'That square is taken.';
  const foes = aloft ? [] : foesBeside(view, model, cell);
  if (foes.length === 0) return undefined;
  const { deeds, left } = activationOf(view, model);
  const barred = deeds.some((deed) => deed !== 'other' && !(deed === 'cast' && has(model, 'warrior-priest')));
  if (barred) return `${model.name} has acted, and cannot now end a move beside an enemy.`;
  const leaving = model.aloft ? [] : foesBeside(view, model);
  const again = foes.find((foe) => left.includes(foe.id) || leaving.includes(foe));
  return again && `${model.name} cannot leave ${again.name} and charge it again.`;
}

export function pathFault(view: CavernView, model: Model, path: readonly Cell[], aloft = false): string | undefined {
  const end = path.at(-1);
  if (aloft && !has(model, 'fly')) return `${model.name} cannot fly.`;
  if (end === undefined) return 'A move needs at least one step.';
  const stay = stayFault(view, model);
  if (stay) return stay;
  if (!path.every((cell, index) => canPass(view, model, path[index - 1] ?? model.at, cell)))
    return 'The way is blocked.';
  const cost = sumBy(path, (cell) => stepCost(view, model, cell));
  const left = movementLeft(view, model, !aloft && foesBeside(view, model, end).length > 0);
  return cost > left
    ? `That takes ${cost} squares of movement, and ${model.name} has ${left}.`
    : landingFault(view, model, end, aloft);
}

const AROUND = [-STRIDE, 1, STRIDE, -1, 1 - STRIDE, 1 + STRIDE, STRIDE - 1, -STRIDE - 1];

export interface Route {
  readonly path: readonly Cell[];
  readonly cost: number;
}

/** Every square where it can end a move, with the cheapest way there. No route crosses a known trap. */
export function destinations(view: CavernView, model: Model): Map<Cell, Route> {
  const routes = new Map<Cell, Route>();
  if (stayFault(view, model)) return routes;
  const [walk, most, flying] = [movementLeft(view, model), movementLeft(view, model, true), floats(model)];
  const traps = flying ? [] : view.findings.traps.filter(({ state }) => state === 'armed').map(({ at }) => at);
  const queues: Cell[][] = [[model.at]];
  routes.set(model.at, { path: [], cost: 0 });
  for (let cost = 0; cost < most; cost++) {
    for (const from of queues[cost] ?? []) {
      if (cost > 0 && traps.includes(from)) continue;
      const { path } = routes.get(from) as Route;
      for (const to of flying ? AROUND.map((step) => from + step) : neighbours(groundFor(view), from)) {
        if (to < 0 || routes.has(to) || (flying ? !canPass(view, model, from, to) : barsWay(view, to))) continue;
        const total = cost + stepCost(view, model, to);
        if (total > most) continue;
        routes.set(to, { path: [...path, to], cost: total });
        (queues[total] ??= []).push(to);
      }
    }
  }
  for (const [cell, { cost }] of routes) {
    if (landingFault(view, model, cell) || (cost > walk && foesBeside(view, model, cell).length === 0))
      routes.delete(cell);
  }
  return routes;
}

/** The pits and chasm squares under a straight jump, if it clears nothing else. */
export function gapTo(board: Board, from: Cell, to: Cell): Cell[] | undefined {
  const steps = distance(from, to);
  if (steps < 2 || (xOf(from) !== xOf(to) && yOf(from) !== yOf(to))) return undefined;
  const ground = groundFor(board);
  const gap = Array.from({ length: steps - 1 }, (_, index) => from + ((to - from) / steps) * (index + 1));
  const open = (cell: Cell): boolean =>
    (isPit(board, cell) && !barsWay(board, cell)) || terrainAt(ground.map, cell) === 'chasm';
  return gap.every(open) && clearLine(ground, from, to) ? gap : undefined;
}

export function jumpTest(model: Model, to: Cell): Test {
  const width = distance(model.at, to) - 1;
  const modifiers = [{ label: 'SPE', value: numbersOf(model.sheet).stats.spe }];
  if (width > 1) modifiers.push({ label: 'Wide gap', value: 1 - width });
  return { ...plainTest(11, modifiers), fumble: 1 };
}

export function jumpFault(view: CavernView, model: Model, to: Cell): string | undefined {
  if (!gapTo(view, model.at, to)) return 'A jump goes straight over a pit or a chasm.';
  if (distance(model.at, to) > movementLeft(view, model)) return `${model.name} has too little movement left.`;
  return (inMelee(view, model) ? stayFault(view, model) : undefined) ?? landingFault(view, model, to);
}
