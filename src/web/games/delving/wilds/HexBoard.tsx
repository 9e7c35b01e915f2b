import { type MouseEvent, type ReactNode, useMemo, useRef } from 'react';
import { HEX_RADIUS, hexOutline, mapBounds, mapPoint, type Scenery } from '../../../../games/delving/world/index.ts';
import { type Hex, hexAt, hexUnder, rOf } from '../../../../hex/index.ts';
import { framed, type Framing, pointUnder } from '../../../widgets/board-geometry.ts';
import { PanZoom, type Point } from '../../../widgets/PanZoom.tsx';
import { useCursor } from '../../../widgets/use-cursor.ts';
import { useSize } from '../../../widgets/use-size.ts';
import { Terrain } from './Terrain.tsx';

interface HexBoardProps {
  readonly hexes: readonly Scenery[];
  /** The view opens on this hex and follows it, and the arrow keys start from it. */
  readonly focus: Hex;
  /** Other hexes that must be within the board's reach. */
  readonly marked: readonly Hex[];
  /** Absent while the board takes no choice. */
  onChoose?(hex: Hex): void;
  onPoint(hex: Hex | undefined): void;
  readonly children: ReactNode;
}

const WIDTH = HEX_RADIUS * Math.sqrt(3);
const HEIGHT = 1.5 * HEX_RADIUS;
/** The board grows by this much at a time, since growing undoes the player's zoom. */
const GROWTH = 8 * WIDTH;

/** The whole map, and how much closer makes a hex comfortable to read. */
function framing(hexes: readonly Hex[], size: Point): Framing {
  const { x, y, width, height } = mapBounds(hexes, 3 * WIDTH);
  const [left, top] = [x, y].map((edge) => GROWTH * Math.floor(edge / GROWTH)) as [number, number];
  const [right, bottom] = [x + width, y + height].map((edge) => GROWTH * Math.ceil(edge / GROWTH)) as [number, number];
  return framed({ x: left, y: top, width: right - left, height: bottom - top }, size, size.x < 600 ? 1.15 : 0.85);
}

function pointedAt(event: MouseEvent<SVGGraphicsElement>): Hex {
  const { x, y } = pointUnder(event);
  return hexUnder(x / HEX_RADIUS, y / HEX_RADIUS);
}

/** Up and down zigzag, so as to keep to a column. */
function step(from: Hex, across: number, down: number): Hex {
  const r = rOf(from);
  return from + hexAt(across + Math.floor(r / 2) - Math.floor((r + down) / 2), down);
}

const BLANK_GRID = [0, 1, hexAt(0, 1), hexAt(0, 2), hexAt(-1, 2)].map(hexOutline).join('');

/** A hex map to play on, with blank paper beyond what is drawn. It fills its parent, which must be positioned. */
export function HexBoard({ hexes, focus, marked, onChoose, onPoint, children }: HexBoardProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const cursor = useCursor({ origin: focus, step, onMove: onPoint, onChoose });
  const drawn = useMemo(() => hexes.map(({ at }) => at), [hexes]);
  const view = size && framing([...drawn, ...marked, focus], size);
  const { x = 0, y = 0, width = 0, height = 0 } = view?.bounds ?? {};
  const paper = { x: x - width / 2, y: y - height / 2, width: 2 * width, height: 2 * height };
  return (
    <div className="wilds-board" ref={frame}>
      {view && (
        <PanZoom
          label="The party’s map"
          bounds={view.bounds}
          closest={5 * WIDTH}
          follow={mapPoint(cursor ?? focus)}
          roaming={view.closer}
        >
          <pattern id="wilds-blank" width={WIDTH} height={2 * HEIGHT} patternUnits="userSpaceOnUse">
            <path d={BLANK_GRID} />
          </pattern>
          <rect {...paper} fill="url(#wilds-blank)" />
          <Terrain hexes={hexes}>{children}</Terrain>
          <rect
            {...paper}
            className="wilds-hexes"
            data-live={onChoose !== undefined}
            onPointerMove={(event) => event.pointerType === 'mouse' && onPoint(pointedAt(event))}
            onPointerLeave={() => onPoint(undefined)}
            onClick={(event) => onChoose?.(pointedAt(event))}
          />
        </PanZoom>
      )}
    </div>
  );
}
