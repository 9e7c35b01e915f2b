import type { Dice, Random } from './dice/dice.ts';
import type { Refereeing } from './edict.ts';
import type { Shares } from './shares.ts';

/** A side's place in the scenario's order. */
export type Side = number;
export type Viewer = Side | 'public' | 'referee';

export interface Action {
  readonly type: string;
  /** The figure that acts, by which the server finds the seat allowed to send this. */
  readonly figure?: string;
}

export interface GameEvent {
  readonly type: string;
}

/** The five types that a game is made of. All are plain JSON data. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  action: Action;
  view: unknown;
  event: GameEvent;
}

/** A side must decide something. What is asked is in that side's view. */
export interface Prompt {
  readonly kind: 'prompt';
  readonly side: Side;
  readonly figure?: string;
  /** Asked even with one offer: the answer is free-form, or skipping the question would give a secret away. */
  readonly alwaysAsk?: boolean;
  /** A matter of judgement. A human referee answers it even when a bot runs this side. */
  readonly forReferee?: boolean;
}

/** A step that nobody decides. */
export interface Continue {
  readonly kind: 'continue';
  readonly endsTurn: boolean;
}

export interface Outcome {
  readonly kind: 'outcome';
  readonly winner: Side | null;
  /** A sentence for the result screen. */
  readonly reason: string;
  readonly grade?: string;
  /** Set by the driver when the turn limit ended the game. */
  readonly unfinished?: boolean;
  /** Play may go on past this result, through `Rules.carryOn`. */
  readonly canCarryOn?: boolean;
}

export type Next = Prompt | Continue | Outcome;

export const CONTINUE: Continue = { kind: 'continue', endsTurn: false };
export const END_OF_TURN: Continue = { kind: 'continue', endsTurn: true };

/** Who witnesses an event. The referee always does. */
export interface Audience<Event> {
  readonly sides: readonly Side[];
  /** What everyone else is told instead. Without it they are told nothing. */
  readonly others?: Event;
}

/** A rule's only effects outside the state. */
export interface Play<Event> {
  readonly dice: Dice;
  /** False when events are thrown away, so a hot rule may skip building them. It must not change the outcome. */
  readonly listening: boolean;
  /** Dice that depend on the seed and this key alone, so a place is the same whenever it is reached. */
  world(key: string): Random;
  /** Without an audience the event is public. */
  tell(event: Event, audience?: Audience<Event>): void;
}

/** Something found, and the figure that carries it until it is claimed. */
export interface Find {
  readonly id: string;
  readonly name: string;
  readonly holder: string;
}

/** Gives a find to this figure for good. It is never among a side's offers, and a solo player has no need of it. */
export interface ClaimFind {
  readonly type: 'claim-find';
  readonly figure: string;
  readonly find: string;
}

/** A question to a whole party that the leader settles only when every friend has had their say. */
export interface Round {
  /** No two rounds of a game have the same. */
  readonly key: string;
  readonly purpose: 'orders' | 'shopping';
  /** Those that still have something to decide. */
  readonly figures: readonly string[];
  /** One that is part of the way through its move, and would lose the rest if another acted. */
  readonly acting?: string;
  /** The types of action that settle it. */
  readonly endedBy: readonly string[];
  /** Types of action that would skip the next round unasked, and so are not for a leader with friends. */
  readonly barred?: readonly string[];
}

/** A party's common purse, which the table splits while friends share the party. The rules then take a `GiveGold`. */
export interface PurseRules<T extends GameTypes> {
  /** Such as "gp", and how many of the smallest coin make one. */
  readonly unit: string;
  readonly coinsToUnit: number;
  /** The side that has a purse. A set fight has none. */
  owner(state: T['state']): Side | undefined;
  sharesIn(stateOrView: T['state'] | T['view']): Shares | undefined;
  /** The coins that each hero of a game's first state brought to it. */
  brought(state: T['state'], setup: T['setup']): Shares['coins'];
  /** Keeps these shares from now on, splitting evenly whatever they leave out. With none, the purse is one again. */
  split(state: T['state'], shares: Shares | undefined): void;
}

/** What friends who share a party need from its rules. */
export interface PartyRules<T extends GameTypes> {
  /** The side whose next step is one stride of a walk that could be cut short. */
  walker?(state: T['state']): Side | undefined;
  /** Ends that walk where the party stands. */
  halt?(state: T['state'], play: Play<T['event']>): void;
  /** Whether the prompt, which names no figure, asks who takes a find. The table then offers it to each seat in turn. */
  offersFind?(state: T['state']): boolean;
  /** For a game that asks no such question, and takes a `ClaimFind` instead. Oldest first. */
  finds?(view: T['view']): Find[];
  /** Called only while a prompt names no figure. */
  round?(state: T['state']): Round | undefined;
  /** What the tactician would do next in a round, with only these figures to play. */
  advise?(view: T['view'], plays: (figure: string) => boolean): T['action'] | undefined;
  readonly purse?: PurseRules<T>;
}

export interface Rules<T extends GameTypes = GameTypes> {
  /** Raised whenever the same actions and dice could give a different result. */
  readonly revision: number;
  start(setup: T['setup'], play: Play<T['event']>): T['state'];
  next(state: T['state']): Next;
  /**
   * What a viewer knows, built field by field so that a new field starts secret.
   * It may share objects with the state, so it is read-only and good until that state next changes.
   */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** What may be attempted, from the view alone. A free-form prompt offers one valid sample. */
  offers(view: T['view']): T['action'][];
  /** The only answer, if there is just one. Supply it where listing every offer is slow. */
  soleOffer?(view: T['view']): T['action'] | undefined;
  /** Why an action is not allowed, as a sentence for the player. It may accept more than `offers` lists. */
  refusal(view: T['view'], action: T['action']): string | undefined;
  /** Whether the action, or a `Continue` after it, could show its side something new. That closes undo. */
  reveals(view: T['view'], action: T['action']): boolean;
  /** Answers the prompt, changing the state in place by one small step. The action has passed `refusal`. */
  apply(state: T['state'], action: T['action'], play: Play<T['event']>): void;
  /** Takes the step that `next` announced as a `Continue`. */
  proceed(state: T['state'], play: Play<T['event']>): void;
  /** Sets aside an outcome that has `canCarryOn`. */
  carryOn?(state: T['state'], play: Play<T['event']>): void;
  /** A copy that can be changed freely. Parts that are only ever replaced, never changed, are shared. */
  clone(state: T['state']): T['state'];
  /** One possible full state that fits a view, for bots that look ahead. */
  imagine?(view: T['view'], random: Random): T['state'];
  readonly referee?: Refereeing<T>;
  readonly party?: PartyRules<T>;
}

/** A computer player. It keeps nothing between calls: all that it knows is in the view. */
export interface Bot<T extends GameTypes = GameTypes> {
  choose(view: T['view'], random: Random): T['action'];
}
