/** Attributes, gear, classes, races and passing effects all change the rules through the same optional hooks. */
import type { Model } from '../state.ts';

export const STATS = ['spe', 'bra', 'acc', 'mel', 'for', 'vit'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Record<Stat, number>>;

/** Observation rolls. A bonus to `observation` counts for them all. */
export type Observation = 'observation' | 'search' | 'listen' | 'pick' | 'disarm' | 'pit';

/**
 * Sums that a trait can add to. `shotAt` goes on an enemy's roll against the bearer, `margin` on a melee
 * attack's margin of victory, `force` on an attack on a lock, and `charge` on the length of a charge.
 */
export type Sum =
  Observation | 'melee' | 'accuracy' | 'fortitude' | 'casting' | 'treasure' | 'shotAt' | 'margin' | 'force' | 'charge';

/** The moment of a roll, as the trait's bearer sees it. */
export interface Moment {
  readonly self: Model;
  readonly foe?: Model;
  readonly melee?: boolean;
  readonly charging?: boolean;
}

/** What shook a model. `dread` is Icy Breath or Divine Radiance; `nerves` is fear, a backfire, a stench or poison. */
export type Shock = 'attack' | 'spell' | 'dread' | 'trap' | 'nerves';

export interface Trait {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly points: number;
  readonly stats?: Partial<Stats>;
  /** The attribute that it lends. */
  readonly grants?: string;
  readonly adds?: Readonly<Partial<Record<Sum, number | ((moment: Moment) => number)>>>;
  /** Rolls made with one more die, keeping the highest. */
  readonly extraDie?: Readonly<Partial<Record<Sum, true | ((moment: Moment) => boolean)>>>;
  /** The least face of a d10 that shrugs off a shaken result; 1 needs no roll. */
  readonly shrugs?: (shock: Shock) => number | undefined;
  /** Whether the bearer is Fearsome to this enemy. */
  readonly frightens?: (foe: Model) => boolean;
  readonly proofAgainst?: readonly ('fear' | 'venom' | 'weapons' | 'missiles' | 'water')[];
  readonly passesBravery?: boolean;
  readonly speedTimes?: number;
  readonly castsPerTurn?: number;
  readonly opensLocks?: boolean;
  /** The least face of a d10 that ignores a spell. */
  readonly resistsMagic?: number;
  /** How far it leads. The longer reach is the higher rank. */
  readonly leads?: number;
}

export function byId<Entry extends { readonly id: string }>(entries: readonly Entry[]): ReadonlyMap<string, Entry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}
