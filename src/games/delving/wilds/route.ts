/** Planning a journey from the party's map alone. */
import { distance, type Hex, neighbors } from '../../../hex/index.ts';
import type { DelvingView } from '../view.ts';
import { cheapestWay } from '../world/cheapest.ts';
import { beneath, HOME, isInClouds, type Scenery } from '../world/index.ts';
import { chartedAt, wildsIn } from './chart.ts';
import { wayOf } from './hooks.ts';

export interface Route {
  /** The hexes entered. */
  readonly path: readonly Hex[];
  /** Days on the move, in fair weather. */
  readonly days: number;
}

export const LONGEST_JOURNEY = 120;
const WORLDS_END = 900;
/** The most hexes by which a route may go out of its way. */
const DETOUR = 30;
/** A known way is preferred to a blank on the map. */
const DOUBT = 2;

function blankAt(at: Hex, terrain: Scenery['terrain']): Scenery {
  return { at, terrain, river: [], trail: [], ...(terrain === 'sea' && { waters: 'coast' }) };
}

export function presumedAt(view: DelvingView, hex: Hex): Scenery {
  return chartedAt(wildsIn(view).chart, hex) ?? blankAt(hex, wayOf(view).presumes);
}

/** The quickest way to a hex, or why there is none. */
export function planRoute(view: DelvingView, to: Hex): Route | string {
  const { at: from, chart } = wildsIn(view);
  if (to === from) return 'The party is there already.';
  if (distance(HOME, beneath(to)) > WORLDS_END) return 'That is beyond the end of the world.';
  if (isInClouds(to) !== isInClouds(from)) return isInClouds(to) ? 'That is in the cloud tops.' : 'That is far below.';
  if (distance(from, to) > LONGEST_JOURNEY) return `A journey can be ${LONGEST_JOURNEY} hexes at most.`;
  const way = wayOf(view);
  const pace = way.pace(view);
  const read = (hex: Hex): Scenery => chartedAt(chart, hex) ?? blankAt(hex, way.presumes);
  const approaches = neighbors(to).map((hex) => pace(read(hex), read(to)));
  if (approaches.every((days) => typeof days === 'string')) return String(approaches[0]);
  const days = (before: Hex, hex: Hex): number => {
    const step = pace(read(before), read(hex));
    return typeof step === 'string' ? Infinity : step;
  };
  const longest = distance(from, to) + DETOUR;
  const easiest = pace(blankAt(0, way.presumes), blankAt(1, way.presumes));
  const path = cheapestWay(
    from,
    (hex) => hex === to,
    (before, hex) =>
      distance(from, hex) + distance(hex, to) > longest
        ? Infinity
        : days(before, hex) * (chartedAt(chart, hex) ? 1 : DOUBT),
    (hex) => (typeof easiest === 'number' ? easiest * distance(hex, to) : 0),
  );
  if (!path) return 'The party’s map shows no way there.';
  return { path, days: path.reduce((sum, hex, index) => sum + days(path[index - 1] ?? from, hex), 0) };
}
