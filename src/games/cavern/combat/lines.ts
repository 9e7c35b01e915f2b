/** Lines of fire, and the squares under an area spell. */
import { type Cell, cellAt, clearLine, sees, terrainAt, xOf, yOf } from '../../../dungeon/index.ts';
import { type Board, groundFor, inMelee, touches } from '../models.ts';
import type { CavernView, Model } from '../state.ts';

/** The squares between two others. Where the line runs along an edge it crosses neither. */
function between(from: Cell, to: Cell): Cell[] {
  const [dx, dy] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  for (let step = 1; step < steps; step++) {
    const [x, y] = [xOf(from) + (dx * step) / steps, yOf(from) + (dy * step) / steps];
    if (x % 1 !== 0.5 && y % 1 !== 0.5) cells.push(cellAt(Math.round(x), Math.round(y)));
  }
  return cells;
}

/** In sight, over squares that are on the table. */
export function isVisible(view: CavernView, from: Cell, to: Cell): boolean {
  return sees(groundFor(view), from, to) && between(from, to).every((cell) => terrainAt(view.map, cell) !== 'unknown');
}

export function isObscured(board: Board, from: Cell, to: Cell): boolean {
  const { map } = groundFor(board);
  return terrainAt(map, to) === 'rubble' || between(from, to).some((cell) => terrainAt(map, cell) === 'column');
}

/** A model can shoot past only an ally that is beside it and not in melee. */
export function obstacle(board: Board, shooter: Model, to: Cell): Model | undefined {
  const line = between(shooter.at, to);
  return board.models.find((other) => {
    if (other.id === shooter.id || other.vit === 0 || other.aloft || !line.includes(other.at)) return false;
    return other.side !== shooter.side || !touches(board, shooter.at, other.at) || inMelee(board, other);
  });
}

/** 3 by 3 around a square, or 4 by 4 with the extra squares to the south and east. Walls contain it. */
export function areaAround(board: Board, middle: Cell, size: 3 | 4 = 3): Cell[] {
  const ground = groundFor(board);
  const cells: Cell[] = [];
  for (let y = Math.max(0, yOf(middle) - 1); y < yOf(middle) - 1 + size; y++) {
    for (let x = Math.max(0, xOf(middle) - 1); x < xOf(middle) - 1 + size; x++) {
      const cell = cellAt(x, y);
      if (terrainAt(ground.map, cell) !== 'rock' && clearLine(ground, middle, cell)) cells.push(cell);
    }
  }
  return cells;
}
