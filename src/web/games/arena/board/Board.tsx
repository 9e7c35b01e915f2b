import { type ReactNode, useMemo, useRef } from 'react';
import { bodyOf } from '../../../../games/arena/index.ts';
import { NOWHERE } from '../../../../games/arena/magic/terrain.ts';
import type { ArenaMap } from '../../../../games/arena/state.ts';
import { Legend } from '../../../widgets/Legend.tsx';
import { PanZoom } from '../../../widgets/PanZoom.tsx';
import { SumCard } from '../../../widgets/SumCard.tsx';
import { useSize } from '../../../widgets/use-size.ts';
import type { ArenaKit, Asking, LayerProps, Posed, Tint } from '../kit.ts';
import './Board.css';
import { Counters } from './Counters.tsx';
import { framingFor, type Size } from './framing.ts';
import { Hatching, Hexes, Print } from './Paper.tsx';
import { fitsBetterUpright, HEX_RADIUS, project, type Projection, ProjectionContext } from './projection.ts';
import { isCurrent, Spots } from './Spots.tsx';

/** Fits the map to its frame, turning it upright where the frame is tall. */
function useFittedProjection({ hexes, east }: ArenaMap, { width, height }: Size): Projection {
  const lying = useMemo(() => project({ hexes, east }, false), [hexes, east]);
  const upright = fitsBetterUpright(lying.bounds, width, height);
  return useMemo(() => (upright ? project({ hexes, east }, true) : lying), [upright, lying, hexes, east]);
}

const tintClass = (name: Tint['name']): string => `tint tint-${name}`;

interface BoardProps extends LayerProps {
  readonly kit: ArenaKit;
  readonly posed: Partial<Posed> | undefined;
  onPoint(pointer: Asking['pointer']): void;
  /** Notices that float over the board. */
  readonly children: ReactNode;
}

export function Board({ kit, posed, onPoint, children, ...layer }: BoardProps): ReactNode {
  const { view, beats } = layer;
  const frame = useRef<HTMLDivElement>(null);
  const { x: width = 0, y: height = 0 } = useSize(frame) ?? {};
  const size = { width, height };
  const projection = useFittedProjection(view.map, size);
  const { tints = [], spots = [] } = posed ?? {};
  const keys = tints.flatMap(({ name, legend, hexes }) =>
    legend && hexes.length > 0 ? { swatch: tintClass(name), meaning: legend } : [],
  );
  const decider = view.figures.find(({ id }) => id === posed?.figure);
  const mover = beats.map(({ event }) => ('figure' in event ? event.figure.id : undefined)).find(Boolean);
  const focus = spots.find(isCurrent) ?? decider ?? view.figures.find(({ id }) => id === mover);
  return (
    <div className="arena" ref={frame}>
      <ProjectionContext value={projection}>
        <PanZoom
          label={view.map.name}
          {...framingFor(view, posed ?? {}, projection, size)}
          closest={HEX_RADIUS * 9}
          follow={focus && focus.hex !== NOWHERE ? projection.center(focus.hex) : undefined}
        >
          <g className="arena-picture" aria-hidden="true">
            <Hatching />
            <Hexes className="arena-paper" hexes={view.map.hexes} />
            {tints.map(({ name, hexes }) => (
              <Hexes key={name} className={tintClass(name)} hexes={hexes} />
            ))}
            {decider && <Hexes className="tint tint-own" hexes={bodyOf(decider)} />}
            <Print map={view.map} />
            {kit.ground.map((Layer, index) => (
              <Layer key={index} {...layer} />
            ))}
            <Counters {...layer} />
            {kit.air.map((Layer, index) => (
              <Layer key={index} {...layer} />
            ))}
          </g>
          <Spots spots={spots} figures={view.figures} origin={decider?.hex} onPoint={onPoint} />
          <g className="arena-picture">{posed?.overlay}</g>
        </PanZoom>
      </ProjectionContext>
      {posed?.sum && <SumCard {...posed.sum} />}
      {posed?.panel}
      <Legend keys={keys} />
      {children}
    </div>
  );
}
