import type { ReactNode } from 'react';
import { Hexes } from '../board/Paper.tsx';
import { pointText, polar, useProjection } from '../board/projection.ts';
import type { LayerProps } from '../kit.ts';
import './board.css';

/** The chasm, and the threshold of the door. */
export function Landmarks({ view: { map } }: LayerProps): ReactNode {
  const { center } = useProjection();
  return (
    <>
      {map.pits && <Hexes className="chasm" hexes={map.pits} />}
      {map.doorway && <Hexes className="doorway" hexes={map.doorway} />}
      {map.doorway?.map((hex) => (
        <path
          key={hex}
          className="doorway-planks"
          d={[-14, 0, 14].map((x) => `M${pointText(polar(0, x, center(hex)))}m0-20v40`).join('')}
        />
      ))}
    </>
  );
}
