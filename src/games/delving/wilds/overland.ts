/** Travel on foot, in the saddle and by wagon: Table 2.15 and the rules around it. */
import { neighbors } from '../../../hex/index.ts';
import { livingOf } from '../engine/game.ts';
import { has } from '../model/effect.ts';
import type { DelvingState } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { countryTable, type EncounterTable, type Land, WILDERNESS_ENCOUNTERS } from '../world/index.ts';
import { isLost, seemingHere } from './bearings.ts';
import { wildsIn } from './chart.ts';
import { type Pace, type Way, wildsHooks } from './hooks.ts';
import { landAt, wildsOf } from './lands.ts';
import { drawsWheels, marchingSpeed, speedAfoot } from './mounts.ts';
import { wander } from './wanderers.ts';
import { halvesMovement, isRain } from './weather.ts';

export const MILES_PER_HEX = 6;

function paceOverland(view: DelvingView): Pace {
  const living = livingOf(view);
  const riding = MILES_PER_HEX / marchingSpeed(view);
  let afoot: number | undefined;
  const hasWheels = living.some(drawsWheels);
  const crossesWater =
    living.some((each) => has(each, 'controls-water')) || living.every((each) => has(each, 'walks-on-water'));
  return (from, to) => {
    const byTrail = to.trail.includes(from.at);
    if (to.terrain === 'sea') return 'The sea cannot be crossed without a ship.';
    if (to.terrain === 'mountain') {
      if (to.trail.length === 0) return 'Mountains are impassable, except by a trail.';
      if (hasWheels) return 'No cart or wagon can take a mountain trail.';
      // Whoever can come down from a trail can climb back to it, or a valley could be a trap.
      return byTrail || from.terrain !== 'mountain'
        ? 2 * (afoot ??= MILES_PER_HEX / speedAfoot(view))
        : 'No trail joins those mountains.';
    }
    if (to.river.length > 0 && !to.ford && !crossesWater) return 'The river is impassable, except at a ford or bridge.';
    return byTrail || to.terrain === 'open' ? riding : 2 * riding;
  };
}

const LOST_ON = { open: 1, wood: 2, mountain: 2, swamp: 3, desert: 3, sea: 0 };

/** A village keeps its own hex safe, and a town those around it too. */
export function isPatrolled(state: DelvingState, { at, landmark }: Land): boolean {
  return (
    landmark?.kind === 'village' ||
    [at, ...neighbors(at)].some((hex) => landAt(state, hex).landmark?.kind === 'town') ||
    wildsHooks().some((hooks) => hooks.patrols?.(state, at))
  );
}

/** The column of Table 2.18. */
export function encounterTable(land: Land): EncounterTable {
  if (land.landmark?.kind === 'town') return 'town';
  return land.landmark?.kind === 'dungeon' && land.landmark.necropolis ? 'necropolis' : countryTable(land);
}

export const MOUNTAIN_VIEW = 3;

export const overland: Way = {
  presumes: 'open',
  pace: paceOverland,
  headway: (view) => (halvesMovement(wildsIn(view).weather, view.record.minute) ? 0.5 : 1),
  lostOn: (_, from, to) => (from.trail.includes(to.at) ? 0 : LOST_ON[to.terrain]),
  sight(state, { terrain }) {
    const { weather } = wildsOf(state);
    if (isRain(weather)) return weather === 'light-rain' ? 1 : 0;
    return terrain === 'mountain' ? MOUNTAIN_VIEW : 1;
  },
  checks(state, land) {
    if (isPatrolled(state, land)) return 1;
    const isClose = ['wood', 'swamp', 'mountain'].includes(land.terrain) || land.river.length > 0;
    return (isClose ? 2 : 1) + (isLost(state) || land.ford ? 1 : 0);
  },
  encounter(game, land) {
    const doing = land.ford && seemingHere(game.state).ford ? 'at the ford' : undefined;
    wander(game, WILDERNESS_ENCOUNTERS[encounterTable(land)], { doing });
  },
  ground: () => ({ encircles: true }),
  flight: (state, { terrain }) => ({
    inches: terrain === 'mountain' ? speedAfoot(state) : marchingSpeed(state),
    hidden: terrain === 'wood' || terrain === 'swamp',
  }),
};
