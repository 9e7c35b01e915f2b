import type { Hex } from '../../../hex/index.ts';
import type { Check, FigureActor, Wound } from '../events.ts';
import type { TerrainKind, Unreality } from './state.ts';

export interface SpellName {
  readonly id: string;
  readonly name: string;
}

export interface CastEvent {
  readonly type: 'cast';
  readonly figure: FigureActor;
  /** All that enemies may be told of it is `creation` or `secret`. */
  readonly spell: SpellName | 'creation' | 'secret' | 'bluff';
  readonly target: FigureActor | null;
  readonly faces: readonly number[];
  /** The rest is null for those who may not know it. */
  readonly check: Check | null;
  readonly multiplier: number | null;
  readonly cost: number | null;
}

/** Something that magic does to a figure, with no roll of its own. */
export type Enchantment =
  | 'affected'
  | 'ended'
  | 'revealed'
  | 'warded'
  | 'unaffected'
  | 'reflected'
  | 'controlled'
  | 'appeared'
  | 'emerged'
  | 'doubled'
  | 'teleported'
  | 'shaken'
  | 'dazzles'
  | 'undazzled'
  | 'nothing-found';

export type MagicEvent =
  | CastEvent
  | {
      readonly type: 'magic';
      readonly figure: FigureActor;
      readonly what: Enchantment;
      readonly spell?: SpellName;
      readonly unreal?: Unreality;
    }
  | { readonly type: 'renewed'; readonly figure: FigureActor; readonly names: readonly string[]; readonly cost: number }
  | {
      readonly type: 'terrain';
      readonly kind: TerrainKind;
      readonly hexes: readonly Hex[];
      readonly change: 'appears' | 'vanishes' | 'found';
      readonly unreal?: Unreality;
    }
  /** Hits from something other than an attack. */
  | { readonly type: 'harm'; readonly figure: FigureActor; readonly cause: string; readonly wound: Wound }
  | {
      readonly type: 'disbelieve';
      readonly figure: FigureActor;
      readonly target: FigureActor | string;
      /** Null for all but the side that rolled it in secret. */
      readonly check: Check | null;
      readonly dispelled: boolean;
    }
  /** A hidden figure gives away where it is. */
  | { readonly type: 'glimpse'; readonly figure: FigureActor; readonly hex: Hex }
  /** A missile aimed at a hex has hit nobody. */
  | { readonly type: 'wild-shot'; readonly figure: FigureActor; readonly weapon: string; readonly check: Check | null }
  | {
      readonly type: 'wall-struck';
      readonly figure: FigureActor;
      readonly faces: readonly number[];
      readonly force: number;
      readonly broken: boolean;
    }
  /** A figure walks into what it takes for an image. */
  | { readonly type: 'barge'; readonly figure: FigureActor; readonly target: FigureActor | string };
