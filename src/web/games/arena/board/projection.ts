/** Where hexes are drawn. */
import { createContext, use } from 'react';
import { must } from '../../../../core/errors.ts';
import type { ArenaMap } from '../../../../games/arena/state.ts';
import { centerOf, type Direction, DIRECTIONS, type Hex, neighbor } from '../../../../hex/index.ts';
import { bearing } from '../../../widgets/board-geometry.ts';
import type { Bounds, Point } from '../../../widgets/PanZoom.tsx';

/** From a hex's centre to its corner, in the drawing's units. */
export const HEX_RADIUS = 33;
const MARGIN = HEX_RADIUS + 8;
/** A small map is not blown up past the size at which this much would fill the board. */
const LEAST_SPAN = HEX_RADIUS * 16;

export interface Projection {
  readonly bounds: Bounds;
  center(hex: Hex): Point;
  /** In degrees, clockwise from the right of the screen. */
  angle(offset: Hex): number;
  /** Path data for a hex, or for the side of it that faces a direction. */
  outline(hex: Hex): string;
  edge(hex: Hex, direction: Direction): string;
}

export function pointText({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function polar(degrees: number, length: number, from: Point = { x: 0, y: 0 }): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + length * Math.cos(radians), y: from.y + length * Math.sin(radians) };
}

function span(values: readonly number[]): [start: number, length: number] {
  const low = values.reduce((least, value) => Math.min(least, value));
  const high = values.reduce((most, value) => Math.max(most, value));
  const length = Math.max(LEAST_SPAN, high - low + 2 * MARGIN);
  return [(low + high - length) / 2, length];
}

/** `upright` gives the map a quarter turn, so that its left end is at the bottom. */
export function project(map: Pick<ArenaMap, 'hexes' | 'east'>, upright: boolean): Projection {
  const center = (hex: Hex): Point => {
    const { x, y } = centerOf(hex, map.east);
    return upright ? { x: y * HEX_RADIUS, y: -x * HEX_RADIUS } : { x: x * HEX_RADIUS, y: y * HEX_RADIUS };
  };
  const angle = (offset: Hex): number => bearing(center(0), center(offset));
  const corner = (hex: Hex, direction: Direction, way: number): string =>
    pointText(polar(angle(neighbor(0, direction)) + way * 30, HEX_RADIUS, center(hex)));
  const centers = map.hexes.map(center);
  const [x, width] = span(centers.map((point) => point.x));
  const [y, height] = span(centers.map((point) => point.y));
  return {
    bounds: { x, y, width, height },
    center,
    angle,
    outline: (hex) => `M${DIRECTIONS.map((direction) => corner(hex, direction, 1)).join('L')}Z`,
    edge: (hex, direction) => `M${corner(hex, direction, -1)}L${corner(hex, direction, 1)}`,
  };
}

/** Whether a quarter turn would let the map be drawn clearly larger in a frame of this shape. */
export function fitsBetterUpright({ width, height }: Bounds, frameWidth: number, frameHeight: number): boolean {
  const lying = Math.min(frameWidth / width, frameHeight / height);
  return Math.min(frameWidth / height, frameHeight / width) > lying * 1.08;
}

export const ProjectionContext = createContext<Projection | undefined>(undefined);

/** For anything drawn inside the board. */
export function useProjection(): Projection {
  return must(use(ProjectionContext), 'a board to draw on');
}
