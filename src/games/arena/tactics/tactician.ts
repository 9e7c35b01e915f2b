import { must } from '../../../core/errors.ts';
import type { Bot } from '../../../core/game.ts';
import { editionOf, type QuestionRules } from '../edition.ts';
import type { ArenaTypes } from '../state.ts';
import { chooseAction, chooseReaction } from './acting.ts';
import { pickUpScorer, readyScorer, recoverWeapon } from './arms.ts';
import { attackScorer, rushScorer, standScorer } from './blows.ts';
import { breakFreeScorer, chooseConsent, drawDaggerScorer, grappleScorer } from './brawling.ts';
import type { Answer, Doctrine } from './doctrine.ts';
import { disengageScorer, flee } from './fleeing.ts';
import { guardScorer } from './guarding.ts';
import { chooseInitiative } from './initiative.ts';
import { followTheLine, reloadScorer, shootScorer, standAndShoot, throwScorer } from './missiles.ts';
import { chooseMove, stayDown } from './moving.ts';
import { danger, footing, offense, progress, setPole } from './positions.ts';
import { chooseRetreat } from './retreats.ts';
import { approaches, strikingPlaces } from './scouts.ts';
import { comeAbout } from './turning.ts';

export const MELEE_DOCTRINE: Doctrine = {
  answers: {
    initiative: chooseInitiative,
    move: chooseMove,
    act: chooseAction,
    react: chooseReaction,
    consent: chooseConsent,
    retreat: chooseRetreat,
  },
  actions: {
    attack: attackScorer,
    shoot: shootScorer,
    throw: throwScorer,
    'shield-rush': rushScorer,
    defend: guardScorer,
    dodge: guardScorer,
    stand: standScorer,
    reload: reloadScorer,
    ready: readyScorer,
    'pick-up': pickUpScorer,
    disengage: disengageScorer,
    grapple: grappleScorer,
    'draw-dagger': drawDaggerScorer,
    'break-free': breakFreeScorer,
  },
  errands: [stayDown, flee, recoverWeapon, standAndShoot, followTheLine, comeAbout],
  scouts: [strikingPlaces, approaches],
  positions: [offense, danger, progress, setPole, footing],
};

/** A question that the doctrine does not know gets its first offer, so a hint is always legal. */
const firstOffer: Answer = (view, question) => {
  const rules: QuestionRules = must(editionOf(view).questions[question.type], 'rules for the question');
  return must(rules.offers(view, question)[0], 'an offer');
};

export function tacticianOf(doctrine: Doctrine): Bot<ArenaTypes> {
  return {
    choose(view, random) {
      const question = must(view.question, 'a question');
      const answer = (doctrine.answers[question.type] as Answer | undefined) ?? firstOffer;
      return answer(view, question, doctrine, random);
    },
  };
}
