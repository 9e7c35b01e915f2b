/** What attacks and figures are worth. The numbers come from the rules' own queries. */
import { directionTo, distance } from '../../../hex/index.ts';
import { type Attack, attackOn } from '../attack.ts';
import { expectedHits } from '../combat/damage.ts';
import { gapBetween } from '../facing.ts';
import { freshTurn, isFighting, isFoe, uniformCopyOf, weaponOf } from '../figure.ts';
import type { Weapon } from '../gear.ts';
import type { Figure, Scene } from '../state.ts';
import { bestFew, bestOf } from './best.ts';

/** Harm a turn below which an attack is little more than a hope of triple damage. */
export const FEEBLE = 0.2;

/** A hit is worth 1 on a figure with ST 12 left, and more on one nearer to falling. This is why friends gang up. */
export function harmOf(view: Scene, attack: Attack, dice?: number): number {
  return (expectedHits(view, attack, dice) * 18) / (attack.target.st + 6);
}

const NEW_TURN = freshTurn();

/** A figure as it will be next turn: on its feet, and facing this enemy. */
export function squaredUp(figure: Figure, enemy: Figure): Figure {
  const squared = uniformCopyOf(figure);
  squared.facing = directionTo(figure.hex, enemy.hex);
  squared.posture = 'standing';
  squared.brawl = null;
  squared.reeling = 0;
  squared.turn = NEW_TURN;
  return squared;
}

/** The harm that a figure does to a foe in an ordinary turn, face to face. */
export function steadyHarm(view: Scene, figure: Figure, foe: Figure, weapon = weaponOf(figure)): number {
  if (!weapon) return 0;
  const manner = weapon.kind === 'missile' ? 'shoot' : 'strike';
  const attack = attackOn(squaredUp(foe, figure), squaredUp(figure, foe), manner, weapon);
  return harmOf(view, attack) / (1 + weapon.reload);
}

export function handWeaponOf(figure: Figure): Weapon | null {
  const weapon = weaponOf(figure);
  return weapon?.kind === 'missile' ? null : weapon;
}

export function nearestFoe(view: Scene, figure: Figure): Figure | undefined {
  return bestOf(view.figures, (other) => (isFoe(figure, other) ? -gapBetween(figure, other) : -Infinity));
}

export function nearestFoes(view: Scene, figure: Figure, count: number): Figure[] {
  return bestFew(view.figures, count, (other) => (isFoe(figure, other) ? -distance(figure.hex, other.hex) : -Infinity));
}

export function isFriend(figure: Figure, other: Figure): boolean {
  return other.side === figure.side && other.id !== figure.id && isFighting(other);
}

/** Whether one of a figure's friends is next to this foe. */
export function isBusy(view: Scene, figure: Figure, foe: Figure): boolean {
  return view.figures.some((other) => isFriend(figure, other) && gapBetween(other, foe) <= 1);
}
