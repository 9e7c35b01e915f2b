/**
 * What a tactician knows. An edition adds to Melee's doctrine with `extend`.
 * Every score is in the same coin: the worth of one hit on a healthy fighter, as `harmOf` counts it.
 */
import type { Random } from '../../../core/dice/dice.ts';
import type { ArenaAction, MoveAction, OptionAction } from '../actions.ts';
import type { Destination } from '../movement/reach.ts';
import type { ArenaView, Figure, Question } from '../state.ts';

export type Answer<Asked extends Question = Question> = (
  view: ArenaView,
  question: Asked,
  doctrine: Doctrine,
  random: Random,
) => ArenaAction;

/** Judges the legal actions of one option. Doing nothing scores 0, and an option with no scorer is never taken. */
export interface ActionScorer<Action extends OptionAction = OptionAction> {
  /** A quick test that saves listing actions that could not be worth taking. */
  tempts?(view: ArenaView, figure: Figure): boolean;
  score(view: ArenaView, figure: Figure, action: Action): number;
}

/** A purpose that settles a figure's move by itself, such as flight. Undefined when it does not apply. */
export type Errand = (view: ArenaView, figure: Figure) => MoveAction | undefined;

/** A place where a move might end. */
export interface Position {
  /** The figure as it would be there. The view still has it where it started. */
  readonly figure: Figure;
  readonly destination: Destination;
  /** The few enemies near enough to matter, nearest first. */
  readonly foes: readonly Figure[];
  /** Steps still to walk to the enemy that it is making for. */
  readonly stepsToGo: number;
}

export type PositionScorer = (view: ArenaView, position: Position) => number;

/** Picks, from everywhere that a figure can go, the few places worth scoring. */
export type Scout = (view: ArenaView, figure: Figure, destinations: readonly Destination[]) => Destination[];

export interface Doctrine {
  readonly answers: { readonly [Type in Question['type']]?: Answer<Extract<Question, { type: Type }>> };
  readonly actions: { readonly [Type in OptionAction['type']]?: ActionScorer<Extract<OptionAction, { type: Type }>> };
  /** The first that applies is followed. Without one, a figure takes the best of the scouts' positions. */
  readonly errands: readonly Errand[];
  readonly scouts: readonly Scout[];
  /** Their scores are added up. */
  readonly positions: readonly PositionScorer[];
}

/** New answers and action scorers replace those of the same type, and new errands come first. */
export function extend(base: Doctrine, more: Partial<Doctrine>): Doctrine {
  return {
    answers: { ...base.answers, ...more.answers },
    actions: { ...base.actions, ...more.actions },
    errands: [...(more.errands ?? []), ...base.errands],
    scouts: [...base.scouts, ...(more.scouts ?? [])],
    positions: [...base.positions, ...(more.positions ?? [])],
  };
}
