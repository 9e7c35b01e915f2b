import type { CharacterEvent } from './characters/events.ts';
import type { EncounterEvent } from './encounter/events.ts';
import type { ExploreEvent } from './explore/events.ts';
import type { PartyEvent } from './party/events.ts';
import type { RefereeEvent } from './referee/events.ts';
import type { TownEvent } from './town/events.ts';

export type CampaignEvent = CharacterEvent | PartyEvent | TownEvent | ExploreEvent | EncounterEvent | RefereeEvent;
