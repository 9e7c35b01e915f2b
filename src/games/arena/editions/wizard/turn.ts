/** Where Wizard's turn differs from Melee's: sections IV, V and IX. */
import type { Outcome } from '../../../../core/game.ts';
import { neighbors } from '../../../../hex/index.ts';
import type { OptionAction } from '../../actions.ts';
import { knockDown, putOut } from '../../combat/injury.ts';
import { adjDx, keepsFeet } from '../../combat/rolls.ts';
import type { Phase, QuestionRules } from '../../edition.ts';
import type { ArenaPlay } from '../../events.ts';
import { fits } from '../../facing.ts';
import { announce, copyOf, figureOf, findFigure, isFighting, isOnMap } from '../../figure.ts';
import { effectWith, homeSideOf, spellOf } from '../../magic/effects.ts';
import { endEffect, tidyMagic } from '../../magic/enchant.ts';
import { wearOff } from '../../magic/renewing.ts';
import { isConcealed } from '../../magic/terrain.ts';
import { canMove } from '../../movement/route.ts';
import { attackOf } from '../../options/choices.ts';
import { behindTail, lashTail } from '../../options/dragon.ts';
import { lastSideStanding } from '../../outcome.ts';
import { actionPhase, actQuestion } from '../../phases/combat.ts';
import { move, moveQuestion } from '../../phases/movement.ts';
import { priorityOf } from '../../phases/order.ts';
import { canBeForced, retreatsPhase } from '../../phases/retreats.ts';
import { closingPhase } from '../../phases/turn.ts';
import { resists } from '../../spells/control.ts';
import type { ArenaState, Figure, Question, Scene } from '../../state.ts';
import {
  afterAvertedMove,
  avertedMove,
  forcedDisengagement,
  satisfiesAvert,
  shunnedBy,
  trackAverters,
} from './avert.ts';
import { glimpse, takeNotice } from './hidden-movement.ts';
import { finish } from './physical.ts';
import { wizardView } from './view.ts';

const REELS_AT = 5;
export const FALLS_AT = 8;
const YIELDS_AT = 3;

/** Whether this side could have something in shadow that nobody else knows of. */
export function mayHaveLurkers(view: Scene, side: number): boolean {
  return (
    view.terrain.some(({ kind }) => kind === 'shadow') &&
    view.figures.some((each) => each.side === side && each.hasCast)
  );
}

export const wizardMoveQuestion: QuestionRules = {
  offers(view, question) {
    const offers = moveQuestion.offers(view, question);
    const [, first] = offers;
    const satisfies = first?.type === 'move' && satisfiesAvert(view, figureOf(view, first.figure));
    return satisfies ? offers.filter((offer) => offer.type !== 'move' || satisfies(offer)) : offers;
  },
  refusal(view, question, action) {
    const refusal = moveQuestion.refusal(view, question, action);
    if (refusal || action.type !== 'move' || satisfiesAvert(view, figureOf(view, action.figure))?.(action) !== false)
      return refusal;
    return 'An averted figure must end its move two hexes farther from the wizard, or as far as it can.';
  },
  apply(state, question, action, play) {
    for (const figure of action.type === 'move' ? [] : state.figures) {
      const shunned = figure.side === question.side && canMove(figure) ? shunnedBy(state, figure) : undefined;
      if (shunned === undefined) continue;
      const [known, before] = [wizardView(state, figure.side), copyOf(figure)];
      move(state, avertedMove(known, figureOf(known, figure.id), shunned), play);
      afterAvertedMove(state, before, play);
    }
    const before = action.type === 'move' ? copyOf(figureOf(state, action.figure)) : undefined;
    const { sidesMoved } = state;
    moveQuestion.apply(state, question, action, play);
    if (before) afterAvertedMove(state, before, play);
    // Movement ending by itself would show that nothing is left in the shadow.
    if (before && mayHaveLurkers(state, question.side)) Object.assign(state, { question, sidesMoved });
  },
};

/** Whether passing over a figure that has nothing to do would tell where it is, or that it is only a double. */
export function isAlwaysAsked(view: Scene, figure: Figure): boolean {
  return figure.twinned === true || isConcealed(view, figure);
}

const isDue = (_view: Scene, figure: Figure): boolean => figure.turn.option === null && !figure.lurking;
const acting = actionPhase('combat', isDue, undefined, isAlwaysAsked);

function dragonDueToLash(view: Scene): Figure | undefined {
  return view.figures.find(
    (dragon) =>
      behindTail(view, dragon).length > 0 &&
      !view.figures.some(
        (other) =>
          other !== dragon &&
          isFighting(other) &&
          isDue(view, other) &&
          other.turn.askedIn !== acting.id &&
          priorityOf(view, other) > adjDx(view, dragon),
      ),
  );
}

export const wizardActionPhase: Phase = {
  ...acting,
  heading: 'Actions',
  step(state, play) {
    const dragon = dragonDueToLash(state);
    if (dragon) lashTail(state, dragon, play);
    if (!dragon && !acting.step(state, play)) return false;
    const { question } = state;
    const forced = question?.type === 'act' && forcedDisengagement(state, figureOf(state, question.figure));
    if (forced) {
      state.question = null;
      actQuestion.apply(state, question, forced, play);
    }
    return true;
  },
};

/** A controlled figure gets another saving roll against an order that would clearly kill it. */
function rebels(state: ArenaState, figure: Figure, action: OptionAction, play: ArenaPlay): boolean {
  const control = effectWith(state, figure, 'controls');
  if (!control) return false;
  const foe = attackOf(state, action)?.target;
  const deadly = action.type === 'self-destruct' || (foe !== undefined && foe.sheet.st > 2 * figure.sheet.st);
  if (!deadly || !resists(state, figure, play)) return false;
  figure.turn.option = 'pass';
  endEffect(state, figure, control, play);
  return true;
}

export const wizardActQuestion: QuestionRules<Extract<Question, { type: 'act' }>> = {
  ...actQuestion,
  apply(state, question, action, play) {
    const figure = figureOf(state, question.figure);
    if (action.type !== 'pass' && rebels(state, figure, action as OptionAction, play)) return;
    const hurls = action.type === 'cast' && spellOf(state, action.spell).kind === 'missile';
    if (hurls || ['guess', 'finish'].includes(action.type) || attackOf(state, action as OptionAction))
      glimpse(state, figure, play);
    actQuestion.apply(state, question, action, play);
  },
};

function isCornered(view: Scene, victim: Figure): boolean {
  const forced = view.figures.some(
    (victor) =>
      canBeForced(victor, victim) && isFighting(victor) && victor.turn.hits === 0 && victor.posture === 'standing',
  );
  return (
    forced &&
    victim.posture === 'standing' &&
    !neighbors(victim.hex).some((hex) => fits(view, victim, hex, victim.facing))
  );
}

/** A figure with nowhere to retreat to rolls to stay on its feet. */
export const wizardRetreatsPhase: Phase = {
  ...retreatsPhase,
  step(state, play) {
    const cornered = state.figures.find((figure) => isCornered(state, figure));
    if (!cornered) return retreatsPhase.step(state, play);
    cornered.turn.retreated = true;
    announce(play, cornered, 'cornered');
    if (!keepsFeet(state, cornered, 3, play)) knockDown(cornered, play);
    return true;
  },
};

/** Five hits in a turn cost 2 DX for the whole of the next. */
export const wizardClosingPhase: Phase = {
  ...closingPhase,
  step(state, play) {
    wearOff(state, play);
    trackAverters(state);
    const reeling = state.figures.filter((figure) => isFighting(figure) && figure.turn.hits >= REELS_AT);
    closingPhase.step(state, play);
    for (const figure of reeling) {
      figure.reeling = 1;
      if (!figure.downed) announce(play, figure, 'reel');
    }
    return false;
  },
};

export function reactToHits(state: ArenaState, figure: Figure, hits: number, play: ArenaPlay): void {
  if (!isOnMap(figure)) return;
  glimpse(state, figure, play);
  if (figure.st <= 1) return putOut(state, figure, figure.st <= 0 ? 'dead' : 'unconscious', play);
  const { hits: total } = figure.turn;
  if (isFighting(figure) && total >= FALLS_AT && total - hits < FALLS_AT) knockDown(figure, play);
}

export function afterWizardStep(state: ArenaState, play: ArenaPlay): void {
  for (const figure of state.stakes === 'practice' ? state.figures : []) {
    if (isFighting(figure) && figure.st <= YIELDS_AT) putOut(state, figure, 'yielded', play);
  }
  tidyMagic(state, play);
  takeNotice(state, play);
}

const AVENGED: Outcome = { kind: 'outcome', winner: null, reason: 'A summoned being has avenged its dead master.' };

/** A controlled figure still counts for its own side. A wizard felled by its own spell may yet be struck that turn. */
export function wizardOutcome(state: ArenaState): Outcome | null {
  const controlled = state.figures.some((figure) => homeSideOf(figure) !== figure.side);
  const figures = controlled ? state.figures.map((figure) => ({ ...figure, side: homeSideOf(figure) })) : state.figures;
  const outcome = lastSideStanding(controlled ? { ...state, figures } : state);
  if (!outcome) return null;
  const canFinish = (figure: Figure): boolean =>
    isFighting(figure) &&
    figure.turn.option === null &&
    !finish.barred(state, figure) &&
    finish.candidates(state, figure).some(({ target }) => findFigure(state, target)?.spent);
  if (state.phase === acting.id && state.figures.some(canFinish)) return null;
  const survives = ({ side, conjured, status }: Figure): boolean =>
    side === outcome.winner && !conjured && status !== 'dead' && status !== 'vanished';
  return outcome.winner === null || figures.some(survives) ? outcome : AVENGED;
}
