import type { Direction, Hex } from '../../hex/index.ts';
import type { CastAction, MagicOptionAction, RenewAction } from './magic/state.ts';

interface ByFigure<Type extends string> {
  readonly type: Type;
  readonly figure: string;
}

export interface AtTarget<Type extends string> extends ByFigure<Type> {
  readonly target: string;
}

/** How a figure gets along. */
export interface Gait {
  readonly fly?: boolean;
  /** Steps onto bodies at full speed, and rolls to keep its feet. */
  readonly hasty?: boolean;
}

/** A figure's whole move. One that ends in an enemy's hex starts hand-to-hand combat; a figure that is down crawls. */
export interface MoveAction extends ByFigure<'move'>, Gait {
  /** The hexes entered, in order. Empty to stand still or only turn. */
  readonly path: readonly Hex[];
  readonly facing: Direction;
  /** Ends the move by getting down. */
  readonly drop?: 'kneeling' | 'prone';
  /** Ends the move by leaving through the side's door, in arena combat. */
  readonly escape?: boolean;
  /** Ends a flight on the ground, where a flier would otherwise stay in the air. */
  readonly land?: boolean;
  /** A large figure ends by going one more hex this way, pushing back whoever is there. */
  readonly push?: Direction;
}

/** A blow at an enemy in front, a jab at one two hexes off, or a blow at one in the same brawl. */
export interface AttackAction extends AtTarget<'attack'> {
  /** Which ready weapon, if not the main one. */
  readonly weapon?: string;
  /** Follows it with a stab of the main-gauche. */
  readonly offHand?: boolean;
}

export interface ThrowAction extends AtTarget<'throw'> {
  /** Which weapon, if not the main one: a halfling may throw one that is slung. */
  readonly weapon?: string;
}

export interface BreatheAction extends AtTarget<'breathe'> {
  /** The enemy that the dragon then claws. */
  readonly claw?: string;
}

export type AttackingAction =
  | BreatheAction
  | (CastAction & { readonly target: string })
  | AttackAction
  | ThrowAction
  /** `arrow` names a poisoned or magic one. */
  | (AtTarget<'shoot'> & { readonly arrow?: string })
  /** One blow at each enemy in front, beginning with the target. */
  | AtTarget<'sweep'>
  | AtTarget<'punch'>
  | AtTarget<'shield-rush'>;

/** What a figure can do when its turn to act comes. */
export type OptionAction =
  | AttackingAction
  | MagicOptionAction
  | ByFigure<'defend'>
  | ByFigure<'dodge'>
  | ByFigure<'stand'>
  | ByFigure<'reload'>
  /** `gear` is all that it will then hold, by id. */
  | (ByFigure<'ready'> & { readonly gear: readonly string[] })
  /** `gear` is a weapon, a shield or one of each, lying in `hex`. */
  | (ByFigure<'pick-up'> & { readonly hex: Hex; readonly gear: readonly string[] })
  | (ByFigure<'disengage'> & { readonly to: Hex; readonly facing?: Direction })
  /** Steps into an adjacent enemy's hex to fight hand to hand. */
  | AtTarget<'grapple'>
  | ByFigure<'draw-dagger'>
  | (ByFigure<'break-free'> & { readonly to: Hex });

export type ArenaAction =
  | { readonly type: 'initiative'; readonly moveFirst: boolean }
  | RenewAction
  | MoveAction
  | { readonly type: 'end-movement' }
  | OptionAction
  | ByFigure<'agree'>
  | (AtTarget<'force-retreat'> & { readonly to: Hex; readonly follow: boolean })
  /** Declines whatever a figure is asked. */
  | ByFigure<'pass'>;

export type ActionOf<Type extends ArenaAction['type']> = Extract<ArenaAction, { type: Type }>;
