/** Combat's parts of the state and the view. */
import type { Side } from '../../../core/game.ts';
import type { Modifier } from '../../../core/modifiers.ts';
import type { Ground } from '../engine/chapter.ts';
import type { Use } from '../spells/use.ts';

/** Where a battle is fought, if not underground. Missiles then reach long range. */
export interface Setting {
  readonly medium: 'land' | 'deck' | 'water' | 'air';
  /** 30 at the wilderness scale, and 10 on a deck. */
  readonly feetPerInch: number;
  /** On every attack roll of its sort, for a heaving deck or a gale. */
  readonly melee?: readonly Modifier[];
  readonly missile?: readonly Modifier[];
  /** The sides that can neither close nor give ground on their own feet, as aboard a ship. */
  readonly carried?: readonly Side[];
  /** In the air: the side that has the height, and closes at twice its rate; and the one that adds 1 to initiative. */
  readonly above?: Side;
  readonly nimbler?: Side;
}

/** How a battle opens. The combatants are everyone in `state.creatures`, the party ranked by `party.order`. */
export interface Opening extends Ground {
  readonly feet: number;
  readonly surprised: readonly Side[];
  /** The foes are defending their lair. */
  readonly lair: boolean;
  /** False when the party has been run down or is shut in. */
  readonly canFlee: boolean;
  readonly setting?: Setting;
}

/** One creature's action for a turn. Without a `target` it picks its own when the moment comes. */
export type Intent =
  /** Closes the distance or steps up to the front if need be. `weapon` is an item's id. */
  | { readonly do: 'strike'; readonly target?: string; readonly weapon?: string; readonly subdue?: boolean }
  /** Shoots a launcher, or hurls a weapon, oil or holy water. `retiring` gives ground at the same time. */
  | { readonly do: 'shoot'; readonly weapon: string; readonly target?: string; readonly retiring?: boolean }
  | { readonly do: 'overbear'; readonly target: string }
  | { readonly do: 'turn-undead'; readonly target?: string }
  /** A spell or a magic item. */
  | { readonly do: 'use'; readonly use: Use }
  /** A monster's breath, gaze or the like, by its trait's id. */
  | { readonly do: 'power'; readonly power: string; readonly target?: string }
  /** Holds up a mirror, a cross or garlic. */
  | { readonly do: 'present'; readonly item: string }
  /** `brace` sets a spear against a charge, `fall-back` leaves the front rank, and `recover` picks up a weapon. */
  | { readonly do: 'parry' | 'brace' | 'fall-back' | 'recover' | 'wait' | 'flee' };

export const STANCES = ['fight', 'skirmish', 'shoot', 'guard', 'stay-back'] as const;
export type Stance = (typeof STANCES)[number];

/** Kept on a creature from one battle to the next. */
export interface StandingOrders {
  readonly stance: Stance;
  /** Strikes to subdue whatever can be subdued. */
  readonly subdue?: boolean;
}

/** How a battle stands, as far as anyone can see. Rules that only read take this from a state or a view alike. */
export interface Layout {
  readonly opening: Opening;
  /** Between the front ranks. At 1" they are in melee. */
  feet: number;
  /** Both sides' front ranks. */
  front: string[];
  /** The sides that cannot act this turn. */
  surprised: Side[];
  /** Ids of the weapons that lie on the ground. */
  dropped: string[];
  /** Subdual damage, by creature. */
  subdual: Record<string, number>;
  /** By creature. A view holds only its own side's. */
  intents: Record<string, Intent>;
}

/** What is forgotten at the end of each turn. */
export interface Turn {
  /** The sides that have yet to declare. */
  asking: Side[];
  /** Those yet to act, in order. Absent until initiative is thrown. */
  queue?: string[];
  /** The attack rolls that the head of the queue has left, once it has begun. */
  flurry?: { left: number; multiple: boolean };
  /** A counter-attack that is due. */
  riposte?: { by: string; target: string };
  countered: string[];
  /** How far each side has advanced, in feet. */
  advanced: number[];
  /** Who has attacked each target, in order. */
  mobs: Record<string, string[]>;
  /** Casters and the half-subdued who have been struck. */
  struck: string[];
}

/** What a side's morale turns on. */
export interface Nerve {
  /** Its number at the start, and the thirds of that whose loss it has been checked for. */
  readonly strength: number;
  thirdsLost: number;
  leader?: string;
  /** It has faced a fearsome foe. */
  awed?: boolean;
}

export interface Battle extends Layout {
  /** Absent between turns. */
  turn?: Turn;
  /** By side. */
  readonly nerve: Nerve[];
  /** Turns running in which nobody was hurt. Counted only in a campaign. */
  lull: number;
  /** The party is not asked for orders while those on their feet have this many hit points. */
  fightsOnAt?: number;
}

/** One side's living creatures, by id. */
export interface Ranks {
  readonly front: readonly string[];
  readonly rear: readonly string[];
  /** Asleep, held, swallowed, routed… */
  readonly out: readonly string[];
}

export interface BattleView extends Readonly<Layout> {
  readonly engaged: boolean;
  /** By side. */
  readonly ranks: readonly Ranks[];
}

export type CombatTask = { readonly kind: 'battle' };
/** A side's intentions are asked for. See `intentsFor`, `plannedIntent` and `previewOf`. */
export type CombatQuestion = { readonly kind: 'battle'; readonly side: Side };
