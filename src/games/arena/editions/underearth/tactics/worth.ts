/** What things are worth when blows land together and a scenario has goals. The coin is Melee's: see `harmOf`. */
import type { Attack } from '../../../attack.ts';
import { expectedHits } from '../../../combat/damage.ts';
import { adjDx, chanceToHit, chanceToRoll } from '../../../combat/rolls.ts';
import type { Figure, Scene } from '../../../state.ts';
import { hitsComing } from '../blows.ts';
import { isAtBrink } from '../chasm.ts';

const WORTH_OF_A_GOAL = 2.5;
const AVERAGE_POISON = 10;
/** A blow at a figure that is already doomed is better than none, since it may yet be spared. */
const OVERKILL = 0.01;

/** Whether a figure's fall would give the game, or a better result, to an enemy. */
export function isPrize({ options: { results } }: Scene, figure: Figure): boolean {
  return results?.some(({ winner, fallen }) => winner !== figure.side && fallen.includes(figure.id)) ?? false;
}

function weightOf(view: Scene, figure: Figure): number {
  if (isPrize(view, figure)) return WORTH_OF_A_GOAL;
  return figure.conjured ? 0.6 : 1;
}

/** The hits that it will still take to put a figure out, once those already rolled have landed. */
export function lifeLeft(figure: Figure): number {
  return figure.st - hitsComing(figure) - 1;
}

export function worthOfHits(view: Scene, target: Figure, hits: number): number {
  const left = lifeLeft(target);
  return left <= 0 ? OVERKILL * hits : (weightOf(view, target) * hits * 18) / (left + 7);
}

/** All the hits that a figure has left, each worth more than the last. */
export function worthOfFelling(view: Scene, target: Figure): number {
  return weightOf(view, target) * 18 * Math.log((Math.max(0, lifeLeft(target)) + 7) / 7);
}

export function worthOfAttack(view: Scene, attack: Attack): number {
  const hits = expectedHits(view, attack);
  const poison = attack.weapon.poisoned ? AVERAGE_POISON * Math.min(chanceToHit(view, attack), hits) : 0;
  return worthOfHits(view, attack.target, hits + poison);
}

/** What is gained if a figure is knocked down: a round of its blows, or all of it if it goes over the edge. */
export function worthOfFall(view: Scene, target: Figure): number {
  if (target.posture !== 'standing' || lifeLeft(target) <= 0) return 0;
  const plunges = isAtBrink(view, target) ? 1 - chanceToRoll(view, adjDx(view, target) - 1, 4) : 0;
  return 2 + plunges * worthOfFelling(view, target);
}

/** The price of spending some of a figure's own ST. It climbs steeply as the figure nears weakness. */
export function priceOfFatigue(figure: Figure, cost: number): number {
  const left = lifeLeft(figure) - cost;
  if (cost === 0 || lifeLeft(figure) <= 0) return 0;
  if (left <= 0) return Infinity;
  return (cost * 9) / (left + 4) + (left < 3 ? 4 : 0);
}
