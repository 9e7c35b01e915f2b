import { memo, type ReactNode } from 'react';
import type { ArenaMap } from '../../../../games/arena/state.ts';
import { DIRECTIONS, type Hex, megahexOf, neighbor } from '../../../../hex/index.ts';
import './Paper.css';
import { pointText, polar, useProjection } from './projection.ts';

interface HexesProps {
  readonly hexes: readonly Hex[];
  readonly className: string;
}

/** A set of hexes as one shape. */
export const Hexes = memo(function Hexes({ hexes, className }: HexesProps): ReactNode {
  const { outline } = useProjection();
  return <path className={className} d={hexes.map(outline).join('')} />;
});

const STAR = Array.from({ length: 10 }, (_, point) => polar(point * 36 - 90, point % 2 === 0 ? 6.5 : 2.6));
const STAR_PATH = `M${STAR.map(pointText).join('L')}Z`;

/** What is printed on the paper: hexes, megahexes, walls and the entrances' stars. */
export const Print = memo(function Print({ map }: { readonly map: ArenaMap }): ReactNode {
  const { edge, center } = useProjection();
  const floor = new Set(map.hexes);
  const edges = (isDrawn: (hex: Hex, beyond: Hex) => boolean): string =>
    map.hexes
      .flatMap((hex) => DIRECTIONS.filter((way) => isDrawn(hex, neighbor(hex, way))).map((way) => edge(hex, way)))
      .join('');
  return (
    <>
      <path className="hex-lines" d={edges((hex, beyond) => hex < beyond && floor.has(beyond))} />
      <path
        className="megahex-lines"
        d={edges((hex, beyond) => !floor.has(beyond) || (hex < beyond && megahexOf(hex) !== megahexOf(beyond)))}
      />
      {map.entrances.flat().map((hex) => (
        <path key={hex} className="entrance-star" d={STAR_PATH} transform={`translate(${pointText(center(hex))})`} />
      ))}
    </>
  );
});

export function Hatching(): ReactNode {
  return (
    <pattern id="arena-hatching" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <path className="hatching-line" d="M3.5 0v7" />
    </pattern>
  );
}
