/** The open unions. A chapter adds its own part here, and itself to chapters.ts. */
import type { AirEvent } from './air/events.ts';
import type { AirAction } from './air/state.ts';
import type { CombatAction } from './combat/actions.ts';
import type { CombatEvent } from './combat/events.ts';
import type { CombatQuestion, CombatTask } from './combat/state.ts';
import type { CampaignAction } from './actions.ts';
import type { DomainAction } from './domain/actions.ts';
import type { DomainEvent } from './domain/events.ts';
import type { DomainPlace, DomainPlaceView } from './domain/scenes.ts';
import type { CampaignEvent } from './events.ts';
import type { CampaignPlace, CampaignPlaceView, CampaignQuestion, CampaignTask } from './scenes.ts';
import type { SeaAction } from './sea/actions.ts';
import type { SeaEvent } from './sea/events.ts';
import type { Beached, Overboard } from './sea/state.ts';
import type { DelvingSetup } from './setup/setup.ts';
import type { MagicAction } from './spells/actions.ts';
import type { MagicEvent } from './spells/events.ts';
import type { MagicQuestion, MagicTask } from './spells/state.ts';
import type { DelvingState } from './state.ts';
import type { StrongholdEvent } from './strongholds/events.ts';
import type { AudienceQuestion, AudienceTask, StrongholdAction } from './strongholds/state.ts';
import type { DelvingView } from './view.ts';
import type { WildsEvent } from './wilds/events.ts';
import type { WildsAction, WildsPlace, WildsPlaceView, WildsTask } from './wilds/state.ts';

export type DelvingAction =
  CampaignAction | CombatAction | MagicAction | DomainAction | StrongholdAction | WildsAction | SeaAction | AirAction;
export type DelvingEvent =
  CampaignEvent | CombatEvent | MagicEvent | DomainEvent | StrongholdEvent | WildsEvent | SeaEvent | AirEvent;
/** Where the party is, and what a view shows of that. */
export type Place = CampaignPlace | DomainPlace | WildsPlace;
export type PlaceView = CampaignPlaceView | DomainPlaceView | WildsPlaceView;
/** Work in hand, and what a view shows when it asks something. */
export type Task = CampaignTask | CombatTask | MagicTask | AudienceTask | WildsTask | Overboard | Beached;
export type Question = CampaignQuestion | CombatQuestion | MagicQuestion | AudienceQuestion | Overboard;

export interface DelvingTypes {
  setup: DelvingSetup;
  state: DelvingState;
  action: DelvingAction;
  view: DelvingView;
  event: DelvingEvent;
}
