/** The hooks that combat calls. They are part of `Hooks`, so a spell, an item or a trait may supply any of them. */
import type { Modifier } from '../../../core/modifiers.ts';
import type { Creature, Save } from '../model/creature.ts';
import type { Bearing } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Game } from '../state.ts';

export type Element = 'fire' | 'cold' | 'lightning' | 'acid' | 'poison' | 'sound' | 'holy';

/** One attack roll. */
export interface Blow {
  readonly attacker: Creature;
  readonly target: Creature;
  readonly weapon?: Item;
  readonly missile: boolean;
  /** One of several rolls against normal-types, each of which does exactly one die. */
  readonly multiple: boolean;
}

/** Where damage comes from. */
export interface Source {
  /** To finish "slain by …". */
  readonly cause: string;
  readonly by?: Creature;
  readonly blow?: Blow;
  readonly element?: Element;
  readonly magical?: boolean;
  /** How many dice were thrown for it. */
  readonly dice?: number;
}

/** What a saving throw is against. */
export interface Peril {
  readonly save: Save;
  readonly modifiers?: readonly Modifier[];
  readonly by?: Creature;
  readonly element?: Element;
}

export interface CombatHooks {
  /** What it cannot be touched by: an `Element`, or `sleep`, `charm`, `fear`, `paralysis`, `gaze`, `drain`, `magic`… */
  readonly immunities?: readonly string[];
  /** On the bearer's attack rolls, and on those against the bearer. */
  toHit?(bearing: Bearing, blow: Blow): Modifier | undefined;
  toBeHit?(bearing: Bearing, blow: Blow): Modifier | undefined;
  /** Six-sided dice thrown in place of the usual damage. */
  damageDice?(bearing: Bearing, blow: Blow): { dice: number; plus: number } | undefined;
  damageBonus?(bearing: Bearing, blow: Blow): Modifier | undefined;
  /** Gives the damage that the bearer really takes. */
  damageTaken?(bearing: Bearing, damage: number, source: Source): number;
  saveBonus?(bearing: Bearing, peril: Peril): Modifier | undefined;
  moraleBonus?(bearing: Bearing): Modifier | undefined;
  /** Whether the bearer cannot be attacked in this way at all. */
  wards?(bearing: Bearing, blow: Blow): boolean;
  onBattle?(game: Game, bearing: Bearing): void;
  /** The bearer is about to attack, has hit (by `margin` over the number needed), has been hurt, or has been slain. */
  onAttack?(game: Game, bearing: Bearing, blow: Blow): void;
  onHit?(game: Game, bearing: Bearing, blow: Blow, roll: { face: number; margin: number }): void;
  onHurt?(game: Game, bearing: Bearing, damage: number, source: Source): void;
  onSlain?(game: Game, bearing: Bearing, source: Source): void;
  /** Acts in the bearer's place, as confusion does. True if that used up its turn. */
  takesTurn?(game: Game, bearing: Bearing): boolean;
}
