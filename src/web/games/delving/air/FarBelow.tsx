import type { ReactNode } from 'react';
import { chartedAt, everyCharted, wildsIn } from '../../../../games/delving/index.ts';
import { hexOutline, mapPoint, overhead } from '../../../../games/delving/world/index.ts';
import { useControls } from '../controls.ts';
import './air.css';

/** On the map of the cloud tops, where to come down for the towns and dungeons that the party knows. */
export function FarBelow(): ReactNode {
  const { below = {}, chart } = wildsIn(useControls().view);
  return everyCharted(below).map(({ at, landmark }) => {
    const hex = overhead(at);
    const cloud = chartedAt(chart, hex);
    if (!cloud || cloud.landmark || (landmark?.kind !== 'town' && landmark?.kind !== 'dungeon')) return null;
    const { x, y } = mapPoint(hex);
    return (
      <g key={at} className="air-below">
        <path d={hexOutline(hex)} />
        <text x={x} y={y + 27}>
          ↓ {landmark.name}
        </text>
      </g>
    );
  });
}
