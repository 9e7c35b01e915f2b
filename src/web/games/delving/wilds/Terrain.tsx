import { memo, type ReactNode } from 'react';
import { drawMap, type Scenery } from '../../../../games/delving/world/index.ts';

interface TerrainProps {
  readonly hexes: readonly Scenery[];
  /** Without washes of colour, for printing. */
  readonly inkLight?: boolean;
}

/** Hexes with their rivers, trails and named places, to go in an SVG whose view box is their `mapBounds`. */
export const Terrain = memo(function Terrain({ hexes, inkLight }: TerrainProps): ReactNode {
  const { layers, labels } = drawMap(hexes, { inkLight });
  return (
    <g strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      {layers.map((layer, index) => (
        <path key={index} {...layer} />
      ))}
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
});
