/** The hooks that combat calls. They are part of `Hooks`, so a spell, an item or a trait may supply any of them. */
import type { Modifier } from '../../../core/modifiers.ts';
import type { Creature, Save } from '../model/creature.ts';
import type { Bearing } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Game } from '../state.ts';
import type { Field } from './field.ts';
import type { Throw } from './range.ts';
import type { Opening } from './state.ts';

export type Element = 'fire' | 'cold' | 'lightning' | 'acid' | 'poison' | 'sound' | 'holy';

export interface AttackRoll {
  readonly face: number;
  /** By how much it beat the number needed. */
  readonly margin: number;
}

/** One attack roll. */
export interface Blow {
  readonly attacker: Creature;
  readonly target: Creature;
  readonly weapon?: Item;
  /** What a launcher shoots. */
  readonly ammunition?: Item;
  readonly missile: boolean;
  /** One of several rolls against normal-types, each of which does exactly one die. */
  readonly multiple: boolean;
  readonly opening?: Opening;
  /** The front, unless it is given. */
  readonly from?: 'flank' | 'rear';
  /** The attacker has just closed, or has set a spear against one who has. */
  readonly charging?: boolean;
  readonly braced?: boolean;
  /** The target is surprised. */
  readonly surprise?: boolean;
  readonly subdue?: boolean;
  /** Present once it has hit. */
  readonly roll?: AttackRoll;
}

/** Where damage comes from. */
export interface Source {
  /** To finish "slain by …". */
  readonly cause: string;
  readonly by?: Creature;
  readonly blow?: Blow;
  readonly element?: Element;
  readonly magical?: boolean;
  /** How many dice were thrown for it, and what they showed. */
  readonly dice?: number;
  readonly faces?: readonly number[];
}

/** What a saving throw is against. */
export interface Peril {
  readonly save: Save;
  readonly modifiers?: readonly Modifier[];
  readonly by?: Creature;
  readonly element?: Element;
}

/** Something that a creature can spend its turn on, in place of its blows. */
export interface Power {
  /** If not the effect's own. */
  readonly name?: string;
  /** How far it reaches, in inches. Absent if it has no target. */
  reach?(bearing: Bearing): number;
  /** How often it can be used in a day. */
  readonly daily?: number;
  /** It is a missile: not for use from the front rank, or into melee. */
  readonly missile?: boolean;
  /** Whom it can be aimed at, if not just heroic types. */
  affects?(target: Creature, bearing: Bearing): boolean;
  /** Whether it can be used at all, and whether the creature's nature would use it now. */
  ready?(field: Field, bearing: Bearing): boolean;
  wanted?(field: Field, bearing: Bearing, target: Creature): boolean;
  /** Without a `reach`, the target is the bearer. */
  perform(game: Game, bearing: Bearing, target: Creature): void;
}

/**
 * Combat also honours these flags: `hasted` and `slowed` (first and last to act), `invisible`, `blind`,
 * `sees-invisible`, `fearless`, `fearsome`, `unsubduable`, `non-combatant`, `out-of-reach` (beyond all blows),
 * `routed` (has run from the fight), `brief` (helpless, but not beaten), `battle-only` (lifted as the battle ends),
 * `held-by` (lifted when its `by` is out of the fight) and `reflects-gaze`.
 */
export interface CombatHooks {
  /** What it cannot be touched by: an `Element`, or `sleep`, `charm`, `fear`, `paralysis`, `gaze`, `drain`, `magic`… */
  readonly immunities?: readonly string[];
  readonly power?: Power;
  /** On the bearer's attack rolls, and on those against the bearer. */
  toHit?(bearing: Bearing, blow: Blow): Modifier | undefined;
  toBeHit?(bearing: Bearing, blow: Blow): Modifier | undefined;
  /** The bearer's attack rolls a turn against this target, where its description sets them. */
  attackRolls?(bearing: Bearing, target: Creature): string | undefined;
  /** Thrown in place of the usual damage. Of several, the greatest counts. */
  damageDice?(bearing: Bearing, blow: Blow): Throw | undefined;
  damageBonus?(bearing: Bearing, blow: Blow): Modifier | undefined;
  /** Gives the damage that the bearer really takes. It changes nothing, since previews call it too. */
  damageTaken?(bearing: Bearing, damage: number, source: Source): number;
  /** Harm is coming, whether or not any gets through. True if the hook has dealt with it instead. */
  absorbs?(game: Game, bearing: Bearing, damage: number, source: Source): boolean;
  saveBonus?(bearing: Bearing, peril: Peril): Modifier | undefined;
  /** An infinite bonus means that it need not check. */
  moraleBonus?(bearing: Bearing, field: Field): Modifier | undefined;
  /** Whether the bearer cannot be attacked in this way at all, or cannot make this attack. */
  wards?(bearing: Bearing, blow: Blow): boolean;
  balks?(bearing: Bearing, blow: Blow, field: Field): boolean;
  onBattle?(game: Game, bearing: Bearing): void;
  /** The bearer is about to attack, has hit, has been hit, has been hurt, or has been slain. */
  onAttack?(game: Game, bearing: Bearing, blow: Blow): void;
  onHit?(game: Game, bearing: Bearing, blow: Blow, roll: AttackRoll): void;
  onStruck?(game: Game, bearing: Bearing, blow: Blow): void;
  onHurt?(game: Game, bearing: Bearing, damage: number, source: Source): void;
  onSlain?(game: Game, bearing: Bearing, source: Source): void;
  /** Damage has brought the bearer to 0 hit points. True if something other than death follows. */
  cheatsDeath?(game: Game, bearing: Bearing, source: Source): boolean;
  /** Acts in the bearer's place, as confusion does. True if that used up its turn. */
  takesTurn?(game: Game, bearing: Bearing): boolean;
  /** `won` is whether the bearer's side holds the field. */
  afterBattle?(game: Game, bearing: Bearing, won: boolean): void;
}
