/** Where the two marching orders' counters lie on the sheet. The front rows meet at y = 0. */
import { membersOf } from '../../../games/deathmaze/rows.ts';
import type { Scene } from '../../../games/deathmaze/state.ts';
import type { Bounds, Point } from '../../widgets/PanZoom.tsx';

export const COUNTER = 76;
const PITCH = 84;
const FRONT = 66;
/** The monsters' second row has no limit, so it is folded. */
const ABREAST = 5;

export function boxPoint(row: number, box: number): Point {
  return { x: (box - 1) * PITCH, y: FRONT + row * PITCH };
}

/** In boxes while the party is being arranged; otherwise the front rows stand as they fight (8.53). */
export function pointsOf({ rows, fight }: Scene, inBoxes: boolean): Map<string, Point> {
  const points = new Map<string, Point>();
  const fighting = (id: string): number => ((fight?.places[id] ?? 0) * PITCH) / 2;
  rows.forEach((boxes, row) => {
    for (const id of membersOf(boxes)) {
      const point = boxPoint(row, boxes.indexOf(id));
      points.set(id, row === 0 && fight && !inBoxes && id in fight.places ? { ...point, x: fighting(id) } : point);
    }
  });
  for (const id of membersOf(fight?.rows[0])) points.set(id, { x: fighting(id), y: -FRONT });
  const behind = membersOf(fight?.rows[1]);
  behind.forEach((id, index) => {
    const fold = Math.floor(index / ABREAST);
    const abreast = Math.min(ABREAST, behind.length - fold * ABREAST);
    points.set(id, { x: ((index % ABREAST) - (abreast - 1) / 2) * PITCH, y: -FRONT - (fold + 1) * PITCH });
  });
  return points;
}

export function sheetAround(points: readonly Point[]): Bounds {
  const margin = COUNTER / 2 + 14;
  const half = Math.max(1.4 * PITCH, ...points.map(({ x }) => Math.abs(x))) + margin;
  const top = Math.min(...points.map(({ y }) => y), FRONT) - margin;
  const bottom = Math.max(...points.map(({ y }) => y), FRONT) + margin;
  return { x: -half, y: top, width: 2 * half, height: bottom - top };
}
