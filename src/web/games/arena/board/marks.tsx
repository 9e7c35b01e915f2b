/** What questions draw over the counters. */
import type { ReactNode } from 'react';
import type { Figure } from '../../../../games/arena/state.ts';
import { type Direction, DIRECTIONS, footprint, type Hex } from '../../../../hex/index.ts';
import { bearing } from '../../../widgets/board-geometry.ts';
import { sideColor } from '../../../widgets/side-color.ts';
import { Counter, COUNTER_RADIUS } from './Counter.tsx';
import './marks.css';
import { pointText, polar, useProjection } from './projection.ts';

interface GhostProps {
  /** The figure as it would be. */
  readonly figure: Figure;
  /** The hexes on its way, from the one that it is in. */
  readonly trail: readonly Hex[];
}

export function Ghost({ figure, trail }: GhostProps): ReactNode {
  const { center } = useProjection();
  const points = trail.map(center);
  const clearOfCounters = points.map((point, index) => {
    const inward = index === 0 ? points[1] : points.at(-2);
    const isEnd = index === 0 || index === points.length - 1;
    return isEnd && inward ? polar(bearing(point, inward), index === 0 ? 30 : 16, point) : point;
  });
  return (
    <g aria-hidden="true">
      <path className="trail" stroke={sideColor(figure.side)} d={`M${clearOfCounters.map(pointText).join('L')}`} />
      <g transform={`translate(${pointText(center(figure.hex))})`}>
        <Counter figure={figure} ghost />
      </g>
    </g>
  );
}

/** The line of an attack. */
export function Aim({ from, to }: { readonly from: Hex; readonly to: Hex }): ReactNode {
  const { center } = useProjection();
  const [start, end] = [center(from), center(to)];
  const angle = bearing(start, end);
  const tip = polar(angle, -COUNTER_RADIUS + 4, end);
  if (from === to) return null;
  return (
    <g className="aim" aria-hidden="true">
      <path d={`M${pointText(polar(angle, COUNTER_RADIUS + 4, start))}L${pointText(tip)}`} />
      <path d="M-13-7 2 0-13 7Z" transform={`translate(${pointText(tip)}) rotate(${angle})`} />
    </g>
  );
}

/** A few characters at the foot of a hex, such as the chance to hit whoever is in it. */
export function HexTag({ hex, children }: { readonly hex: Hex; readonly children: string }): ReactNode {
  const { center } = useProjection();
  return (
    <g className="hex-tag" aria-hidden="true" transform={`translate(${pointText(polar(90, 25, center(hex)))})`}>
      <rect x="-19" y="-9" width="38" height="17" rx="5" />
      <text y="4.5">{children}</text>
    </g>
  );
}

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

interface FacingHandlesProps {
  readonly figure: Figure;
  readonly allowed: readonly Direction[];
  onFace(facing: Direction): void;
}

/** An arrow for each way that a figure could face. */
export function FacingHandles({ figure, allowed, onFace }: FacingHandlesProps): ReactNode {
  const { center, angle } = useProjection();
  return DIRECTIONS.filter((facing) => allowed.includes(facing)).map((facing) => {
    const degrees = angle(footprint(figure.sheet.size, facing).forward);
    return (
      <g
        key={facing}
        className="facing-handle"
        role="button"
        aria-label={`Face ${COMPASS.at(Math.round(degrees / 45))}`}
        aria-pressed={facing === figure.facing}
        transform={`translate(${pointText(polar(degrees, 35, center(figure.hex)))}) rotate(${degrees})`}
        onClick={() => onFace(facing)}
      >
        <circle r="9" />
        <path d="M-6-1.3h5V-4.5L6.5 0-1 4.5V1.3h-5Z" />
      </g>
    );
  });
}
