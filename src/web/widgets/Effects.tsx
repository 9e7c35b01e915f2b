/** Passing things drawn over a board. Each plays once when it is mounted, so give it a key that changes with the step. */
import type { CSSProperties, ReactNode } from 'react';
import { bearing, translation } from './board-geometry.ts';
import './Effects.css';
import type { Point } from './PanZoom.tsx';

/** In milliseconds at normal speed, from the start of the step. */
export interface Timing {
  readonly start: number;
  readonly length: number;
}

/** The part between two shares of its length. */
export function partOf({ start, length }: Timing, from: number, to = 1): Timing {
  return { start: start + length * from, length: length * (to - from) };
}

/** Times a CSS animation, at the table's pace. */
export function during({ start, length }: Timing): CSSProperties {
  return {
    animationDelay: `calc(var(--pace) * ${Math.round(start)}ms)`,
    animationDuration: `calc(var(--pace) * ${Math.round(length)}ms)`,
  };
}

export type Look = 'harm' | 'magic' | 'good';

interface EffectProps {
  readonly at: Point;
  readonly timing: Timing;
  readonly look?: Look;
}

/** A word or a number that rises from a place. */
export function Callout({ at, timing, look, children }: EffectProps & { readonly children: string }): ReactNode {
  return (
    <g style={{ transform: translation(at) }}>
      <text className="effect callout" data-look={look} y="-18" style={during(timing)}>
        {children}
      </text>
    </g>
  );
}

export function Burst({ at, timing, look }: EffectProps): ReactNode {
  return (
    <g style={{ transform: translation(at) }}>
      <circle className="effect burst" data-look={look} r="20" style={during(timing)} />
    </g>
  );
}

const BOLT = 'M-22 0L2-7a7 7 0 1 1 0 14Z';
const SHAPES = {
  arrow: 'M-15-1H6v-3l9 4-9 4v-3h-21l-4 3 2-4-2-4Z',
  blow: 'M-4-15Q14 0-4 15Q5 0-4-15Z',
  spell: BOLT,
  flame: BOLT,
};
export type MissileShape = keyof typeof SHAPES;

interface MissileProps {
  readonly from: Point;
  readonly to: Point;
  readonly timing: Timing;
  readonly shape?: MissileShape;
  /** Drawn in place of a shape, pointing right. */
  readonly children?: ReactNode;
}

export function Missile({ from, to, timing, shape, children }: MissileProps): ReactNode {
  const flight = { '--from': translation(from), '--to': translation(to), ...during(timing) };
  return (
    <g className="missile" data-shape={shape} style={flight}>
      <g transform={`rotate(${bearing(from, to)})`}>
        {shape ? <path className="effect" d={SHAPES[shape]} /> : children}
      </g>
    </g>
  );
}
