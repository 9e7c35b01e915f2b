/** What a campaign holds of the wide world, and what the party knows of it. */
import type { Modifier } from '../../../core/modifiers.ts';
import type { Hex } from '../../../hex/index.ts';
import type { Wonder } from '../explore/services.ts';
import type { Creature } from '../model/creature.ts';
import type { Hoard, Valuables } from '../model/item.ts';
import type { Band } from '../monsters/bands.ts';
import type { Land, Scenery } from '../world/index.ts';

/** Out of doors. Only the referee knows for certain that `at` is where the party is. */
export interface WildsPlace {
  readonly kind: 'wilds';
  at: Hex;
}

export interface WildsPlaceView {
  readonly kind: 'wilds';
  /** During an encounter, the party's chance of getting away. */
  readonly evasion?: Evasion;
}

export interface Evasion {
  /** The total that evades: a die and the modifiers. */
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
}

/** A hex as the party has drawn it. */
export interface Charted extends Scenery {
  /** The day on which the party last went into its landmark. */
  readonly visited?: number;
}

/** By shire, then by hex, so that drawing one hex replaces little. Read it with `chartedAt`. */
export type HexChart = Readonly<Record<Hex, Readonly<Record<Hex, Charted>>>>;

/** A cross on the party's map. */
export interface Lead {
  readonly at: Hex;
  /** A `cache` is what the party could not carry. */
  readonly kind: 'rumour' | 'quest' | 'treasure' | 'cache';
  readonly text: string;
  /** Those who have been met guarding a treasure, and their hit dice in all. */
  readonly guard?: { readonly name: string; readonly might: number };
}

/** Treasure that lies out of doors. */
export interface Trove {
  readonly hoard: Hoard;
  readonly guard?: Band;
}

/** The atlas's part: only ever replaced. */
export interface Overland {
  /** A secret, since the whole world follows from it. */
  readonly seed: string;
  /** Hexes that play has changed. Read them with `landAt`. */
  readonly changed: Readonly<Record<Hex, Land>>;
  readonly troves: Readonly<Record<Hex, Trove>>;
  readonly chart: HexChart;
  readonly leads: readonly Lead[];
}

export type Weather = 'hot' | 'clear' | 'clearing' | 'overcast' | 'light-rain' | 'rain' | 'hard-rain';

/** What the party knows of its own travels. */
export interface Going {
  /** The id of its `Way`. */
  way: string;
  weather: Weather;
  /** Since its last full day of rest. */
  daysOnTheMove: number;
  /** Where its latest journey was bound, until it gets there. */
  bound?: Hex;
  /** It has been into a dungeon or a lair since it left town. */
  ventured: boolean;
  /** It has been into the landmark in this hex, and has not moved since. */
  stayed: boolean;
}

export interface Wilds extends Going {
  /** The last day whose weather was thrown, and the last on which the party moved. */
  day: number;
  movedOn: number;
  /** Full days of rest in a row. */
  daysAtRest: number;
  /** Today's checks for encounters. */
  checks: number;
  /** The share of the way to the next hex that has been covered. */
  progress?: { toward: Hex; share: number };
  /** Where the party believes it is, less where it is. */
  astray: Hex;
  /** Today's error in its course, in sixths of a circle, once that has been thrown for. */
  veer?: number;
  /** It has been chased today, and will be lost tomorrow. */
  chased?: boolean;
  /** Hexes that it has drawn in the wrong place. */
  misdrawn: { drawn: Hex; truly: Hex }[];
  /** Horses, and the coin on their backs, left at a dungeon's mouth. */
  picket?: { at: Hex; beasts: Creature[]; coin: Valuables };
}

export interface WildsView extends Readonly<Going> {
  /** Where the party believes it is, indoors or out. */
  readonly at: Hex;
  readonly chart: HexChart;
  readonly leads: readonly Lead[];
  /** In the cloud tops, the party's map of the ground. */
  readonly below?: HexChart;
  /** For those who see all. */
  readonly truth?: { readonly at: Hex; readonly seed: string; readonly changed: Overland['changed'] };
}

export type WildsTask =
  | { readonly kind: 'journey'; readonly to: Hex }
  | { readonly kind: 'encampment'; days: number }
  /** Magic that waits until a fight is over. */
  | { readonly kind: 'portent'; readonly what: Extract<Wonder, { kind: 'teleport-home' | 'summon-foe' }> };

export type WildsAction =
  | { type: 'leave-town' }
  /** By the quickest way on the party's map. It stops at anything new. */
  | { type: 'travel'; to: Hex }
  /** Goes into the landmark in the party's hex. */
  | { type: 'visit' }
  /** Takes up the treasure that is marked in the party's hex. */
  | { type: 'dig' }
  /** Surveys the country from a summit. */
  | { type: 'climb' }
  /** Stays put for so many nights. */
  | { type: 'encamp'; days: number }
  /** These two are for towns and villages. It tops up food to so many days' worth, and water skins. */
  | { type: 'provision'; days: number }
  | { type: 'ask-the-way' };
