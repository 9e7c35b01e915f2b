import type { Side } from '../../../core/game.ts';
import type { Band } from '../monsters/bands.ts';

export type Reaction = 'hostile' | 'negative' | 'uncertain' | 'positive' | 'enthusiastic';

/** How a battle, or a meeting without one, came out. */
export type Ending = 'won' | 'lost' | 'party-fled' | 'parted' | 'draw';

/** A meeting with the referee's creatures, which are in `state.creatures` for as long as it lasts. */
export interface Encounter {
  readonly band: Band;
  /** The room that they were met in, if they live there. */
  readonly room?: string;
  /** The lair that wanderers have come from. */
  home?: string;
  feet: number;
  /** The sides that are surprised. */
  surprised: Side[];
  /** Secret until it shows. */
  reaction?: Reaction;
  /** A tongue that both sides speak. */
  tongue?: string;
  /** Tries at talking, and the best gift so far in gold pieces. */
  parleys: number;
  gift: number;
  /** The party's hit points when the fighting began, by id. */
  hpBefore?: Record<string, number>;
  /** Moves made in flight. */
  moves?: number;
  ending?: Ending;
}

export interface EncounterView {
  /** "6 orcs". */
  readonly name: string;
  readonly feet: number;
  readonly surprised: readonly Side[];
  readonly reaction?: Reaction;
  readonly tongue?: string;
  readonly parleys: number;
  readonly gift: number;
}
