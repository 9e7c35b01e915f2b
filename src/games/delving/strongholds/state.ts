/** The party's dealings with the strongholds of others. */
import type { Hex } from '../../../hex/index.ts';
import type { Creature } from '../model/creature.ts';
import type { Stronghold } from '../world/index.ts';
import type { TiltRoll } from './joust.ts';

/** How a resident regards the party, until so many days have passed. */
export interface Standing {
  readonly mood: 'paid' | 'guest' | 'offended';
  days: number;
}

export type Demand =
  | { readonly kind: 'joust' }
  /** A toll can be drawn on the purse. A tribute is a share of what the party carries. */
  | { readonly kind: 'toll' | 'tribute'; readonly gold: number }
  | { readonly kind: 'item'; readonly figure: string; readonly item: string; readonly name: string };

/** A joust, with the party's champion first. */
export interface Lists {
  readonly rival: Creature;
  readonly points: [number, number];
  tilts: number;
}

export interface AudienceTask {
  readonly kind: 'audience';
  readonly at: Hex;
  demand: Demand;
  lists?: Lists;
}

export interface AudienceQuestion {
  readonly kind: 'audience';
  readonly name: string;
  readonly resident: Stronghold['resident'];
  /** Who rides with the resident. */
  readonly retinue: string;
  readonly demand: Demand;
  readonly lists?: Pick<Lists, 'points' | 'tilts'>;
  /** In a challenge, the champion's throw to hit. */
  readonly tiltRoll?: TiltRoll;
}

export type StrongholdAction =
  | { type: 'pay-toll' }
  /** For a party that cannot pay. */
  | { type: 'plead' }
  | { type: 'defy' }
  | { type: 'tilt' }
  /** Declines a joust, or yields one that has begun. */
  | { type: 'decline-joust' }
  | { type: 'storm' }
  | { type: 'plunder' }
  /** Sends a spy or an assassin to a stronghold on the party's map. */
  | { type: 'send-agent'; specialist: string; at: Hex };
