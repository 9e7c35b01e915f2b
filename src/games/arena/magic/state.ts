/** What magic adds to a fight's state, actions and events. All are plain data, replaced and never changed. */
import type { Side } from '../../../core/game.ts';
import type { Direction, Hex } from '../../../hex/index.ts';

export type Unreality = 'illusion' | 'image';

/** What every lasting piece of magic has. */
export interface Working {
  /** Shared by all that one casting made, which is renewed and ended together. */
  readonly key: string;
  readonly caster: string;
  /** Turn ends until it wears off, or null if it does not. */
  readonly turns: number | null;
  /** The sides that know of it, or null if everyone does. */
  readonly knownTo: readonly Side[] | null;
  /** Only its caster's side is told this. */
  readonly unreal?: Unreality;
}

/** A spell on a figure. A conjured figure bears the spell that keeps it here. */
export interface Effect extends Working {
  readonly spell: string;
  readonly power: number;
  /** The ST that it costs each turn. */
  readonly upkeep: number;
  /** Renewals that a lucky roll has paid for. */
  readonly prepaid: number;
  /** The attribute that an Aid raises. */
  readonly choice?: string;
  /** The hex that an averted figure must get away from. */
  readonly hex?: Hex;
  /** The side that a controlled figure belongs to. */
  readonly home?: Side;
  /** A figure's own ST, under what Aid has lent it. */
  readonly ownSt?: number;
}

export type TerrainKind = 'fire' | 'wall' | 'shadow' | 'slippery';

/** One hex of magical terrain. */
export interface Patch extends Working {
  readonly kind: TerrainKind;
  readonly hex: Hex;
}

export interface CastAction {
  readonly type: 'cast';
  readonly figure: string;
  readonly spell: string;
  readonly target?: string;
  /** Where a being appears or the wizard teleports; a megahex's centre; or a guess at where a hidden figure is. */
  readonly hex?: Hex;
  /** The hexes of a fire, wall or shadow. */
  readonly hexes?: readonly Hex[];
  readonly facing?: Direction;
  /** For a spell whose strength the wizard chooses. */
  readonly st?: number;
  /** One of the spell's `choices`: what an illusion is of, which attribute to aid, which item to break. */
  readonly choice?: string;
  /** The original steps into `hex`, and its double stays where it stood. */
  readonly swap?: boolean;
}

/** Renews every continuing spell of a side, and keeps every illusion, except those with these keys. */
export interface RenewAction {
  readonly type: 'renew';
  readonly end: readonly string[];
}

/** Something that a figure does to another figure or to a hex. */
export interface AtFigureOrHex<Type extends string> {
  readonly type: Type;
  readonly figure: string;
  readonly target?: string;
  readonly hex?: Hex;
}

export type MagicOptionAction =
  | CastAction
  /** Goes through the motions of a secret protection. */
  | { readonly type: 'bluff'; readonly figure: string }
  | AtFigureOrHex<'disbelieve'>
  /** Walks into what it takes for an image. */
  | AtFigureOrHex<'walk-through'>
  /** Shoots or throws at a hex where a hidden enemy may be. */
  | { readonly type: 'guess'; readonly figure: string; readonly hex: Hex }
  | { readonly type: 'untie'; readonly figure: string; readonly target: string }
  | { readonly type: 'wake'; readonly figure: string; readonly target: string }
  /** Strikes an unconscious enemy. */
  | { readonly type: 'finish'; readonly figure: string; readonly target: string }
  /** A controlled figure is ordered to kill itself. */
  | { readonly type: 'self-destruct'; readonly figure: string };
