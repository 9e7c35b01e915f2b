import type { ReactNode } from 'react';
import { BARS, DASHES, DETAILS, doorTurn, JAMBS, TREADS } from '../../../dungeon/drawing/fittings.ts';
import { BEARING, centerOf, doorCenter, translation } from '../../../dungeon/drawing/geometry.ts';
import type { Door, Ground, Stairs } from '../../../dungeon/index.ts';

function Leaf({ kind, state }: Door): ReactNode {
  if (kind === 'way') return null;
  if (kind === 'arch') return <path className="dungeon-dashes" d={DASHES} />;
  if (kind === 'portcullis') return <path className="dungeon-bars" data-open={state === 'open'} d={BARS} />;
  if (state === 'hidden') return <circle className="dungeon-seal" r="10" />;
  return (
    <g className="dungeon-leaf" data-kind={kind} data-open={state === 'open'}>
      <rect x="-15" y="-5" width="30" height="10" rx="1" />
      {(state === 'shut' || state === 'tried') && <path d={DETAILS[kind]} />}
    </g>
  );
}

export function DoorMark({ ground, door }: { readonly ground: Ground; readonly door: Door }): ReactNode {
  return (
    <g transform={translation(doorCenter(door))}>
      <g transform={`rotate(${doorTurn(ground, door)})`}>
        {door.state === 'hidden' && <path className="dungeon-walls" d="M-20 0h40" />}
        {door.kind !== 'way' && door.state !== 'hidden' && <path className="dungeon-jambs" d={JAMBS} />}
        <Leaf {...door} />
      </g>
      {door.kind === 'secret' && <text className="dungeon-letter">S</text>}
    </g>
  );
}

export function StairsMark({ at, leads, facing = 'north' }: Stairs): ReactNode {
  const transform = `${translation(centerOf(at))} rotate(${BEARING[facing]})`;
  return <path className="dungeon-treads" d={TREADS[leads]} transform={transform} />;
}
