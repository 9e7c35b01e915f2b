import type { MouseEvent } from 'react';
import type { Bounds, Point } from './PanZoom.tsx';

/** Where the pointer is, in the units of the element that heard it. */
export function pointUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGGraphicsElement>): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

/** As a CSS transform. */
export function translation({ x, y }: Point): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** In degrees, clockwise from the right of the screen. */
export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export interface Framing {
  readonly bounds: Bounds;
  /** How much closer than `bounds` is comfortable. */
  readonly closer: number;
}

/** The whole of a map in the proportions of a frame of this size. `comfortable` is in the drawing's units to a pixel. */
export function framed({ x, y, width, height }: Bounds, size: Point, comfortable: number): Framing {
  const fitting = Math.max(width / size.x, height / size.y, comfortable);
  const [wide, high] = [size.x * fitting, size.y * fitting];
  const bounds = { x: x + (width - wide) / 2, y: y + (height - high) / 2, width: wide, height: high };
  return { bounds, closer: fitting / comfortable };
}
