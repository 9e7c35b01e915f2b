/** "Visibility": the view from a lofty summit. */
import { distance, type Hex, hexesBetween } from '../../../hex/index.ts';
import { passTime } from '../engine/time.ts';
import { HOUR } from '../model/calendar.ts';
import { PARTY } from '../model/creature.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { hexesAbout } from '../world/index.ts';
import { lookAbout } from './bearings.ts';
import { chartedHere, wildsIn } from './chart.ts';
import { countDayOnTheMove, daylightLeft } from './day.ts';
import { hexOf, landAt, ON_LAND } from './lands.ts';
import { MOUNTAIN_VIEW } from './overland.ts';

/** A stand-in: the time up and down again. */
export const CLIMB_HOURS = 5;

export function climbRefusal(view: DelvingView): string | undefined {
  const { way, weather } = wildsIn(view);
  const here = chartedHere(view);
  if (way !== ON_LAND || here?.terrain !== 'mountain' || here.trail.length === 0)
    return 'A summit is climbed on foot, from a mountain trail.';
  if (weather !== 'clear') return 'A summit is worth the climb only in clear weather.';
  return daylightLeft(view.record.minute) < CLIMB_HOURS * HOUR
    ? `The climb takes ${CLIMB_HOURS} hours, and there is not daylight enough.`
    : undefined;
}

/** It shows 11-16 hexes. The summit overlooks its own range, but farther mountains hide what is behind them. */
export function climb(game: Game): void {
  const { state, play } = game;
  const summit = hexOf(state);
  const hexes = 10 + play.dice.roll(1, 6, { why: 'for visibility', by: PARTY, wants: 'high' }).total;
  const hides = (hex: Hex): boolean =>
    distance(summit, hex) > MOUNTAIN_VIEW && landAt(state, hex).terrain === 'mountain';
  countDayOnTheMove(game);
  passTime(game, CLIMB_HOURS * HOUR);
  play.tell({ type: 'summit-climbed', hexes });
  lookAbout(
    game,
    hexesAbout(summit, hexes).filter((hex) => hex === summit || !hexesBetween(summit, hex).some(hides)),
  );
}
