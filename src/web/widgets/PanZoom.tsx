import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import './PanZoom.css';
import { useHotkey } from './use-hotkey.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
}

interface PanZoomProps {
  /** What the drawing shows, for a screen reader. */
  readonly label: string;
  /** The part of the drawing that fits the screen at first. */
  readonly bounds: Bounds;
  /** The narrowest part that zooming in may show, in the drawing's units. */
  readonly closest?: number;
  /** While zoomed in, the view follows this point when it moves out of sight. */
  readonly follow?: Point;
  /** For a drawing too large to play on whole: it opens this much closer, and glides to keep `follow` near the middle. */
  readonly roaming?: number;
  /** The view glides to this part whenever it changes, until the person zooms for themselves. */
  readonly framing?: Bounds;
  readonly children: ReactNode;
}

const ZOOM_STEP = 1.5;
/** As shares of the view. */
const PAN_STEP = 0.2;
const FOLLOW_MARGIN = 0.1;
const ROAMING_MARGIN = 0.32;
/** Pixels that the pointer may slip during a click. */
const CLICK_SLOP = 6;
const PAN_KEYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

function isWithin(value: number, start: number, length: number, margin: number): boolean {
  return Math.abs(value - start - length / 2) <= length * (0.5 - margin);
}

function isZoomGesture(event: unknown): boolean {
  return event instanceof WheelEvent || ((event as Partial<TouchEvent> | null)?.touches?.length ?? 0) > 1;
}

/**
 * An SVG that fills its parent and fits its drawing. It pans and zooms by mouse, touch and buttons, and by
 * the keys +, − and 0 and Shift with an arrow. Bare arrows are left to the board inside.
 */
export function PanZoom({ label, bounds, closest, follow, roaming, framing, children }: PanZoomProps): ReactNode {
  const { x, y, width, height } = bounds;
  const svg = useRef<SVGSVGElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const [scale, setScale] = useState(1);
  const [zoomedByHand, setZoomedByHand] = useState(false);
  const maxScale = closest === undefined ? 6 : Math.max(2, Math.max(width, height) / closest);

  const behavior = useMemo(() => {
    const corners: [[number, number], [number, number]] = [
      [x, y],
      [x + width, y + height],
    ];
    return zoom<SVGSVGElement, unknown>()
      .extent(corners)
      .translateExtent(corners)
      .scaleExtent([1, maxScale])
      .clickDistance(CLICK_SLOP)
      .on('zoom', ({ transform, sourceEvent }: { transform: typeof zoomIdentity; sourceEvent: unknown }) => {
        if (sourceEvent) drawing.current?.classList.remove('gliding');
        if (isZoomGesture(sourceEvent)) setZoomedByHand(true);
        drawing.current?.setAttribute('transform', transform.toString());
        setScale(transform.k);
      });
  }, [x, y, width, height, maxScale]);

  const opening = useEffectEvent(() => ({ scale: roaming ?? 1, middle: follow }));
  useEffect(() => {
    if (!svg.current) return undefined;
    const selection = select(svg.current).call(behavior).on('dblclick.zoom', null);
    const { scale: closer, middle } = opening();
    drawing.current?.classList.remove('gliding');
    behavior.transform(selection, zoomIdentity);
    behavior.scaleTo(selection, closer);
    if (middle) behavior.translateTo(selection, middle.x, middle.y);
    return () => void selection.on('.zoom', null);
  }, [behavior]);

  const frame = useEffectEvent(() => {
    if (!svg.current || !framing || zoomedByHand) return;
    drawing.current?.classList.add('gliding');
    behavior.scaleTo(select(svg.current), Math.min(width / framing.width, height / framing.height));
    behavior.translateTo(select(svg.current), framing.x + framing.width / 2, framing.y + framing.height / 2);
  });
  useEffect(() => frame(), [behavior, framing?.x, framing?.y, framing?.width]);

  const [followX, followY] = [follow?.x, follow?.y];
  const glides = framing !== undefined;
  const roams = roaming !== undefined;
  useEffect(() => {
    if (!svg.current || followX === undefined || followY === undefined) return;
    const [shownX, shownY] = zoomTransform(svg.current).apply([followX, followY]);
    const margin = roams ? ROAMING_MARGIN : FOLLOW_MARGIN;
    if (isWithin(shownX, x, width, margin) && isWithin(shownY, y, height, margin)) return;
    drawing.current?.classList.toggle('gliding', roams || glides);
    behavior.translateTo(select(svg.current), followX, followY);
  }, [behavior, followX, followY, roams, glides, x, y, width, height]);

  useEffect(() => {
    const pan = (event: KeyboardEvent): void => {
      const way = PAN_KEYS[event.key];
      if (!way || !event.shiftKey || !svg.current) return;
      if (event.target instanceof Element && event.target.closest('input, textarea, select, [role=dialog]')) return;
      event.preventDefault();
      const step = PAN_STEP / zoomTransform(svg.current).k;
      behavior.translateBy(select(svg.current), way.x * width * step, way.y * height * step);
    };
    window.addEventListener('keydown', pan);
    return () => window.removeEventListener('keydown', pan);
  }, [behavior, width, height]);

  const zoomBy = (factor: number): void => {
    if (!svg.current) return;
    setZoomedByHand(true);
    const anchor = follow && zoomTransform(svg.current).apply([follow.x, follow.y]);
    behavior.scaleBy(select(svg.current), factor, anchor);
  };
  const zoomIn = (): void => zoomBy(ZOOM_STEP);
  const zoomOut = (): void => zoomBy(1 / ZOOM_STEP);
  const fit = (): void => zoomBy(1 / scale);
  useHotkey('+', zoomIn);
  useHotkey('=', zoomIn);
  useHotkey('-', zoomOut);
  useHotkey('0', fit);

  return (
    <div className="pan-zoom">
      <svg ref={svg} viewBox={`${x} ${y} ${width} ${height}`} role="group" aria-label={label}>
        <g ref={drawing}>{children}</g>
      </svg>
      <div className="pan-zoom-controls" role="group" aria-label="Zoom">
        <ZoomButton label="Zoom in" hotkey="+" path="M3 8h10M8 3v10" spent={scale >= maxScale} onPress={zoomIn} />
        <ZoomButton label="Zoom out" hotkey="-" path="M3 8h10" spent={scale <= 1} onPress={zoomOut} />
        <ZoomButton
          label="Show the whole board"
          hotkey="0"
          path="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4"
          spent={scale <= 1}
          onPress={fit}
        />
      </div>
    </div>
  );
}

interface ZoomButtonProps {
  readonly label: string;
  readonly hotkey: string;
  readonly path: string;
  readonly spent: boolean;
  onPress(): void;
}

function ZoomButton({ label, hotkey, path, spent, onPress }: ZoomButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      aria-keyshortcuts={hotkey}
      aria-disabled={spent}
      title={`${label} (${hotkey})`}
      // A click must not take the focus, or Enter would zoom again instead of answering the question.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
