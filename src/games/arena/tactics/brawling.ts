/** Hand-to-hand combat. */
import { sumBy } from '../../../core/lists.ts';
import type { ActionOf } from '../actions.ts';
import { attackOn } from '../attack.ts';
import { brawlersWith, brawlingWeapon } from '../combat/brawl.ts';
import { canForceBrawl } from '../combat/hand-to-hand.ts';
import { gapBetween } from '../facing.ts';
import { figureOf, foesOf, isFoe } from '../figure.ts';
import { isDagger, isWeapon } from '../gear.ts';
import { breaksFreeOn, DRAWS_DAGGER_ON } from '../options/hand-to-hand.ts';
import type { Figure, Question, Scene } from '../state.ts';
import { FEEBLE, handWeaponOf, harmOf, isBusy, steadyHarm } from './appraisal.ts';
import type { ActionScorer, Answer } from './doctrine.ts';

function onTheGround(figure: Figure, gear: Figure['ready']): Figure {
  return { ...figure, posture: 'prone', ready: gear.filter(isDagger) };
}

function brawlHarm(view: Scene, figure: Figure, foe: Figure, gear = figure.ready): number {
  const attacker = onTheGround(figure, gear);
  const target = onTheGround(foe, foe.ready);
  return harmOf(view, attackOn(target, attacker, 'brawl', brawlingWeapon(view, attacker, [attacker, target])));
}

/** A dagger still in its sheath will be out for about half of the brawl. */
function likelyBrawlHarm(view: Scene, figure: Figure, foe: Figure): number {
  const harm = brawlHarm(view, figure, foe);
  return figure.slung.some(isDagger) ? (harm + brawlHarm(view, figure, foe, figure.slung)) / 2 : harm;
}

/** The harm that a figure does on its feet with the best hand weapon that it carries. */
function standingHarm(view: Scene, figure: Figure, foe: Figure): number {
  const weapon = handWeaponOf(figure) ?? figure.slung.filter(isWeapon).find(({ kind }) => kind !== 'missile');
  return weapon ? steadyHarm(view, figure, foe, weapon) : 0;
}

/** How much better a figure fares each turn on the ground with a foe than on its feet. */
function edgeInBrawl(view: Scene, figure: Figure, foe: Figure): number {
  const down = likelyBrawlHarm(view, figure, foe) - likelyBrawlHarm(view, foe, figure);
  const up = standingHarm(view, figure, foe) - standingHarm(view, foe, figure);
  const onlookers = foesOf(view, figure).filter((other) => other.id !== foe.id && gapBetween(figure, other) <= 3);
  return down - up - sumBy(onlookers, (other) => steadyHarm(view, other, figure));
}

function canFightDown({ sheet, ready, slung }: Figure): boolean {
  return sheet.natural !== null || ready.some(isDagger) || slung.some(isDagger);
}

/** A tackle may be beaten off, and costs the figure its weapons either way. */
const EDGE_NEEDED = 1.5;

export const grappleScorer: ActionScorer<ActionOf<'grapple'>> = {
  tempts: (_view, figure) => figure.sheet.size === 1 && (!handWeaponOf(figure) || canFightDown(figure)),
  score(view, figure, action) {
    const foe = figureOf(view, action.target);
    const forced = canForceBrawl(view, figure, foe, figure.hex);
    if (!forced && handWeaponOf(figure)) return 0;
    const standing = standingHarm(view, figure, foe);
    if (standing === 0) return FEEBLE / 2;
    if (!forced || foe.posture !== 'standing' || isBusy(view, figure, foe)) return 0;
    if (likelyBrawlHarm(view, figure, foe) < 0.75 * standing) return 0;
    return standing + edgeInBrawl(view, figure, foe) - EDGE_NEEDED;
  },
};

export const chooseConsent: Answer<Extract<Question, { type: 'consent' }>> = (view, question) => {
  const figure = figureOf(view, question.figure);
  const challenger = figureOf(view, question.challenger);
  const agrees = standingHarm(view, figure, challenger) === 0 || edgeInBrawl(view, figure, challenger) > 0;
  return { type: agrees ? 'agree' : 'pass', figure: figure.id };
};

function brawlingFoes(view: Scene, figure: Figure): Figure[] {
  return brawlersWith(view, figure).filter((other) => isFoe(figure, other));
}

const TURNS_IN_A_BRAWL = 3;

export const drawDaggerScorer: ActionScorer<ActionOf<'draw-dagger'>> = {
  score(view, figure) {
    const [foe] = brawlingFoes(view, figure);
    if (!foe) return 0;
    const gain = brawlHarm(view, figure, foe, figure.slung) - brawlHarm(view, figure, foe);
    return (DRAWS_DAGGER_ON / 6) * gain * TURNS_IN_A_BRAWL;
  },
};

export const breakFreeScorer: ActionScorer<ActionOf<'break-free'>> = {
  score(view, figure) {
    const foes = brawlingFoes(view, figure);
    const losing = sumBy(foes, (foe) => brawlHarm(view, foe, figure) - brawlHarm(view, figure, foe) / foes.length);
    return (breaksFreeOn(view, figure) / 6) * (losing + FEEBLE);
  },
};
