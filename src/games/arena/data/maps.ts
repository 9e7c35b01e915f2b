import { type Hex, hexAt, hexesOfMegahex } from '../../../hex/index.ts';
import type { ArenaMap } from '../state.ts';

/** The hexes of the megahexes (a, b) for every b from `first` to `last`. */
export function megahexRow(a: number, first: number, last: number): Hex[] {
  return Array.from({ length: last - first + 1 }, (_, step) => hexesOfMegahex(hexAt(a, first + step))).flat();
}

const entrances = [
  [hexAt(-10, 12), hexAt(-11, 12), hexAt(-10, 13), hexAt(-11, 13)],
  [hexAt(2, 0), hexAt(3, 0), hexAt(2, -1), hexAt(3, -1)],
];

export const MELEE_ARENA: ArenaMap = {
  name: 'The arena',
  hexes: [
    ...megahexRow(1, 0, 1),
    ...megahexRow(0, 0, 2),
    ...megahexRow(-1, 1, 3),
    ...megahexRow(-2, 2, 4),
    ...megahexRow(-3, 3, 4),
    ...entrances.flat(),
  ],
  entrances,
  east: 5,
};
