import { alignment, DIRECTIONS, type Direction, type Hex, hexAt, neighbors, rotated } from './hex.ts';

/** How many hexes a figure covers. */
export type Size = 1 | 2 | 3 | 4 | 7;
export type Arc = 'front' | 'side' | 'rear';

/** The hexes under and around a figure, as offsets from its head. */
export interface Footprint {
  /** The head comes first. */
  readonly body: readonly Hex[];
  readonly front: readonly Hex[];
  readonly side: readonly Hex[];
  readonly rear: readonly Hex[];
  /** Straight ahead. From three hexes up, a figure points at the corner between its facing and the next direction. */
  readonly forward: Hex;
}

type Offsets = readonly (readonly [number, number])[];

function facings(forward: Hex, body: Offsets, front: Offsets, side: Offsets): readonly Footprint[] {
  return DIRECTIONS.map((facing) => {
    const place = (offsets: Offsets): Hex[] => offsets.map(([q, r]) => rotated(hexAt(q, r), facing));
    const named = { body: [0, ...place(body)], front: place(front), side: place(side) };
    const taken = new Set(Object.values(named).flat());
    const rear = [...new Set(named.body.flatMap(neighbors))].filter((hex) => !taken.has(hex));
    return { ...named, rear, forward: rotated(forward, facing) };
  });
}

// prettier-ignore
const FOOTPRINTS = ((): Record<Size, readonly Footprint[]> => {
  const [edge, corner] = [hexAt(1, 0), hexAt(1, 1)];
  const narrowFront: Offsets = [[1, 0], [0, 1], [1, -1]];
  const narrowSide: Offsets = [[-1, 1], [0, -1]];
  const wideFront: Offsets = [...narrowFront, [-1, 1]];
  const wideSide: Offsets = [[-2, 1], [1, -2]];
  const three: Offsets = [[-1, 0], [0, -1]];
  const four: Offsets = [...three, [-1, -1]];
  const seven: Offsets = [...four, [-2, -1], [-1, -2], [-2, -2]];
  return {
    1: facings(edge, [], narrowFront, narrowSide),
    2: facings(edge, [[-1, 0]], narrowFront, narrowSide),
    3: facings(corner, three, wideFront, wideSide),
    4: facings(corner, four, wideFront, wideSide),
    7: facings(corner, seven, wideFront, [...wideSide, [-2, 0], [0, -2], [-3, 0], [0, -3]]),
  };
})();

export function footprint(size: Size, facing: Direction): Footprint {
  return FOOTPRINTS[size][facing] as Footprint;
}

/** The arc that an offset from the head lies in, if it touches the figure. */
export function arcAt(shape: Footprint, offset: Hex): Arc | undefined {
  if (shape.front.includes(offset)) return 'front';
  if (shape.side.includes(offset)) return 'side';
  return shape.rear.includes(offset) ? 'rear' : undefined;
}

/** Whether an offset from the head is in the forward half plane, hexes exactly abeam included. */
export function isAhead(shape: Footprint, offset: Hex): boolean {
  return alignment(shape.forward, offset) >= 0;
}
