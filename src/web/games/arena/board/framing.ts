/** Where the whole map would make its hexes too small to touch or to read, the view closes in on what matters just now. */
import { clamp } from '../../../../core/numbers.ts';
import { type ArenaView, bodyOf, isFighting } from '../../../../games/arena/index.ts';
import { NOWHERE } from '../../../../games/arena/magic/terrain.ts';
import type { Bounds, Point } from '../../../widgets/PanZoom.tsx';
import type { Posed } from '../kit.ts';
import { HEX_RADIUS, type Projection } from './projection.ts';

export type Size = Pick<Bounds, 'width' | 'height'>;

const HEX_WIDTH = Math.sqrt(3) * HEX_RADIUS;
/** Pixels to a unit of the drawing, for a hex that can be tapped and for the largest that is of any use. */
const TAPPABLE = 32 / HEX_WIDTH;
const CLOSEST = 42 / HEX_WIDTH;
/** A large screen keeps every fighter in sight, but closes in on them while a counter's marks would be hard to read. */
const LEGIBLE = 44 / HEX_WIDTH;
const ROOMY = 62 / HEX_WIDTH;
const PADDING = 1.75 * HEX_WIDTH;

function scaleToFit(part: Size, frame: Size): number {
  return Math.min(frame.width / part.width, frame.height / part.height);
}

function boundsAbout({ x, y }: Point, frame: Size, scale: number): Bounds {
  const [width, height] = [frame.width / scale, frame.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function middleOf({ x, y, width, height }: Bounds): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function boundsOf(points: readonly Point[]): Bounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
  return { x, y, width: Math.max(...xs) + PADDING - x, height: Math.max(...ys) + PADDING - y };
}

/** The point nearest to `wanted` that is no farther from `anchor` than half of `leeway`, each way. */
function tethered(wanted: Point, anchor: Point, leeway: Size): Point {
  const near = (value: number, middle: number, span: number): number =>
    middle + clamp(value - middle, -Math.max(0, span) / 2, Math.max(0, span) / 2);
  return { x: near(wanted.x, anchor.x, leeway.width), y: near(wanted.y, anchor.y, leeway.height) };
}

interface Framing {
  /** All that can be panned over. */
  readonly bounds: Bounds;
  readonly framing?: Bounds;
}

/** Shows the hexes to choose from, or else the targets, or else everyone who is fighting. */
export function framingFor(view: ArenaView, posed: Partial<Posed>, projection: Projection, frame: Size): Framing {
  const { bounds: map, center } = projection;
  const whole = scaleToFit(map, frame);
  if (whole === 0 || whole >= LEGIBLE) return { bounds: map };
  const isSmall = whole < TAPPABLE;
  // The frame's own shape, or panning would stop short of its edges.
  const bounds = boundsAbout(middleOf(map), frame, whole);

  const figures = view.figures.filter((figure) => isFighting(figure) && figure.hex !== NOWHERE);
  const decider = figures.find(({ id }) => id === posed.figure);
  const spots = posed.spots?.filter(({ aside }) => !aside) ?? [];
  const choices = decider && spots.length > 0 ? [decider.hex, ...spots.map(({ hex }) => hex)] : [];
  const hexes = isSmall && choices.length > 0 ? choices : [...choices, ...figures.flatMap(bodyOf)];
  if (hexes.length === 0) return { bounds };

  const wanted = boundsOf(hexes.map(center));
  const choosesHex = spots.some(({ figure }) => figure === undefined);
  const closest = isSmall ? CLOSEST : ROOMY;
  const scale = clamp(scaleToFit(wanted, frame), choosesHex && isSmall ? TAPPABLE : whole, closest);
  const [width, height] = [frame.width / scale, frame.height / scale];
  const room = { width: width - 2 * PADDING, height: height - 2 * PADDING };
  const middle = decider ? tethered(middleOf(wanted), center(decider.hex), room) : middleOf(wanted);
  const onMap = tethered(middle, middleOf(map), { width: map.width - width, height: map.height - height });
  return { bounds, framing: boundsAbout(onMap, frame, scale) };
}
