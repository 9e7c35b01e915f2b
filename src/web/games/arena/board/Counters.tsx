import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Figure } from '../../../../games/arena/state.ts';
import { bearing, translation } from '../../../widgets/board-geometry.ts';
import type { Point } from '../../../widgets/PanZoom.tsx';
import type { LayerProps } from '../kit.ts';
import { Counter } from './Counter.tsx';
import { placeOf } from './places.ts';
import { polar, type Projection, useProjection } from './projection.ts';
import { type Beat, paceAt } from './timeline.ts';
import { isRanged } from '../../../../games/arena/attack.ts';

/** The share of an attack's beat that passes before the blow lands. */
export const IMPACT = 0.3;
const LUNGE = 14;

/** How a counter strays from its place during one beat, as offsets from it. */
function course({ event }: Beat, figure: Figure, { center }: Projection): Point[] | undefined {
  const home = center(figure.hex);
  if (event.type === 'move' && event.figure.id === figure.id && event.path.length > 0) {
    return [event.from, ...event.path].map(center).map(({ x, y }) => ({ x: x - home.x, y: y - home.y }));
  }
  if (event.type !== 'attack' || event.figure.id !== figure.id) return undefined;
  if (isRanged(event) || event.from === event.to) return undefined;
  const rest = { x: 0, y: 0 };
  return [rest, polar(bearing(center(event.from), center(event.to)), LUNGE), rest, rest];
}

/** When the step first harms a figure. Until then it is drawn as it was. */
function momentOfHarm(beats: readonly Beat[], id: string): number | undefined {
  const beat = beats.find(({ event }) => event.type === 'attack' && event.target.id === id && event.hit);
  return beat && beat.start + beat.length * IMPACT;
}

function MovingCounter({ figure, view, beats, step }: LayerProps & { readonly figure: Figure }): ReactNode {
  const projection = useProjection();
  const mover = useRef<SVGGElement>(null);
  const [settled, setSettled] = useState({ step, figure });
  const harm = momentOfHarm(beats, figure.id);
  const awaitsBlow = harm !== undefined && settled.step !== step;
  if (!awaitsBlow && (settled.figure !== figure || settled.step !== step)) setSettled({ step, figure });

  const settle = useEffectEvent(() => setSettled({ step, figure }));
  const play = useEffectEvent((element: Element) => {
    const pace = paceAt(element);
    const animations = beats.toReversed().flatMap((beat) => {
      const frames = course(beat, figure, projection)?.map((point) => ({ transform: translation(point) }));
      const timing = { delay: beat.start * pace, duration: beat.length * pace };
      return frames ? element.animate(frames, { ...timing, fill: 'backwards', easing: 'ease-in-out' }) : [];
    });
    const timer = harm === undefined ? undefined : setTimeout(settle, harm * pace);
    return () => {
      clearTimeout(timer);
      for (const animation of animations) animation.cancel();
    };
  });
  useLayoutEffect(() => (mover.current ? play(mover.current) : undefined), [step]);

  const drawn = awaitsBlow ? { ...settled.figure, hex: figure.hex } : figure;
  const place = placeOf(projection, view.figures, figure);
  return (
    <g ref={mover}>
      {drawn.status === 'fighting' && (
        <g data-figure={figure.id} style={{ transform: `${translation(place)} scale(${place.scale})` }}>
          <Counter figure={drawn} />
        </g>
      )}
    </g>
  );
}

/** Every fighting figure, sliding and striking as the step on show tells. */
export function Counters(props: LayerProps): ReactNode {
  const largestFirst = props.view.figures.toSorted((one, other) => other.sheet.size - one.sheet.size);
  return largestFirst.map((figure) => <MovingCounter key={figure.id} figure={figure} {...props} />);
}
