import { type PointerEvent, type ReactNode, useState } from 'react';
import type { DeathmazeEvent } from '../../../games/deathmaze/events.ts';
import {
  actorOf,
  type Figure,
  inHand,
  isAdventurer,
  weaponName,
  woundsLeft,
} from '../../../games/deathmaze/figures.ts';
import type { Scene } from '../../../games/deathmaze/state.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import type { Point } from '../../widgets/PanZoom.tsx';
import { sideColor } from '../../widgets/side-color.ts';
import { svgButton } from '../../widgets/svg-button.ts';
import { boxPoint, COUNTER, pointsOf, sheetAround } from './formation.ts';
import { iconOf } from './icons.ts';
import './Ranks.css';

export interface Box {
  readonly row: number;
  readonly box: number;
}

/** What can be pressed on the sheet just now. */
export interface Handles {
  readonly selected?: string;
  /** Where the selected adventurer may go. Given, even if empty, while the party is being arranged. */
  readonly boxes?: readonly Box[];
  /** The figures that the selected one may attack or change places with. */
  readonly marked?: readonly string[];
  onFigure?(figure: Figure): (() => void) | undefined;
  onBox?(box: Box): void;
}

const HALF = COUNTER / 2;
const LONGEST_NAME = 12;

function at({ x, y }: Point): { transform: string } {
  return { transform: `translate(${x}px, ${y}px)` };
}

function Face({ figure }: { readonly figure: Figure }): ReactNode {
  const arm = isAdventurer(figure) ? weaponName(inHand(figure)?.weapon ?? 'unarmed') : undefined;
  const fitted = figure.name.length > LONGEST_NAME ? { textLength: COUNTER - 8, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <>
      <rect
        x={-HALF}
        y={-HALF}
        width={COUNTER}
        height={COUNTER}
        rx={arm ? 14 : 3}
        fill={sideColor(actorOf(figure).side ?? 0)}
      />
      <g transform={`translate(0 ${arm ? -13 : -9})`}>
        <Glyph className="glyph" path={iconOf(figure)} size={arm ? 38 : 46} />
      </g>
      <text className="ranks-name" y={arm ? 19 : 30} {...fitted}>
        {figure.name}
      </text>
      {arm && <text y={31}>{arm}</text>}
      <circle cx={HALF - 7} cy={7 - HALF} r={11} />
      <text className="ranks-name" x={HALF - 7} y={11.5 - HALF}>
        {woundsLeft(figure)}
      </text>
    </>
  );
}

function Arrow({
  from,
  to,
  className,
}: {
  readonly from: Point;
  readonly to: Point;
  readonly className: string;
}): ReactNode {
  const way = Math.sign(to.y - from.y);
  const lean = (from.x - to.x) / 6 + (Math.abs(from.y) > COUNTER ? 14 : 0);
  const start = `${from.x} ${from.y + way * HALF}`;
  return (
    <path
      className={className}
      d={`M${start}L${to.x + lean} ${to.y - way * (HALF + 7)}`}
      markerEnd="url(#ranks-arrow)"
    />
  );
}

interface RanksProps {
  readonly scene: Scene;
  readonly handles: Handles;
  readonly shown: { readonly step: number; readonly events: readonly DeathmazeEvent[] };
}

/** The two marching orders, face to face. */
export function Ranks({ scene, handles, shown }: RanksProps): ReactNode {
  const { selected, boxes, marked = [], onFigure, onBox } = handles;
  const [drag, setDrag] = useState<{ readonly id: string; readonly to: Point }>();
  const points = pointsOf(scene, boxes !== undefined);
  const spareRow = boxes ? [boxPoint(scene.rows.length, 1)] : [];
  const sheet = sheetAround([...points.values(), ...spareRow]);
  const blow = shown.events.find((event) => event.type === 'attacked');
  const [striker, struck] = [points.get(blow?.attacker.id ?? ''), points.get(blow?.target.id ?? '')];

  const dragging = (figure: Figure, point: Point): Record<string, (event: PointerEvent<SVGGElement>) => void> => ({
    onPointerDown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
    onPointerMove({ currentTarget, pointerId, clientX, clientY }) {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      const to = new DOMPoint(clientX, clientY).matrixTransform(
        currentTarget.ownerSVGElement?.getScreenCTM()?.inverse(),
      );
      if (!drag && Math.hypot(to.x - point.x, to.y - point.y) < HALF) return;
      if (selected !== figure.id) onFigure?.(figure)?.();
      setDrag({ id: figure.id, to });
    },
    onLostPointerCapture() {
      const under = ({ x, y }: Point): boolean =>
        !!drag && Math.max(Math.abs(x - drag.to.x), Math.abs(y - drag.to.y)) < HALF;
      const target = boxes?.find(({ row, box }) => under(boxPoint(row, box)));
      setDrag(undefined);
      if (target) onBox?.(target);
    },
  });

  return (
    <svg className="ranks" role="group" aria-label="Marching orders" viewBox={Object.values(sheet).join(' ')}>
      <marker id="ranks-arrow" viewBox="0 0 6 6" refX="3" refY="3" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0 6 3 0 6Z" fill="context-stroke" />
      </marker>
      <rect className="ranks-sheet" {...sheet} rx={8} />
      {Object.entries(scene.step === 'orders' ? (scene.fight?.orders ?? {}) : {}).map(([id, order]) => {
        const [from, to] = [points.get(id), order.type === 'attack' ? points.get(order.target) : undefined];
        return from && to && <Arrow key={id} from={from} to={to} className="ranks-order" />;
      })}
      {[...scene.party, ...(scene.fight?.monsters ?? [])].map((figure) => {
        const point = points.get(figure.id);
        if (!point) return null;
        const onPress = onFigure?.(figure);
        return (
          <g
            key={figure.id}
            className="ranks-counter"
            data-selected={figure.id === selected}
            data-marked={marked.includes(figure.id)}
            data-dragged={figure.id === drag?.id}
            style={at(figure.id === drag?.id ? drag.to : point)}
            {...svgButton(
              `${figure.name}, ${woundsLeft(figure)} of ${figure.woundPoints} wound points`,
              onPress && (() => drag ?? onPress()),
            )}
            {...(boxes && onPress ? dragging(figure, point) : {})}
          >
            <Face figure={figure} />
          </g>
        );
      })}
      {boxes?.map((place) => (
        <g
          key={`${place.row} ${place.box}`}
          className="ranks-box"
          style={at(boxPoint(place.row, place.box))}
          {...svgButton(`Row ${place.row + 1}, ${['left', 'middle', 'right'][place.box]}`, () => onBox?.(place))}
        >
          <rect x={-HALF} y={-HALF} width={COUNTER} height={COUNTER} rx={14} />
        </g>
      ))}
      {blow && striker && struck && (
        <g key={shown.step} className="ranks-blow" aria-hidden="true">
          <Arrow from={striker} to={struck} className="ranks-strike" />
          <text {...struck}>{blow.wounds > 0 ? `−${blow.wounds}` : 'miss'}</text>
        </g>
      )}
    </svg>
  );
}
