/** Fighting at close quarters. */
import { must } from '../../../core/errors.ts';
import { sumBy } from '../../../core/lists.ts';
import type { ActionOf, OptionAction } from '../actions.ts';
import type { Attack } from '../attack.ts';
import { chanceToMiss } from '../combat/blow.ts';
import { brawlersWith } from '../combat/brawl.ts';
import { adjDx, chanceToHit, chanceToRoll } from '../combat/rolls.ts';
import { gapBetween, isEngaged } from '../facing.ts';
import { isFighting, mainGaucheOf } from '../figure.ts';
import { attackOf } from '../options/choices.ts';
import { diceToWithstand } from '../options/shield-rush.ts';
import type { Figure, Scene } from '../state.ts';
import { handWeaponOf, harmOf, isFriend, steadyHarm } from './appraisal.ts';
import type { ActionScorer } from './doctrine.ts';

/** Hurting a friend counts for more than hurting a foe. */
export const LOYALTY = 2;

export function attackMadeBy(view: Scene, action: OptionAction): Attack {
  return must(attackOf(view, action), 'an attack');
}

/** The harm that an attack would do to someone, if it were sure to hit. */
export function harmOfAHit(view: Scene, attack: Attack, target: Figure): number {
  const stray = { ...attack, target };
  return harmOf(view, stray) / chanceToHit(view, stray);
}

/** What it costs to have to get an attack past a friend. */
export function riskTo(view: Scene, attack: Attack, friend: Figure): number {
  return LOYALTY * (1 - chanceToMiss(view, { ...attack, target: friend })) * harmOfAHit(view, attack, friend);
}

export function blowWorth(view: Scene, blow: Attack): number {
  const harm = harmOf(view, blow);
  if (blow.target.brawl === null || blow.manner === 'brawl') return harm;
  const friends = brawlersWith(view, blow.target).filter((other) => isFriend(blow.attacker, other));
  return harm - (1 - chanceToHit(view, blow)) * sumBy(friends, (friend) => riskTo(view, blow, friend));
}

export const attackScorer: ActionScorer<ActionOf<'attack'>> = {
  score(view, figure, action) {
    const blow = attackMadeBy(view, action);
    const dagger = action.offHand ? mainGaucheOf(figure) : undefined;
    return blowWorth(view, blow) + (dagger ? blowWorth(view, { ...blow, weapon: dagger, offHand: true }) : 0);
  },
};

/** A floored foe loses its blows until it rises, and everyone beside it has an easy one. */
export const rushScorer: ActionScorer<ActionOf<'shield-rush'>> = {
  score(view, figure, action) {
    const rush = attackMadeBy(view, action);
    const { target } = rush;
    const falls = 1 - chanceToRoll(view, adjDx(view, target), diceToWithstand(rush));
    const blowsLost = steadyHarm(view, target, figure) * (target.turn.option === null ? 2 : 1);
    const floored: Figure = { ...target, posture: 'prone' };
    const easyBlows = sumBy(view.figures, (attacker) => {
      const weapon = attacker.side === figure.side && isFighting(attacker) && handWeaponOf(attacker);
      if (!weapon || gapBetween(attacker, target) > 1) return 0;
      const easy = harmOf(view, { ...rush, attacker, target: floored, manner: 'strike', weapon });
      return easy - steadyHarm(view, attacker, target);
    });
    // A rush wins nothing by itself, so it needs someone to follow it up.
    return easyBlows > 0 ? chanceToHit(view, rush) * falls * (Math.min(blowsLost, easyBlows) + easyBlows) : 0;
  },
};

export const standScorer: ActionScorer<ActionOf<'stand'>> = {
  score: (view, figure) => (isEngaged(view, figure) ? 10 : 0.5),
};
