/** Passages between chambers, and the doors in them. */
import type { Random } from '../../core/dice/dice.ts';
import type { Canvas } from '../canvas.ts';
import { beside, type Cell, cellAt, COMPASS, STRIDE, xOf, yOf } from '../cell.ts';
import type { Chamber } from './chambers.ts';

/**
 * From `near` to `far`, which lies east or south of it. Any bend is made in the `gutter`, the line of rock between
 * their plots, so that passages never cross.
 */
export function passageBetween(
  random: Random,
  near: Chamber,
  far: Chamber,
  eastwards: boolean,
  gutter: number,
): Cell[] {
  const [along, across] = eastwards ? [xOf, yOf] : [yOf, xOf];
  const at = (length: number, lane: number): Cell => (eastwards ? cellAt(length, lane) : cellAt(lane, length));
  const lanesOf = ({ cells }: Chamber): number[] => {
    const lanes = [...new Set(cells.map(across))].sort((a, b) => a - b);
    return lanes.length > 2 ? lanes.slice(1, -1) : lanes;
  };
  const [nearLanes, farLanes] = [lanesOf(near), lanesOf(far)];
  const shared = nearLanes.filter((lane) => farLanes.includes(lane));
  const straight = shared.length > 0 && random.chance(near.shape === 'cave' ? 0.3 : 0.8);
  const out = random.pick(straight ? shared : nearLanes);
  const into = straight ? out : random.pick(farLanes);
  const inLane = ({ cells }: Chamber, lane: number): number[] =>
    cells.filter((cell) => across(cell) === lane).map(along);
  const cells: Cell[] = [];
  for (let length = Math.max(...inLane(near, out)) + 1; length < gutter; length++) cells.push(at(length, out));
  for (let lane = out; lane !== into; lane += Math.sign(into - out)) cells.push(at(gutter, lane));
  for (let length = gutter, end = Math.min(...inLane(far, into)); length < end; length++) cells.push(at(length, into));
  return cells;
}

/** Wears a passage into a natural tunnel. */
export function erode(random: Random, canvas: Canvas, passage: readonly Cell[], spared: ReadonlySet<Cell>): void {
  for (const cell of passage) {
    const next = beside(cell, random.pick(COMPASS));
    if (!spared.has(next)) canvas.paint(next, 'floor');
  }
}

/** Whether a door here would fill the passage, with rock on both hands. */
export function isDoorway(canvas: Canvas, cell: Cell): boolean {
  const rock = (step: number): number =>
    Number(canvas.is(cell - step, 'rock')) + Number(canvas.is(cell + step, 'rock'));
  return Math.abs(rock(1) - rock(STRIDE)) === 2;
}
