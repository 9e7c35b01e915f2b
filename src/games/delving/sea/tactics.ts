/** The tactician at sea: it looks into the dungeons on the shore, explores, and runs for port when it must. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { distance, type Hex, neighbors } from '../../../hex/index.ts';
import { dayOf } from '../model/calendar.ts';
import { firstLegal } from '../tactics/encounter.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { chartedAt, chartedHere, everyCharted, wildsIn } from '../wilds/chart.ts';
import type { Charted } from '../wilds/state.ts';
import { daysOfFood } from '../wilds/supplies.ts';
import { isHomesick, toNearest } from '../wilds/tactics.ts';
import { hexesAbout } from '../world/index.ts';
import { signingCost } from './harbor.ts';
import { VESSELS } from './vessels.ts';

const LONGEST_CRUISE = 14;
const CRUISING_RANGE = 8;
const LEAST_FOOD = 5;
const GOLD_TO_SPARE = 5000;
const DAYS_UNTIL_FRESH = 60;

export function adviseVoyage(view: DelvingView, random: Random): DelvingAction | undefined {
  const { at, chart, bound } = wildsIn(view);
  const { ship, sailedOn } = must(view.sea);
  const today = dayOf(view.record.minute);
  const charted = (wanted: (hex: Charted) => boolean): Hex[] =>
    everyCharted(chart).flatMap((hex) => (wanted(hex) ? hex.at : []));
  const isSea = (hex: Hex): boolean => chartedAt(chart, hex)?.terrain === 'sea';
  const isPort = ({ landmark }: Charted): boolean => landmark?.port === true;
  const isLure = ({ landmark, visited = -Infinity, at: hex }: Charted): boolean =>
    landmark?.kind === 'dungeon' &&
    today - visited > DAYS_UNTIL_FRESH &&
    distance(at, hex) <= CRUISING_RANGE &&
    neighbors(hex).some(isSea);
  const isSpent = today - sailedOn > LONGEST_CRUISE || 2 * ship.hull < ship.maxHull || daysOfFood(view) < LEAST_FOOD;
  const wanted = today > sailedOn && (isSpent || isHomesick(view)) ? isPort : isLure;
  const here = chartedHere(view);
  if (here && wanted(here)) return firstLegal(view, [{ type: 'visit' }]);
  const waters = hexesAbout(at, CRUISING_RANGE).filter(
    (hex) => isSea(hex) && chartedAt(chart, hex)?.waters !== 'storm',
  );
  const edges = waters.filter((hex) => neighbors(hex).some((next) => !chartedAt(chart, next)));
  const cruise = [
    ...(bound === undefined ? [] : [bound]),
    ...random.shuffled(edges).slice(0, 2),
    ...random.shuffled(waters).slice(0, 2),
  ];
  return (
    toNearest(view, charted(wanted)) ??
    firstLegal(view, [...cruise.map((to): DelvingAction => ({ type: 'travel', to })), { type: 'go-ashore' }]) ?? {
      type: 'encamp',
      days: 1,
    }
  );
}

/** What it does about a ship before it leaves a town. */
export function putToSea(view: DelvingView): (DelvingAction | false)[] {
  const { sea, party } = view;
  const vessel = 'small-merchant';
  if (!sea) return [party.gold > VESSELS[vessel].gold + GOLD_TO_SPARE && { type: 'buy-ship', vessel }];
  return [
    { type: 'refit' },
    party.gold > 2 * signingCost(sea.ship, 'most') && { type: 'sign-crew', size: 'most' },
    !sea.ship.captain && { type: 'sign-crew', size: 'fewest' },
    daysOfFood(view) >= LEAST_FOOD && { type: 'set-sail' },
  ];
}
