/** How a referee overrules a game. The same few edicts serve every game, so one set of tools can issue them. */
import type { GameTypes, Play, Side } from './game.ts';
import type { FigureDocument } from './module.ts';

/** A place on a game's board, in that game's own two numbers: q and r, x and y, or row and box. */
export type Spot = readonly [number, number];

export type Edict =
  | { readonly type: 'move'; readonly figure: string; readonly to: Spot }
  /** `figure` is written as in a scenario file. Without `at`, the game finds it a place. */
  | { readonly type: 'add'; readonly side: Side; readonly figure: FigureDocument; readonly at?: Spot }
  | { readonly type: 'remove'; readonly figure: string }
  | { readonly type: 'set'; readonly figure: string; readonly key: string; readonly value: number }
  | { readonly type: 'reveal'; readonly area: string };

export interface PieceNumber {
  readonly key: string;
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

/** A figure in play. Its id is the one that prompts and actions use. */
export interface Piece {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  /** Absent if it cannot be moved just now. */
  readonly at?: Spot;
  readonly numbers: readonly PieceNumber[];
}

export interface Refereeing<T extends GameTypes> {
  /** What a spot's two numbers are called. */
  readonly axes: readonly [string, string];
  /** The figures in a view, for the referee's tools and for sharing a side among seats. */
  pieces(view: T['view']): Piece[];
  /** The places in the referee's view that the players have not seen. */
  hiddenAreas(view: T['view']): { readonly id: string; readonly name: string }[];
  /**
   * Carries out an edict, tells of it, and repairs any pending step that it disturbs. It rolls only secret dice.
   * The driver has checked the edict against `pieces` and `hiddenAreas`; for any other fault, throw a `Refusal`.
   */
  overrule(state: T['state'], edict: Edict, play: Play<T['event']>): void;
}

/** Why an edict makes no sense for the referee's view, if it does not. */
export function edictRefusal<T extends GameTypes>(
  referee: Refereeing<T>,
  view: T['view'],
  edict: Edict,
): string | undefined {
  if (edict.type === 'add') return undefined;
  if (edict.type === 'reveal') {
    return referee.hiddenAreas(view).some(({ id }) => id === edict.area) ? undefined : 'No such area is hidden.';
  }
  const piece = referee.pieces(view).find(({ id }) => id === edict.figure);
  if (!piece) return 'That figure is not in play.';
  if (edict.type === 'move') return piece.at ? undefined : `${piece.name} cannot be moved just now.`;
  if (edict.type === 'remove') return undefined;
  const number = piece.numbers.find(({ key }) => key === edict.key);
  if (!number) return `${piece.name} has no such number.`;
  const fits = Number.isInteger(edict.value) && edict.value >= number.least && edict.value <= number.most;
  return fits ? undefined : `${number.label} must be a whole number from ${number.least} to ${number.most}.`;
}
