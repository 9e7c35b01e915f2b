/** Passing things drawn over a dungeon. Each plays once when it is mounted, so give it a key that changes with the step. */
import type { CSSProperties, ReactNode } from 'react';
import type { Cell } from '../../../dungeon/index.ts';
import './Effects.css';
import { centerOf, translation } from '../../../dungeon/drawing/geometry.ts';

/** In milliseconds at normal speed, from the start of the step. */
export interface Timing {
  readonly start: number;
  readonly length: number;
}

function during({ start, length }: Timing): CSSProperties {
  return {
    animationDelay: `calc(var(--pace) * ${Math.round(start)}ms)`,
    animationDuration: `calc(var(--pace) * ${Math.round(length)}ms)`,
  };
}

type Look = 'harm' | 'magic' | 'good';

/** A word or a number that rises from a square and fades. */
export function Callout(props: { at: Cell; timing: Timing; look?: Look; children: string }): ReactNode {
  return (
    <g transform={translation(centerOf(props.at))}>
      <text className="dungeon-callout" data-look={props.look} y="-18" style={during(props.timing)}>
        {props.children}
      </text>
    </g>
  );
}

export function Burst({ at, timing, look }: { at: Cell; timing: Timing; look: Look }): ReactNode {
  return (
    <g transform={translation(centerOf(at))}>
      <circle className="dungeon-burst" data-look={look} r="20" style={during(timing)} />
    </g>
  );
}

const SHAPES = {
  arrow: 'M-15-1H6v-3l9 4-9 4v-3h-21l-4 3 2-4-2-4Z',
  blow: 'M-4-15Q14 0-4 15Q5 0-4-15Z',
  spell: 'M-18 0L2-7a7 7 0 1 1 0 14Z',
};

export function Missile(props: { from: Cell; to: Cell; timing: Timing; shape: keyof typeof SHAPES }): ReactNode {
  const [from, to] = [centerOf(props.from), centerOf(props.to)];
  const flight = { '--from': translation(from, 'px'), '--to': translation(to, 'px'), ...during(props.timing) };
  const bearing = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g className="dungeon-missile" data-shape={props.shape} style={flight}>
      <path d={SHAPES[props.shape]} transform={`rotate(${bearing})`} />
    </g>
  );
}
