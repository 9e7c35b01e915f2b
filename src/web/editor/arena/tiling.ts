import { clamp } from '../../../core/numbers.ts';
import type { ArenaMap } from '../../../games/arena/state.ts';
import { centerOf, coordinatesOf, type Hex, hexUnder, neighbors } from '../../../hex/index.ts';
import type { Point } from '../../widgets/PanZoom.tsx';
import type { Tiling } from '../PaintBoard.tsx';

const RADIUS = 24;
const PITCH = Math.sqrt(3) * RADIUS;
/** Room to paint in around the floor. The frame grows by this much at a time, so that it seldom moves. */
const MARGIN = 2 * PITCH;
const CORNERS = `m0 ${-RADIUS}l${PITCH / 2} ${RADIUS / 2}v${RADIUS}l${-PITCH / 2} ${RADIUS / 2}l${-PITCH / 2} ${-RADIUS / 2}v${-RADIUS}z`;

/** The hexes up to two steps outside the floor. */
export function surroundings({ hexes }: ArenaMap): Hex[] {
  return [...new Set([...new Set(hexes.flatMap(neighbors))].flatMap(neighbors))];
}

export function tilingOf(map: ArenaMap): Tiling {
  const middleOf = (hex: Hex): Point => {
    const { x, y } = centerOf(hex, map.east);
    return { x: x * RADIUS, y: y * RADIUS };
  };
  const middles = map.hexes.map(middleOf);
  const span = (axis: 'x' | 'y'): [number, number] => {
    const values = middles.map((middle) => middle[axis] / MARGIN);
    const first = Math.floor(values.reduce((a, b) => Math.min(a, b))) - 1;
    return [first * MARGIN, (Math.ceil(values.reduce((a, b) => Math.max(a, b))) + 1 - first) * MARGIN];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return {
    bounds: { x, y, width, height },
    pitch: PITCH,
    centerOf: middleOf,
    placeAt: (point) =>
      hexUnder(clamp(point.x, x, x + width) / RADIUS, clamp(point.y, y, y + height) / RADIUS, map.east),
    outline: (hexes) => hexes.map((hex) => `M${middleOf(hex).x} ${middleOf(hex).y}${CORNERS}`).join(''),
    describe(hex) {
      const barrier = map.pits?.includes(hex) ? 'pit' : 'wall';
      const ground = map.hexes.includes(hex) ? 'floor' : barrier;
      return `[${coordinatesOf(hex).join(', ')}] ${ground}`;
    },
  };
}
