import type { Trade } from './data/specialists.ts';
import type { Improvement } from './improvements.ts';

/** Each is paid for at once, and then takes days in a town or stronghold. */
export type StudyAction =
  | { type: 'scribe'; figure: string; spell: string }
  | { type: 'research-book'; figure: string; level: number }
  /** A spell of another class. */
  | { type: 'adapt-spell'; figure: string; spell: string }
  /** A spell of the player's own, which the referee must allow. */
  | { type: 'devise-spell'; figure: string; name: string; level: number; effect: string }
  | { type: 'enchant'; figure: string; item: string; form?: string }
  /** `by` is a caster or a specialist. Nothing is paid back. */
  | { type: 'abandon-work'; by: string };

export type SpecialistAction =
  | { type: 'engage'; trade: Trade }
  | { type: 'pay-off'; specialist: string }
  | { type: 'brew'; specialist: string; item: string }
  | { type: 'research-potion'; specialist: string; item: string }
  | { type: 'fashion'; specialist: string; gear: string }
  | { type: 'train'; specialist: string; beast: string }
  /** Takes a thing from the store, by its id, or with none, the tamed beasts. */
  | { type: 'collect'; item?: string };

export type HoldingAction =
  /** Stakes out the party's hex, which takes a day. */
  | { type: 'claim'; figure: string; name: string }
  /** From the site, hunts down the nearest lair in its land, which takes a day. */
  | { type: 'scour'; holding: string }
  | { type: 'renounce'; holding: string }
  | { type: 'build'; holding: string; structure: string; count: number }
  /** A negative count pays soldiers off. `troop` is a mercenary's id in `HELP`. */
  | { type: 'garrison'; holding: string; troop: string; count: number }
  /** The referee says whether it draws settlers. */
  | { type: 'invest'; holding: string; sort: Improvement; gold: number }
  /** A month's taxes over and above what is owed. */
  | { type: 'levy'; holding: string }
  | { type: 'make-amends'; village: string };

export type DomainAction =
  | HoldingAction
  | StudyAction
  | SpecialistAction
  | { type: 'unmake' }
  | { type: 'seek-other-world' }
  /** Stays under this roof for so many days, or until the next thing is finished. */
  | { type: 'bide'; days?: number };
