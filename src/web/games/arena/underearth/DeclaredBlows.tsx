import type { ReactNode } from 'react';
import { hitsComing, isDoomed } from '../../../../games/arena/editions/underearth/blows.ts';
import type { Blow } from '../../../../games/arena/editions/underearth/shapes.ts';
import { nearestHex } from '../../../../games/arena/facing.ts';
import { type ArenaView, type Figure, figureOf, findFigure } from '../../../../games/arena/index.ts';
import { bearing } from '../../../widgets/board-geometry.ts';
import { Callout, partOf } from '../../../widgets/Effects.tsx';
import { sideColor } from '../../../widgets/side-color.ts';
import { pointText, polar, useProjection } from '../board/projection.ts';
import type { LayerProps } from '../kit.ts';
import './board.css';

/** Blows hang in the air from their roll until the round's effects. */
export function blowsPending(view: ArenaView): boolean {
  return view.phase === 'options';
}

function Arrow({ from, target, blow }: { from: Figure; target: Figure; blow: Blow }): ReactNode {
  const { center } = useProjection();
  const [start, end] = [center(from.hex), center(nearestHex(target, from.hex))];
  const angle = bearing(start, end);
  // Set a little to one side, so that two figures' blows at each other can both be seen.
  const [tail, tip] = [polar(angle + 28, 19, start), polar(angle - 28, -19, end)];
  return (
    <g className="declared" data-missed={blow.hits === 0 && !blow.also} color={sideColor(from.side)}>
      <path d={`M${pointText(tail)}L${pointText(tip)}`} />
      <path d="M-11-7 3 0-11 7Z" transform={`translate(${pointText(tip)}) rotate(${angle})`} />
    </g>
  );
}

/** An arrow for each attack that has been rolled, and on each target the hits that it is about to take. */
export function DeclaredBlows({ view }: LayerProps): ReactNode {
  const { center } = useProjection();
  if (!blowsPending(view)) return null;
  const arrows = view.figures.flatMap((target) =>
    target.turn.blows?.map((blow, place) => {
      const from = figureOf(view, blow.by);
      return from !== target && <Arrow key={`${target.id} ${place}`} from={from} target={target} blow={blow} />;
    }),
  );
  const tags = view.figures
    .filter((figure) => hitsComing(figure) > 0)
    .map((figure) => (
      <g
        key={figure.id}
        className="declared-hits"
        data-doomed={isDoomed(view, figure)}
        transform={`translate(${pointText(polar(-130, 28, center(figure.hex)))})`}
      >
        <rect x="-18" y="-12" width="36" height="23" rx="6" />
        <text y="6">−{hitsComing(figure)}</text>
      </g>
    ));
  return [...arrows, ...tags];
}

/** What the round's end does to each figure, as it happens. */
export function Tolls({ view, beats, step }: LayerProps): ReactNode {
  const { center } = useProjection();
  return beats.map((beat, place) => {
    const { event } = beat;
    const figure = event.type === 'round' && findFigure(view, event.figure.id);
    if (!figure) return null;
    const words = { toll: `−${event.hits}`, heal: `+${event.hits}`, plunge: 'falls!' }[event.what as string];
    return (
      words && (
        <Callout
          key={`${step} ${place}`}
          at={center(figure.hex)}
          look={event.what === 'heal' ? 'good' : 'harm'}
          timing={partOf(beat, 0, 2)}
        >
          {words}
        </Callout>
      )
    );
  });
}
