import type { CharacterEvent } from './characters/events.ts';
import type { RefereeEvent } from './referee/events.ts';

export type CampaignEvent = CharacterEvent | RefereeEvent;
