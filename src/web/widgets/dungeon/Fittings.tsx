/** Doors and stairs, each drawn about its own middle with the way through it running north. */
import type { ReactNode } from 'react';
import { type Door, EAST, type Ground, NORTH, SOUTH, type Stairs, wallsAround, WEST } from '../../../dungeon/index.ts';
import { BEARING, centerOf, doorCenter, translation } from './geometry.ts';

const JAMBS = 'M-20-6h5v12h-5zM20-6h-5v12h5z';
const DETAILS: Partial<Record<Door['kind'], string>> = {
  stuck: 'M-8-4l5 8l3-8l3 8l5-8',
  locked: 'M0-2.5a1.6 1.6 0 1 0 .01 0M0 0v3',
  barred: 'M-18-8h36M-18 8h36',
};

function Leaf({ kind, state }: Door): ReactNode {
  if (kind === 'way') return null;
  if (kind === 'arch') return <path className="dungeon-dashes" d="M-14 0h28" />;
  if (kind === 'portcullis') return <path className="dungeon-bars" data-open={state === 'open'} d="M-11 0h23" />;
  if (state === 'hidden') return <circle className="dungeon-seal" r="10" />;
  return (
    <g className="dungeon-leaf" data-kind={kind} data-open={state === 'open'}>
      <rect x="-15" y="-5" width="30" height="10" rx="1" />
      {(state === 'shut' || state === 'tried') && <path d={DETAILS[kind]} />}
    </g>
  );
}

export function DoorMark({ ground, door }: { readonly ground: Ground; readonly door: Door }): ReactNode {
  const walls = wallsAround(ground, door.at);
  const turn = door.side
    ? BEARING[door.side]
    : Number(!!(walls & (NORTH | SOUTH)) && (walls & (EAST | WEST)) !== (EAST | WEST)) * 90;
  return (
    <g transform={translation(doorCenter(door))}>
      <g transform={`rotate(${turn})`}>
        {door.state === 'hidden' && <path className="dungeon-walls" d="M-20 0h40" />}
        {door.kind !== 'way' && door.state !== 'hidden' && <path className="dungeon-jambs" d={JAMBS} />}
        <Leaf {...door} />
      </g>
      {door.kind === 'secret' && <text className="dungeon-letter">S</text>}
    </g>
  );
}

/** The treads narrow as they go down. */
const TREADS: Readonly<Record<Stairs['leads'], string>> = {
  down: 'M-16 14h32M-13 7h26M-10 0h20M-7-7h14M-4-14h8',
  up: 'M-4 14h8M-7 7h14M-10 0h20M-13-7h26M-16-14h32',
  steps: 'M-17 12h34M-17 4h34M-17-4h34M-17-12h34',
};

export function StairsMark({ at, leads, facing = 'north' }: Stairs): ReactNode {
  const transform = `${translation(centerOf(at))} rotate(${BEARING[facing]})`;
  return <path className="dungeon-treads" d={TREADS[leads]} transform={transform} />;
}
