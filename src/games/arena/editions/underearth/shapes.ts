/** What Underearth adds to the shapes that the hex games share. Every field is optional, since no other edition has it. */
import type { Hex } from '../../../../hex/index.ts';
import type { OptionAction } from '../../actions.ts';
import type { Damage, Weapon } from '../../gear.ts';

/** An arrow that does more than wound. */
export type Arrow = 'poisoned-arrow' | 'drop-weapon-arrow' | 'trip-arrow';

/** An attack that has been rolled, and takes effect when the round ends. */
export interface Blow {
  readonly by: string;
  /** After armor, and with any poison. */
  readonly hits: number;
  /** It lets its maker force a retreat. */
  readonly forces: boolean;
  readonly also?: 'trips' | 'disarms' | 'burns';
}

/** The book's optional rules. Each is on unless it is `false`. */
export interface OptionalRules {
  readonly sweepingBlows?: boolean;
  readonly twoWeapons?: boolean;
  readonly forcedRetreats?: boolean;
  readonly poison?: boolean;
  readonly creatures?: boolean;
  readonly bareHands?: boolean;
  readonly magicItems?: boolean;
  readonly nonHumans?: boolean;
  readonly experience?: boolean;
}

declare module '../../gear.ts' {
  interface Weapon {
    /** The talent that it takes. */
    readonly talent?: string;
    /** Its damage when the other hand is free to help. */
    readonly bothHands?: Damage;
    /** Added to its wielder's DX. */
    readonly dx?: number;
    readonly poisoned?: boolean;
    readonly arrows?: readonly Arrow[];
    /** Where a creature's own weapon reaches, if not to its front. */
    readonly reach?: 'tail' | 'lash' | 'breath';
    /** The ST that each use costs. */
    readonly fatigue?: number;
    readonly enchanted?: boolean;
  }

  interface Shield {
    readonly enchanted?: boolean;
  }
}

declare module '../../magic/spell.ts' {
  interface Spell {
    /** The kind of item that casts it, if one does. */
    readonly source?: 'ring' | 'gem';
  }
}

declare module '../../attack.ts' {
  interface Attack {
    readonly sweeping?: boolean;
  }
}

declare module '../../state.ts' {
  interface Sheet {
    /** The ids of its talents, and of its race's knacks. */
    readonly talents?: readonly string[];
    readonly isWizard?: boolean;
    /** What great strength takes off each DX penalty for armor or a shield. */
    readonly brawn?: number;
    /** How many hands it has for weapons, if not two. */
    readonly hands?: number;
    /** Natural weapons that it can use in the same round as its first. */
    readonly limbs?: readonly Weapon[];
    /** Its later attacks in a round cost it no DX. */
    readonly manyLimbed?: boolean;
    readonly teleports?: boolean;
    /** The ST that it heals each round. */
    readonly regenerates?: number;
    /** The magic items that it wears or has drunk. */
    readonly charms?: readonly string[];
  }

  interface Figure {
    /** ST lost to fire, which does not grow back. */
    burns?: number;
  }

  interface TurnSoFar {
    /** When its side announces options: the side with the initiative is last. */
    rank?: number;
    /** The enemies next to it when the round began. Noted only for those with a pole weapon. */
    beganBeside?: readonly string[];
    /** The ids of the weapons that it has attacked with. */
    used?: readonly string[];
    /** The attacks on it, misses included. */
    blows?: readonly Blow[];
    /** The option that it has announced, to be carried out when the round ends. */
    declared?: OptionAction;
    /** The ring that it has used besides. */
    invoked?: OptionAction;
    /** It may cast no missile spell. */
    underTruce?: boolean;
  }

  interface ArenaSide {
    /** It may leave by its door once this figure has fallen. */
    readonly retreatsAfter?: string;
    /** Where its figures may be placed before the first round. */
    readonly ground?: readonly Hex[];
  }

  interface HouseRules extends OptionalRules {
    readonly firstRoundTruce?: boolean;
  }
}
