import type { Luck } from '../dice/luck.ts';
import type { Streams } from '../dice/streams.ts';
import type { DiceRequest, TypedFaces } from '../dice/typed.ts';
import type { Edict } from '../edict.ts';
import type { Audience, GameTypes, Side } from '../game.ts';
import type { Clock } from '../match.ts';
import type { Patch } from '../patch.ts';
import type { Shares } from '../shares.ts';

/** What causes a step. */
export type Move<T extends GameTypes = GameTypes> =
  | { readonly kind: 'start' }
  | { readonly kind: 'continue' }
  | { readonly kind: 'carry-on' }
  | { readonly kind: 'halt' }
  /** The table tells the rules who plays whom, and so who may spend what. */
  | { readonly kind: 'split'; readonly shares?: Shares }
  /** A solo player takes up the referee's tools. */
  | { readonly kind: 'open-tools' }
  | { readonly kind: 'rewind'; readonly turn: number }
  | { readonly kind: 'edict'; readonly edict: Edict }
  | {
      readonly kind: 'action';
      readonly side: Side;
      readonly action: T['action'];
      /** The driver gave the only answer there was. */
      readonly automatic?: boolean;
    };

export interface Told<Event> {
  readonly event: Event;
  readonly audience?: Audience<Event>;
}

/** One entry of a game's history. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly move: Move<T>;
  /** Every die thrown, secret ones included, in order. */
  readonly faces: readonly number[];
  readonly told: readonly Told<T['event']>[];
  readonly patch: Patch;
}

/** How to take one step back. */
export interface Reversal {
  readonly patch: Patch;
  readonly clock: Clock;
  /** A player chose this step, so an undo stops here. */
  readonly chosen: boolean;
}

/** Where a recorded game stands. Plain data that is never changed: each input gives a new position. */
export interface Position<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly clock: Clock;
  readonly streams: Streams;
  /** By side, how many inputs it has made. An input names this number, so a stale or repeated one is harmless. */
  readonly tickets: readonly number[];
  readonly luck: readonly Luck[];
  /** The sides whose players roll real dice. */
  readonly typedDice: readonly Side[];
  /** The referee's tools have been used. */
  readonly edited?: boolean;
  /** A move that is committed but waits for real dice. */
  readonly rolling?: { readonly move: Move<T>; readonly typed: readonly TypedFaces[]; readonly request: DiceRequest };
  readonly undo?: { readonly side: Side; readonly reversals: readonly Reversal[] };
}

/** The result of an input. To store it, drop `retracted` steps from the history's end, then add `step`. */
export interface Change<T extends GameTypes = GameTypes> {
  readonly position: Position<T>;
  readonly step?: Step<T>;
  readonly retracted?: number;
}
