/** Conditions and pieces that several options share. */
import { z } from 'zod';
import { findFigure, foesOf, isFoe, movedOverHalf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';

export const idField = z.string().max(200);
export const hexField = z.number().int().min(-1e7).max(1e7);
export const directionField = z.number().int().min(0).max(5);

export const NOT_A_FOE = 'The target must be an enemy that is still fighting.';

export function unlessStanding(figure: Figure): string | undefined {
  if (figure.brawl !== null) return 'It is fighting hand to hand.';
  return figure.posture === 'standing' ? undefined : 'It must stand up first.';
}

export function unlessWithinHalf(view: Scene, figure: Figure): string | undefined {
  return movedOverHalf(view, figure) ? 'It moved more than half its MA.' : undefined;
}

export function unlessWithin(hexes: 1 | 2, figure: Figure): string | undefined {
  if (figure.turn.moved <= (figure.turn.hastened ? 2 * hexes : hexes)) return undefined;
  return hexes === 1 ? 'It moved more than one hex.' : 'It moved more than two hexes.';
}

export function unlessBrawling(view: Scene, figure: Figure): string | undefined {
  if (figure.brawl === null) return 'It is not fighting hand to hand.';
  return figure.stunned > 0 ? 'It is stunned.' : unlessWithinHalf(view, figure);
}

export function foeNamed(view: Scene, figure: Figure, id: string): Figure | undefined {
  const target = findFigure(view, id);
  return target && isFoe(figure, target) ? target : undefined;
}

/** One action of a type for each enemy. */
export function atEachFoe<Type extends string>(
  type: Type,
): (view: Scene, figure: Figure) => { type: Type; figure: string; target: string }[] {
  return (view, figure) => foesOf(view, figure).map((foe) => ({ type, figure: figure.id, target: foe.id }));
}

/** The one action of an option that needs nothing chosen. */
export function just<Type extends string>(
  type: Type,
): (view: Scene, figure: Figure) => { type: Type; figure: string }[] {
  return (_view, figure) => [{ type, figure: figure.id }];
}
