import type { CSSProperties, ReactNode } from 'react';
import type { AttackEvent } from '../../../../games/arena/events.ts';
import type { Hex } from '../../../../hex/index.ts';
import { Glyph } from '../../../widgets/Glyph.tsx';
import { itemIcon } from '../icons.ts';
import type { LayerProps } from '../kit.ts';
import './Blows.css';
import { IMPACT } from './Counters.tsx';
import { bearing, pointText, translation, useProjection } from './projection.ts';
import type { Beat } from './timeline.ts';
import { isRanged } from '../../../../games/arena/attack.ts';

/** Times a CSS animation to part of a beat, given as shares of it. */
export function during({ start, length }: Beat, from = 0, to = 1): CSSProperties {
  return {
    animationDelay: `calc(var(--pace) * ${Math.round(start + length * from)}ms)`,
    animationDuration: `calc(var(--pace) * ${Math.round(length * (to - from))}ms)`,
  };
}

interface CalloutProps {
  readonly hex: Hex;
  readonly timing: CSSProperties;
  readonly harm?: boolean;
  readonly children: string;
}

/** A word or a number that rises from a hex and fades. */
export function Callout({ hex, timing, harm = false, children }: CalloutProps): ReactNode {
  const { center } = useProjection();
  return (
    <g transform={`translate(${pointText(center(hex))})`}>
      <text className="callout" data-harm={harm} y="-24" style={timing}>
        {children}
      </text>
    </g>
  );
}

function verdict({ hit, wound }: AttackEvent): string {
  if (!hit) return 'miss';
  if (!wound) return 'hit';
  return wound.hits > 0 ? `−${wound.hits}` : 'no harm';
}

function Missile({ beat }: { readonly beat: Beat<AttackEvent> }): ReactNode {
  const { center } = useProjection();
  const { manner, weapon } = beat.event;
  const [from, to] = [center(beat.event.from), center(beat.event.to)];
  const flight = { '--from': translation(from), '--to': translation(to), ...during(beat, 0, IMPACT) };
  return (
    <g className="missile" style={flight}>
      <g transform={`rotate(${bearing(from, to)})`}>
        {manner === 'throw' && <Glyph path={itemIcon(weapon)} size={26} />}
        {manner === 'shoot' && <path d="M-20-1H8v-4l11 5-11 5v-4h-28l-5 4 2-5-2-5Z" />}
        {(manner === 'spell' || manner === 'breath') && (
          <path fill={manner === 'spell' ? '#7a45c0' : '#e0561a'} d="M-34 0 4-10a10 10 0 1 1 0 20Z" />
        )}
      </g>
    </g>
  );
}

function Blow({ beat }: { readonly beat: Beat<AttackEvent> }): ReactNode {
  const { center } = useProjection();
  const { to, hit, wound } = beat.event;
  return (
    <>
      {isRanged(beat.event) && <Missile beat={beat} />}
      {hit && (
        <g transform={`translate(${pointText(center(to))})`}>
          <circle className="impact" r="26" style={during(beat, IMPACT, 0.7)} />
        </g>
      )}
      <Callout hex={to} harm={(wound?.hits ?? 0) > 0} timing={during(beat, IMPACT)}>
        {verdict(beat.event)}
      </Callout>
    </>
  );
}

/** The blows and missiles of the step on show. */
export function Blows({ beats, step }: LayerProps): ReactNode {
  return beats.map(
    ({ event, ...timing }, index) =>
      event.type === 'attack' && <Blow key={`${step} ${index}`} beat={{ event, ...timing }} />,
  );
}
