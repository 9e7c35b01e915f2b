import type { ReactNode } from 'react';
import featheredWing from '~icons/feathered-wing';
import roundShield from '~icons/round-shield';
import dodging from '~icons/dodging';
import { sumBy } from '../../../../core/lists.ts';
import type { Figure } from '../../../../games/arena/state.ts';
import { footprint } from '../../../../hex/index.ts';
import { Glyph } from '../../../widgets/Glyph.tsx';
import type { Point } from '../../../widgets/PanZoom.tsx';
import { sideColor } from '../../../widgets/side-color.ts';
import { iconOf } from '../icons.ts';
import './Counter.css';
import { pointText, polar, useProjection } from './projection.ts';

export const COUNTER_RADIUS = 23;

function ring(corners: number, radius: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, at) => polar(((at + 0.5) * 360) / corners, radius(at)));
  return `M${points.map(pointText).join('L')}Z`;
}

/** Each side's counters have a shape of their own, for those who cannot tell the colours apart. */
const SHAPES = [
  ring(48, () => COUNTER_RADIUS),
  ring(8, () => COUNTER_RADIUS + 1.5),
  ring(24, (corner) => COUNTER_RADIUS + (corner % 2 === 0 ? 2 : -2)),
  ring(4, () => COUNTER_RADIUS + 5),
];

function stateGlyph({ turn, aloft }: Figure): string | undefined {
  if (turn.option === 'defend') return roundShield;
  if (turn.option === 'dodge') return dodging;
  return (aloft ?? turn.flew) ? featheredWing : undefined;
}

/** Path data that fills the space between some points, once it is stroked widely. */
function web(points: readonly Point[]): string {
  return points
    .flatMap((one, index) => points.slice(index + 1).map((other) => `M${pointText(one)}L${pointText(other)}`))
    .join('');
}

interface CounterProps {
  readonly figure: Figure;
  /** Where the figure might go: faint, and without its badges. */
  readonly ghost?: boolean;
}

/** A fighting figure, drawn about its head's hex. */
export function Counter({ figure, ghost = false }: CounterProps): ReactNode {
  const { center, angle } = useProjection();
  const { body, forward } = footprint(figure.sheet.size, figure.facing);
  const points = body.map(center);
  const mean = (part: 'x' | 'y'): number => sumBy(points, (point) => point[part]) / points.length;
  const middle = { x: mean('x'), y: mean('y') };
  const growth = Math.sqrt(body.length);
  const at = (degrees: number): string => `translate(${pointText(polar(degrees, COUNTER_RADIUS * growth, middle))})`;
  const isUp = figure.posture !== 'prone' && figure.brawl === null;
  const glyph = stateGlyph(figure);
  return (
    <g
      className={ghost ? 'counter ghost' : 'counter'}
      data-posture={figure.posture}
      data-flying={figure.aloft ?? figure.turn.flew}
      data-dark-rim={figure.side >= SHAPES.length}
      color={sideColor(figure.side)}
    >
      {body.length === 1 ? (
        <path className="counter-disc" d={SHAPES[figure.side % SHAPES.length]} />
      ) : (
        <g className="counter-bulk">
          <path d={web(points)} strokeWidth={COUNTER_RADIUS * 2 + 2} />
          <path d={web(points)} strokeWidth={COUNTER_RADIUS * 2 - 2} />
        </g>
      )}
      {figure.brawl === null && (
        <path className="counter-pointer" d="M22.5 -6.5 32 0 22.5 6.5Z" transform={`rotate(${angle(forward)})`} />
      )}
      <g transform={`translate(${pointText(middle)}) rotate(${isUp ? 0 : -70})`}>
        <Glyph className="counter-icon" path={iconOf(figure)} size={31 * growth} />
      </g>
      {figure.posture !== 'standing' && figure.brawl === null && (
        <g className="counter-tag" transform={at(90)}>
          <rect x="-21" y="-8" width="42" height="14" rx="4" />
          <text y="3">{figure.posture === 'prone' ? 'prone' : 'kneels'}</text>
        </g>
      )}
      {!ghost && glyph && (
        <g className="counter-state" transform={at(-135)}>
          <circle r="9.5" />
          <Glyph path={glyph} size={14} />
        </g>
      )}
      {!ghost && (
        <g className="counter-strength" transform={at(-47)}>
          <circle r="9.5" />
          <text y="4.2">{figure.st}</text>
        </g>
      )}
    </g>
  );
}
