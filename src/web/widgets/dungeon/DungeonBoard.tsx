import { type ReactNode, useRef } from 'react';
import { clamp } from '../../../core/numbers.ts';
import {
  type Cell,
  cellAt,
  type Door,
  doorId,
  doorWithId,
  type Dungeon,
  pointOf,
  terrainAt,
  xOf,
  yOf,
} from '../../../dungeon/index.ts';
import { framed, type Framing, pointUnder } from '../board-geometry.ts';
import { Legend } from '../Legend.tsx';
import { PanZoom, type Point } from '../PanZoom.tsx';
import { useCursor } from '../use-cursor.ts';
import { useSize } from '../use-size.ts';
import './DungeonBoard.css';
import { DungeonDrawing } from './DungeonDrawing.tsx';
import { cellUnder, centerOf, doorCenter, SQUARE, squaresPath } from '../../../dungeon/drawing/geometry.ts';

export interface Tint {
  readonly look: 'near' | 'far' | 'danger' | 'own';
  readonly cells: readonly Cell[];
  /** What it means, for the legend. */
  readonly legend?: string;
}

/** Something on the board with a name of its own, which Tab reaches: a door, a chest, an enemy. */
export interface BoardSpot {
  readonly at: Cell | Door;
  readonly label: string;
  choose(): void;
}

interface DungeonBoardProps {
  readonly label: string;
  readonly map: Dungeon;
  readonly lit?: Iterable<Cell>;
  /** The view opens close to this square and follows it, and the arrow keys start from it. Without it, all is shown. */
  readonly focus?: Cell;
  /** Another square to keep in view, if it is near enough to `focus`. */
  readonly watch?: Cell;
  readonly tints?: readonly Tint[];
  readonly spots?: readonly BoardSpot[];
  /** A click, a tap or Enter on any square of the map, known or not, that has no spot. */
  onSquare?(cell: Cell): void;
  /** The square, or the spot's place, under the mouse, the cursor or the focus. */
  onPoint?(at: Cell | Door | undefined): void;
  /** What a screen reader says of the cursor's square. */
  describe?(cell: Cell): string | undefined;
  /** SVG drawn over the map, such as tokens. */
  readonly children?: ReactNode;
}

const MARGIN = 5 * SQUARE;

function stepOn({ width, height }: Dungeon, from: Cell, across: number, down: number): Cell {
  return cellAt(clamp(xOf(from) + across, 0, width - 1), clamp(yOf(from) + down, 0, height - 1));
}

/** The whole map, and how much closer makes a square comfortable to touch. */
function framing({ width, height }: Dungeon, size: Point, margin: number): Framing {
  const pixelsPerSquare = size.x < 600 ? 31 : 44;
  const whole = { x: -margin, y: -margin, width: width * SQUARE + 2 * margin, height: height * SQUARE + 2 * margin };
  return framed(whole, size, SQUARE / pixelsPerSquare);
}

/** Halfway, but never so far that `from` would leave a small screen. */
function towards(from: Cell, to: Cell): Cell {
  const lean = (of: (cell: Cell) => number): number => of(from) + clamp(Math.trunc((of(to) - of(from)) / 2), -3, 3);
  return cellAt(lean(xOf), lean(yOf));
}

const tintClass = (look: Tint['look']): string => `dungeon-tint dungeon-tint-${look}`;

const squareOf = ({ at }: BoardSpot): Cell => (typeof at === 'number' ? at : at.at);

function SpotButton({ spot, onPoint }: { spot: BoardSpot } & Pick<DungeonBoardProps, 'onPoint'>): ReactNode {
  const { at, label, choose } = spot;
  const { x, y } = typeof at === 'number' ? centerOf(at) : doorCenter(at);
  const size = typeof at !== 'number' && at.side ? SQUARE * 0.6 : SQUARE;
  return (
    <rect
      className="dungeon-spot"
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
      rx="5"
      role="button"
      tabIndex={0}
      aria-label={label}
      data-square={pointOf(squareOf(spot)).join()}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint?.(at)}
      onFocus={() => onPoint?.(at)}
      onBlur={() => onPoint?.(undefined)}
      onClick={({ currentTarget }) => {
        currentTarget.blur();
        choose();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        choose();
      }}
    />
  );
}

/** A dungeon to play on. It fills its parent, which must be positioned. */
export function DungeonBoard(props: DungeonBoardProps): ReactNode {
  const { label, map, lit, focus, watch, tints = [], spots = [], onSquare, onPoint, describe, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const spotAt = (cell: Cell): BoardSpot | undefined =>
    spots.find(({ at }) => at === cell) ?? spots.find((spot) => squareOf(spot) === cell);
  const choose = (cell: Cell): void => (spotAt(cell) ? spotAt(cell)?.choose() : onSquare?.(cell));
  const cursor = useCursor({
    origin: focus ?? map.start ?? 0,
    step: (from, across, down) => stepOn(map, from, across, down),
    onMove: (cell) => onPoint?.(cell === undefined ? undefined : (spotAt(cell)?.at ?? cell)),
    onChoose: onSquare || spots.length > 0 ? choose : undefined,
  });
  const spoken = (cell: Cell): string =>
    `${spotAt(cell)?.label ?? describe?.(cell) ?? doorWithId(map, doorId(cell))?.kind ?? terrainAt(map, cell)}, at ${pointOf(cell).join(', ')}`;
  const view = size && framing(map, size, focus === undefined ? SQUARE : MARGIN);
  const followed = cursor ?? (focus === undefined || watch === undefined ? focus : towards(focus, watch));
  const keys = tints.flatMap(({ look, legend, cells }) =>
    legend && cells.length > 0 ? { swatch: tintClass(look), meaning: legend } : [],
  );
  return (
    <div className="dungeon-board" ref={frame}>
      {view && (
        <PanZoom
          label={label}
          bounds={view.bounds}
          closest={SQUARE * 7}
          follow={followed === undefined ? undefined : centerOf(followed)}
          roaming={focus === undefined ? undefined : view.closer}
        >
          <DungeonDrawing map={map} lit={lit}>
            {tints.map(({ look, cells }, index) => (
              <path key={index} className={tintClass(look)} d={squaresPath(cells)} />
            ))}
          </DungeonDrawing>
          <g className="dungeon-pieces" aria-hidden="true">
            {children}
            {cursor !== undefined && <path className="dungeon-cursor" d={squaresPath([cursor])} />}
          </g>
          <g onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint?.(undefined)}>
            <rect
              className="dungeon-squares"
              data-live={onSquare !== undefined}
              width={map.width * SQUARE}
              height={map.height * SQUARE}
              onPointerMove={(event) => event.pointerType === 'mouse' && onPoint?.(cellUnder(pointUnder(event), map))}
              onClick={(event) => onSquare?.(cellUnder(pointUnder(event), map))}
            />
            {spots.map((spot) => (
              <SpotButton
                key={typeof spot.at === 'number' ? spot.at : `door ${spot.at.id}`}
                spot={spot}
                onPoint={onPoint}
              />
            ))}
          </g>
        </PanZoom>
      )}
      <Legend keys={keys} />
      <p className="visually-hidden" aria-live="polite">
        {cursor !== undefined && spoken(cursor)}
      </p>
    </div>
  );
}
