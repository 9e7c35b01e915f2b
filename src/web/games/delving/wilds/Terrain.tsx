import { type ReactNode, useMemo } from 'react';
import { drawMap, type Scenery } from '../../../../games/delving/world/index.ts';

interface TerrainProps {
  readonly hexes: readonly Scenery[];
  /** Without washes of colour, for printing. */
  readonly inkLight?: boolean;
  /** Drawn over the land, and under its names. */
  readonly children?: ReactNode;
}

/** Hexes with their rivers, trails and named places, to go in an SVG whose view box is their `mapBounds`. */
export function Terrain({ hexes, inkLight, children }: TerrainProps): ReactNode {
  const { layers, labels } = useMemo(() => drawMap(hexes, { inkLight }), [hexes, inkLight]);
  return (
    <g strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      {layers.map((layer, index) => (
        <path key={index} {...layer} />
      ))}
      {children}
      <g
        fontFamily="Alegreya, Georgia, serif"
        fontWeight="700"
        textAnchor="middle"
        fill="#26201a"
        stroke="#fff7e3"
        strokeWidth="2.6"
        paintOrder="stroke"
      >
        {labels.map(({ x, y, text, size }) => (
          <text key={`${x} ${y}`} x={x} y={y} fontSize={size}>
            {text}
          </text>
        ))}
      </g>
    </g>
  );
}
