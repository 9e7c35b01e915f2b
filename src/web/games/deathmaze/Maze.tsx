import type { ReactNode } from 'react';
import stairs from '~icons/3d-stairs';
import stonePile from '~icons/stone-pile';
import torch from '~icons/torch';
import type { Spot } from '../../../core/edict.ts';
import { type Destination, destinations, isRoom, sameSpot, WAYS } from '../../../games/deathmaze/crawl/maze.ts';
import type { Chit, Crawl } from '../../../games/deathmaze/state.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import { type Bounds, PanZoom } from '../../widgets/PanZoom.tsx';
import { svgButton } from '../../widgets/svg-button.ts';
import './Maze.css';

const SIZE = 100;

function centeredOn([x, y]: Spot): { transform: string } {
  return { transform: `translate(${x * SIZE}px, ${y * SIZE}px)` };
}

function boundsOf(spots: readonly Spot[]): Bounds {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 0.7, Math.min(...ys) - 0.7];
  const [right, bottom] = [Math.max(...xs) + 0.7, Math.max(...ys) + 0.7];
  return { x: left * SIZE, y: top * SIZE, width: (right - left) * SIZE, height: (bottom - top) * SIZE };
}

function ChitPicture({ chit: { at, kind, edges } }: { readonly chit: Chit }): ReactNode {
  const half = isRoom(kind) || kind === 'entrance' ? 36 : 17;
  const exits = WAYS.filter((way) => edges[way] !== 'wall');
  const floor = (className: string): ReactNode => (
    <g className={className}>
      <rect x={-half} y={-half} width={2 * half} height={2 * half} />
      {exits.map((way) => {
        const width = edges[way] === 'open' ? 34 : 20;
        return <rect key={way} x={-width / 2} y={-50} width={width} height={50} transform={`rotate(${way * 90})`} />;
      })}
    </g>
  );
  return (
    <g className="chit" style={centeredOn(at)}>
      <rect className="chit-rock" x={-50} y={-50} width={SIZE} height={SIZE} rx={2} />
      {kind !== 'rubble' && floor('chit-walls')}
      {kind !== 'rubble' && floor('chit-floor')}
      {kind === 'rubble' && <Glyph className="glyph" path={stonePile} size={56} />}
      {kind === 'entrance' && <Glyph className="glyph" path={stairs} size={54} />}
      {exits
        .filter((way) => edges[way] === 'door')
        .map((way) => (
          <rect
            key={way}
            className="chit-door"
            x={-13}
            y={-50}
            width={26}
            height={6}
            transform={`rotate(${way * 90})`}
          />
        ))}
    </g>
  );
}

function describe({ at: [x, y], chit }: Destination): string {
  const ways = [
    y !== 0 && `${Math.abs(y)} ${y < 0 ? 'north' : 'south'}`,
    x !== 0 && `${Math.abs(x)} ${x < 0 ? 'west' : 'east'}`,
  ];
  const place = ways.filter(Boolean).join(' and ');
  return `${chit ? 'Walk' : 'Explore'} ${place ? `${place} of the stairs` : 'to the stairs'}`;
}

interface MazeProps {
  readonly crawl: Crawl;
  /** Where Enter would lead. */
  readonly suggested: Spot | undefined;
  readonly onGo: ((to: Spot) => void) | undefined;
}

export function Maze({ crawl: { chits, at }, suggested, onGo }: MazeProps): ReactNode {
  const places = destinations(chits, at).slice(1);
  const route = suggested && places.find((place) => sameSpot(place.at, suggested))?.route;
  const bounds = boundsOf([...chits, ...places].map((place) => place.at));
  return (
    <PanZoom label="The maze" bounds={bounds} closest={2 * SIZE} follow={{ x: at[0] * SIZE, y: at[1] * SIZE }}>
      <pattern id="maze-rock" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <rect width="7" height="7" fill="#c9b994" />
        <path d="M3 0v7" stroke="#8d7b57" />
      </pattern>
      <g aria-hidden="true">
        {chits.map((chit) => (
          <ChitPicture key={chit.at.join()} chit={chit} />
        ))}
        {route && (
          <polyline
            className="maze-route"
            points={[at, ...route].map(([x, y]) => `${x * SIZE},${y * SIZE}`).join(' ')}
          />
        )}
      </g>
      {places.map((place) => (
        <g
          key={place.at.join()}
          className="maze-place"
          data-unexplored={!place.chit}
          data-suggested={suggested !== undefined && sameSpot(place.at, suggested)}
          style={centeredOn(place.at)}
          {...svgButton(describe(place), onGo && (() => onGo(place.at)))}
        >
          <rect x={-45} y={-45} width={90} height={90} rx={6} />
          {!place.chit && <text y={11}>?</text>}
        </g>
      ))}
      <g className="maze-party" style={centeredOn(at)} aria-hidden="true">
        <circle r={19} />
        <Glyph className="glyph" path={torch} size={26} />
      </g>
    </PanZoom>
  );
}
