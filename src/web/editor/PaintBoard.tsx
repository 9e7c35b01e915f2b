import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { pointUnder } from '../widgets/board-geometry.ts';
import { type Bounds, PanZoom, type Point } from '../widgets/PanZoom.tsx';

/** A grid of squares or hexes, each of which is a number. */
export interface Tiling {
  readonly bounds: Bounds;
  /** From one place to the next, in the drawing's units. */
  readonly pitch: number;
  placeAt(point: Point): number;
  centerOf(place: number): Point;
  outline(places: readonly number[]): string;
  describe(place: number): string;
}

interface PaintBoardProps {
  readonly tiling: Tiling;
  readonly cursor: number;
  /** Said in place of what is under the cursor. */
  readonly notice?: string;
  /** A drag paints. Otherwise it pans, and a click takes one place. */
  readonly drags: boolean;
  /** The places that a stroke stands for, if not just those that it crossed. */
  spread?(stroke: readonly number[]): number[];
  onCursor(place: number): void;
  onPaint(places: readonly number[]): void;
  readonly children: ReactNode;
}

/** A step up or down leans a little, so that it never falls between two hexes. */
const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: -0.1, y: -1 },
  ArrowDown: { x: 0.1, y: 1 },
};

export function PaintBoard(props: PaintBoardProps): ReactNode {
  const { tiling, cursor, drags, spread = (places) => [...new Set(places)], onCursor, onPaint, children } = props;
  const surface = useRef<SVGRectElement>(null);
  const drag = useRef<{ last: Point; places: number[] }>(undefined);
  const [stroke, setStroke] = useState<readonly number[]>([]);

  useEffect(() => {
    if (!drags) return undefined;
    const listening = new AbortController();
    // These would start a pan.
    for (const type of ['mousedown', 'touchstart']) {
      surface.current?.addEventListener(type, (event) => event.stopPropagation(), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [drags]);

  const extend = (to: Point): void => {
    const { last, places } = drag.current ?? { last: to, places: [] };
    const steps = Math.ceil((3 * Math.hypot(to.x - last.x, to.y - last.y)) / tiling.pitch) || 1;
    for (let step = 1; step <= steps; step++) {
      const along = (axis: 'x' | 'y'): number => last[axis] + ((to[axis] - last[axis]) * step) / steps;
      places.push(tiling.placeAt({ x: along('x'), y: along('y') }));
    }
    drag.current = { last: to, places };
    setStroke([...places]);
  };
  const drop = (): void => {
    drag.current = undefined;
    setStroke([]);
  };
  const finish = (places: readonly number[]): void => {
    drop();
    onCursor(places.at(-1) ?? cursor);
    onPaint(spread(places));
  };
  const press = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || event.shiftKey) return;
    const way = WAYS[event.key];
    if (way) {
      const { x, y } = tiling.centerOf(cursor);
      const next = tiling.placeAt({ x: x + way.x * tiling.pitch, y: y + way.y * tiling.pitch });
      onCursor(next);
      if (stroke.length > 0) setStroke([...stroke, next]);
    } else if (event.key === ' ' && drags && stroke.length === 0) setStroke([cursor]);
    else if (event.key === 'Enter' || event.key === ' ') finish([...stroke, cursor]);
    else if (event.key === 'Escape') drop();
    else return;
    event.preventDefault();
  };

  return (
    <div
      className="editor-board"
      role="application"
      tabIndex={0}
      aria-label="Map. Arrows move, Enter uses the tool, and Space starts a stroke."
      onKeyDown={press}
    >
      <PanZoom label="Map" bounds={tiling.bounds} closest={tiling.pitch * 7} follow={tiling.centerOf(cursor)}>
        <g className="editor-drawing" aria-hidden="true">
          {children}
          {stroke.length > 0 && <path className="editor-stroke" d={tiling.outline(spread(stroke))} />}
          <path className="editor-cursor" d={tiling.outline([cursor])} />
        </g>
        <rect
          ref={surface}
          className="editor-surface"
          {...tiling.bounds}
          onPointerDown={(event) => {
            if (!drags || event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            extend(pointUnder(event));
          }}
          onPointerMove={(event) => drag.current && extend(pointUnder(event))}
          onPointerUp={() => drag.current && finish(drag.current.places)}
          onPointerCancel={drop}
          onClick={(event) => drags || finish([tiling.placeAt(pointUnder(event))])}
        />
      </PanZoom>
      <p className="editor-place" data-notice={props.notice !== undefined} aria-live="polite">
        {props.notice ?? tiling.describe(cursor)}
      </p>
    </div>
  );
}
