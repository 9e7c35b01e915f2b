import type { Play, Side } from '../../core/game.ts';
import type { Modifier } from '../../core/modifiers.ts';
import type { Direction, Hex } from '../../hex/index.ts';
import type { RoundEvent } from './editions/underearth/events.ts';
import type { MagicEvent } from './magic/events.ts';

export interface FigureActor {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
}

/** A roll of `needed` or less. The modifiers add up to `needed`; the first is the attribute itself. */
export interface Check {
  readonly faces: readonly number[];
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
}

/** A damage roll: (faces + plus) × multiplier, less what is stopped, leaves `hits`. */
export interface Wound {
  readonly faces: readonly number[];
  readonly plus: number;
  readonly multiplier: number;
  readonly stopped: number;
  readonly hits: number;
}

export type Manner = 'strike' | 'jab' | 'brawl' | 'rush' | 'throw' | 'shoot' | 'spell' | 'breath' | 'tail';

export interface AttackEvent {
  readonly type: 'attack';
  readonly figure: FigureActor;
  readonly target: FigureActor;
  readonly manner: Manner;
  readonly weapon: string;
  readonly from: Hex;
  readonly to: Hex;
  /** `stray` rolls to hit someone else after a miss; `spare` rolls to miss; a `free` hit needs no roll. */
  readonly intent: 'aimed' | 'stray' | 'spare' | 'free';
  readonly check: Check | null;
  readonly hit: boolean;
  readonly wound: Wound | null;
}

export interface MoveEvent {
  readonly type: 'move';
  readonly figure: FigureActor;
  readonly from: Hex;
  readonly path: readonly Hex[];
  readonly facing: Direction;
  readonly manner: 'walk' | 'run' | 'shift' | 'crawl' | 'fly' | 'disengage' | 'forced' | 'follow' | 'scramble';
  /** Who forced it back. */
  readonly by?: FigureActor;
}

/** Something that a figure does or suffers, with no roll of its own. */
export type Happening =
  | 'defend'
  | 'dodge'
  | 'kneel'
  | 'lie-down'
  | 'stand'
  | 'fall'
  | 'reel'
  | 'weaken'
  | 'unconscious'
  | 'dead'
  | 'yielded'
  | 'fled'
  | 'vanished'
  | 'land'
  | 'cornered'
  | 'bolt'
  | 'revive';

export type GearChange = 'ready' | 'sling' | 'pick-up' | 'drop' | 'break' | 'reloading' | 'reloaded';

export type GrappleResult = 'refused' | 'joined' | 'bare-handed' | 'dagger' | 'held-off' | 'struck';

export interface EdictEvent {
  readonly type: 'edict';
  readonly figure: FigureActor;
  readonly what: 'moved' | 'added' | 'removed' | 'set';
  /** What was set: "DX to 12". */
  readonly detail?: string;
}

export type ArenaEvent =
  | { readonly type: 'turn'; readonly turn: number }
  /** Winner first. A side that tied has several faces. */
  | {
      readonly type: 'initiative';
      readonly sides: readonly Side[];
      readonly throws: readonly (readonly number[])[];
      readonly bonuses?: readonly number[];
    }
  | { readonly type: 'order'; readonly side: Side; readonly moveFirst: boolean }
  | { readonly type: 'tie'; readonly figures: readonly FigureActor[]; readonly throws: readonly (readonly number[])[] }
  | MoveEvent
  | AttackEvent
  | MagicEvent
  | RoundEvent
  | EdictEvent
  | { readonly type: 'figure'; readonly figure: FigureActor; readonly what: Happening }
  | { readonly type: 'gear'; readonly figure: FigureActor; readonly change: GearChange; readonly names: string[] }
  | {
      readonly type: 'check';
      readonly figure: FigureActor;
      readonly what: 'keep-feet' | 'keep-back' | 'draw-dagger' | 'break-free' | 'resist' | 'untie';
      readonly check: Check;
      readonly passed: boolean;
    }
  | {
      readonly type: 'grapple';
      readonly figure: FigureActor;
      readonly target: FigureActor;
      readonly faces: readonly number[];
      readonly result: GrappleResult;
    };

export type ArenaPlay = Play<ArenaEvent>;
