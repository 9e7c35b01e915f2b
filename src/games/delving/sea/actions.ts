import type { HelmOrder, Keeping } from './state.ts';
import type { VesselId } from './vessels.ts';

export const CREW_SIZES = ['fewest', 'most', 'none'] as const;
export type CrewSize = (typeof CREW_SIZES)[number];

export type SeaAction =
  | { type: 'buy-ship'; vessel: VesselId }
  | { type: 'sell-ship' }
  /** Brings each post to the fewest or the most of Table 2.22, with a captain; or pays everyone off. */
  | { type: 'sign-crew'; size: CrewSize }
  | { type: 'refit' }
  /** From a town, or from the shore where she lies. */
  | { type: 'set-sail' }
  | { type: 'go-ashore' }
  /** These two are for a party on foot, on the shore. */
  | { type: 'build-raft' }
  | { type: 'signal-ship' }
  /** A standing order in a sea fight. Without one, the captain decides. */
  | { type: 'helm'; order?: HelmOrder }
  | { type: 'burst'; on: boolean }
  | { type: 'swim'; keeping: Keeping };
