import { memo, type ReactNode, useId, useMemo, useState } from 'react';
import { type Cell, type Dungeon, type Ground, groundOf, groundWithOpen, middleOf } from '../../../dungeon/index.ts';
import './DungeonDrawing.css';
import { DoorMark, StairsMark } from './Fittings.tsx';
import { BEARING, centerOf, SQUARE, squaresPath, translation } from '../../../dungeon/drawing/geometry.ts';
import { inkMap, isDrawn, type Patch } from '../../../dungeon/drawing/ink.ts';

export interface DungeonDrawingProps {
  /** A known map for players, or a whole one for a referee or an editor. */
  readonly map: Dungeon;
  /** The squares in sight now. The rest are dimmed, as remembered. Without it, all are lit. */
  readonly lit?: Iterable<Cell>;
  /** Drawn on the floor, under the walls and doors. */
  readonly children?: ReactNode;
}

type Layer = 'grid' | 'walls' | 'rock' | 'hatching' | 'water' | 'chasm' | 'marks' | 'stones';

const Strokes = memo(function Strokes(props: { patches: readonly Patch[]; layer: Layer; look?: string }): ReactNode {
  const { patches, layer, look = layer } = props;
  return (
    <g className={`dungeon-${look}`}>
      {patches.map((patch) => patch[layer] && <path key={patch.key} d={patch[layer]} />)}
    </g>
  );
});

const Fittings = memo(function Fittings({ ground }: { readonly ground: Ground }): ReactNode {
  const { map } = ground;
  return (
    <>
      {map.stairs.map((stairs) => (
        <StairsMark key={stairs.at} {...stairs} />
      ))}
      {map.doors.map((door) => (
        <DoorMark key={door.id} ground={ground} door={door} />
      ))}
      {map.rooms.map((room) => {
        const middle = middleOf(map, room);
        return (
          middle !== undefined && (
            <text key={room.key} className="dungeon-key" {...centerOf(middle)}>
              {room.key}
            </text>
          )
        );
      })}
    </>
  );
});

/** A hand-inked map, for use inside an SVG. A square is `SQUARE` units wide. */
export function DungeonDrawing({ map, lit, children }: DungeonDrawingProps): ReactNode {
  const id = useId();
  const [drawn] = useState(() => new Map<number, Patch>());
  // A referee is shown what lies behind hidden doors. A known map has none.
  const ground = useMemo(
    () => (map.doors.some(({ state }) => state === 'hidden') ? groundWithOpen(map) : groundOf(map)),
    [map],
  );
  const patches = useMemo(() => inkMap(ground, drawn), [ground, drawn]);
  const floor = useMemo(() => patches.map((patch) => patch.floor).join(''), [patches]);
  const light = useMemo(() => lit && squaresPath([...lit].filter((cell) => isDrawn(ground, cell))), [ground, lit]);
  const pictured = map.picture !== undefined && map.picture.length > 0;
  return (
    <g className="dungeon-drawing" data-pictured={pictured} aria-hidden="true">
      <linearGradient id={`${id}brink`} x2="0" y2="1">
        <stop offset="0" stopColor="#1c1a17" stopOpacity="0" />
        <stop offset="0.4" stopColor="#1c1a17" stopOpacity="0.9" />
        <stop offset="1" stopColor="#1c1a17" stopOpacity="0" />
      </linearGradient>
      <Strokes patches={patches} layer="rock" look="gloom" />
      <Strokes patches={patches} layer="rock" />
      <path className="dungeon-glow" d={light ?? floor} />
      <Strokes patches={patches} layer="hatching" />
      <path className="dungeon-floor" d={floor} />
      <clipPath id={`${id}floor`}>
        <path d={floor} />
      </clipPath>
      <g clipPath={`url(#${id}floor)`}>
        {map.picture?.map(({ area: [x, y, width, height], image }) => (
          <image
            key={`${x} ${y}`}
            href={image}
            x={x * SQUARE}
            y={y * SQUARE}
            width={width * SQUARE}
            height={height * SQUARE}
            preserveAspectRatio="none"
          />
        ))}
        <Strokes patches={patches} layer="water" look="shore" />
        <Strokes patches={patches} layer="water" />
        <Strokes patches={patches} layer="walls" look="shadow" />
      </g>
      <Strokes patches={patches} layer="grid" />
      <Strokes patches={patches} layer="chasm" />
      <Strokes patches={patches} layer="marks" />
      <Strokes patches={patches} layer="stones" />
      {light !== undefined && <path className="dungeon-remembered" d={floor + light} />}
      {patches.flatMap(({ brinks }) =>
        brinks.map(({ cell, side }) => (
          <path
            key={`${cell} ${side}`}
            d="M-20-34h40v36h-40z"
            fill={`url(#${id}brink)`}
            transform={`${translation(centerOf(cell))} rotate(${BEARING[side]})`}
          />
        )),
      )}
      {children}
      <Strokes patches={patches} layer="walls" />
      <Fittings ground={ground} />
    </g>
  );
}
