/** The places of name-level play. */
import type { Hex } from '../../../hex/index.ts';
import type { Place } from '../unions.ts';

/** Within the walls of a holding, or as guests of another. */
export interface StrongholdPlace {
  readonly kind: 'stronghold';
  readonly name: string;
  readonly at: Hex;
  /** Absent for guests. */
  readonly holding?: string;
}

/** A fight that has come to the party's door. When it is over, the party is back where it was. */
export interface AffrayPlace {
  readonly kind: 'affray';
  readonly name: string;
  readonly with: 'raiders' | 'hero' | 'mob';
  /** A holding's id, or a village's name. */
  readonly over: string;
  readonly back: Place;
}

export type DomainPlace = StrongholdPlace | AffrayPlace;
export type DomainPlaceView = StrongholdPlace | Omit<AffrayPlace, 'back'>;
