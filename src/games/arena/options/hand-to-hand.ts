/** Options (o), (u) and (v). The blow itself, option (t), is an `attack`. */
import { directionTo, type Hex, neighbors, stepDirection } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { brawlersWith, leaveBrawl } from '../combat/brawl.ts';
import { canForceBrawl, drawDagger, placeOnTop, tackle, tellGrapple } from '../combat/hand-to-hand.ts';
import { adjDx, manages } from '../combat/rolls.ts';
import type { Option, QuestionRules } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { isEngaged } from '../facing.ts';
import { figureOf, halfMove } from '../figure.ts';
import { isDagger } from '../gear.ts';
import { facingThatFits, stepTo } from '../movement/step.ts';
import type { ArenaState, Figure, Question, Scene } from '../state.ts';
import { atEachFoe, foeNamed, hexField, idField, just, NOT_A_FOE, unlessBrawling, unlessStanding } from './common.ts';

function tackleAndStrike(state: ArenaState, figure: Figure, foe: Figure, play: ArenaPlay): void {
  if (tackle(state, figure, foe, play)) state.followUp = { type: 'attack', figure: figure.id, target: foe.id };
}

export const grapple: Option<ActionOf<'grapple'>> = {
  type: 'grapple',
  name: 'Grapple',
  fields: { target: idField },
  barred(view, figure) {
    const { moved } = figure.turn;
    const hasStepLeft = moved < halfMove(view, figure) || (moved <= 1 && isEngaged(view, figure));
    return unlessStanding(figure) ?? (hasStepLeft ? undefined : 'The step in would take it over half its MA.');
  },
  candidates: atEachFoe('grapple'),
  refusal(view, figure, action) {
    const foe = foeNamed(view, figure, action.target);
    if (!foe) return NOT_A_FOE;
    if (!placeOnTop(view, figure, foe)) return 'That enemy is out of reach.';
    return figure.turn.rebuffed && !canForceBrawl(view, figure, foe, figure.hex) ? 'It has been refused.' : undefined;
  },
  label(view, figure, action) {
    const foe = figureOf(view, action.target);
    return `${canForceBrawl(view, figure, foe, figure.hex) ? 'Grapple' : 'Offer to grapple'} ${foe.sheet.name}`;
  },
  apply(state, figure, action, play) {
    const foe = figureOf(state, action.target);
    if (canForceBrawl(state, figure, foe, figure.hex)) tackleAndStrike(state, figure, foe, play);
    else state.question = { type: 'consent', side: foe.side, figure: foe.id, challenger: figure.id };
  },
};

/** A challenger that is turned down chooses again. */
export const consent: QuestionRules<Extract<Question, { type: 'consent' }>> = {
  offers: (_view, { figure }) => [
    { type: 'pass', figure },
    { type: 'agree', figure },
  ],
  refusal: (_view, _question, { type }) =>
    type === 'agree' || type === 'pass' ? undefined : 'Agree to fight hand to hand, or decline.',
  apply(state, question, action, play) {
    const challenger = figureOf(state, question.challenger);
    const foe = figureOf(state, question.figure);
    if (action.type === 'agree') return tackleAndStrike(state, challenger, foe, play);
    tellGrapple(play, challenger, foe, 'refused');
    challenger.turn.rebuffed = true;
    challenger.turn.option = null;
    challenger.turn.askedIn = null;
  },
};

export const drawDaggerInBrawl: Option<ActionOf<'draw-dagger'>> = {
  type: 'draw-dagger',
  name: 'Draw a dagger',
  fields: {},
  barred: (view, figure) =>
    unlessBrawling(view, figure) ??
    (figure.ready.length === 0 && figure.slung.some(isDagger) ? undefined : 'It has no dagger to draw.'),
  candidates: just('draw-dagger'),
  label: () => 'Draw a dagger',
  apply(_state, figure, _action, play) {
    if (manages(figure, 'draw-dagger', DRAWS_DAGGER_ON, play)) drawDagger(figure, play);
  },
};

export const DRAWS_DAGGER_ON = 3;

/** The most that a figure can roll on one die and break free. */
export function breaksFreeOn(view: Scene, figure: Figure): number {
  const [foe, another] = brawlersWith(view, figure).filter(({ side }) => side !== figure.side);
  return foe && !another && adjDx(view, figure) > adjDx(view, foe) ? 3 : 1;
}

function facingBack(view: Scene, figure: Figure, to: Hex): number | undefined {
  return facingThatFits(view, figure, to, directionTo(to, figure.hex));
}

export const breakFree: Option<ActionOf<'break-free'>> = {
  type: 'break-free',
  name: 'Break free',
  fields: { to: hexField },
  barred: unlessBrawling,
  candidates: (_view, figure) => neighbors(figure.hex).map((to) => ({ type: 'break-free', figure: figure.id, to })),
  refusal(view, figure, { to }) {
    if (stepDirection(figure.hex, to) < 0) return 'A figure breaks free into the next hex.';
    return facingBack(view, figure, to) === undefined ? 'There is no room there.' : undefined;
  },
  label: () => 'Break free',
  apply(state, figure, { to }, play) {
    if (!manages(figure, 'break-free', breaksFreeOn(state, figure), play)) return;
    figure.posture = 'standing';
    figure.downed = false;
    stepTo(figure, { hex: to, facing: facingBack(state, figure, to) ?? figure.facing }, 'scramble', play);
    leaveBrawl(state, figure, play);
  },
};
