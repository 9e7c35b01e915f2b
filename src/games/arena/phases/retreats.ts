/** Forcing a retreat. */
import { type Hex, neighbors, stepDirection } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { adjDx } from '../combat/rolls.ts';
import { editionOf, type Phase, type QuestionRules } from '../edition.ts';
import { bodyOf, covers, fits, gapBetween } from '../facing.ts';
import { figureOf, findFigure, isFighting } from '../figure.ts';
import { stepTo } from '../movement/step.ts';
import type { Figure, Question, Scene } from '../state.ts';
import { paceOf } from '../magic/effects.ts';

export function canBeForced(victor: Figure, victim: Figure): boolean {
  return victor.turn.hurt.includes(victim.id) && isFighting(victim) && victim.brawl === null && !victim.turn.retreated;
}

function canRetreatTo(view: Scene, victor: Figure, victim: Figure, hex: Hex): boolean {
  const { sheet, facing } = victim;
  return (
    stepDirection(victim.hex, hex) >= 0 &&
    (editionOf(view).customs?.retreatsAnyWay ??
      gapBetween(victor, { sheet, hex, facing }) > gapBetween(victor, victim)) &&
    paceOf(view, victim) > 0 &&
    fits(view, victim, hex, facing)
  );
}

/** The hex that the victor would step into after its victim, if it can. */
export function hexToFollowInto(view: Scene, victor: Figure, victim: Figure, to: Hex): Hex | undefined {
  const retreated = { sheet: victim.sheet, hex: to, facing: victim.facing };
  return bodyOf(victim).find(
    (hex) =>
      stepDirection(victor.hex, hex) >= 0 &&
      fits(view, victor, hex, victor.facing, (other) => other === victim) &&
      !bodyOf({ sheet: victor.sheet, hex, facing: victor.facing }).some((part) => covers(retreated, part)),
  );
}

export function retreatsOf(view: Scene, victor: Figure): ActionOf<'force-retreat'>[] {
  const retreats: ActionOf<'force-retreat'>[] = [];
  for (const victim of view.figures.filter((figure) => canBeForced(victor, figure))) {
    for (const to of neighbors(victim.hex).filter((hex) => canRetreatTo(view, victor, victim, hex))) {
      const push = { type: 'force-retreat', figure: victor.id, target: victim.id, to, follow: false } as const;
      if (hexToFollowInto(view, victor, victim, to) !== undefined) retreats.push({ ...push, follow: true });
      retreats.push(push);
    }
  }
  return retreats;
}

function hasClaim(view: Scene, victor: Figure): boolean {
  const { turn, posture } = victor;
  if (turn.hurt.length === 0 || turn.hits > 0 || turn.askedIn === view.phase) return false;
  if (!isFighting(victor) || posture !== 'standing') return false;
  return view.figures.some(
    (victim) =>
      canBeForced(victor, victim) && neighbors(victim.hex).some((hex) => canRetreatTo(view, victor, victim, hex)),
  );
}

export const retreatsPhase: Phase = {
  id: 'retreats',
  heading: 'Retreats',
  step(state) {
    let first: Figure | undefined;
    for (const figure of state.figures) {
      if (hasClaim(state, figure) && (!first || adjDx(state, figure) > adjDx(state, first))) first = figure;
    }
    if (!first) return false;
    first.turn.askedIn = state.phase;
    state.question = { type: 'retreat', side: first.side, figure: first.id };
    return true;
  },
};

export const retreatQuestion: QuestionRules<Extract<Question, { type: 'retreat' }>> = {
  offers: (view, { figure }) => [{ type: 'pass', figure }, ...retreatsOf(view, figureOf(view, figure))],
  refusal(view, question, action) {
    if (action.type === 'pass') return undefined;
    if (action.type !== 'force-retreat') return 'It can only force a retreat, or let its enemy be.';
    const victor = figureOf(view, question.figure);
    const victim = findFigure(view, action.target);
    if (!victim || !canBeForced(victor, victim)) return 'It can force back only an enemy that it hurt this turn.';
    if (!canRetreatTo(view, victor, victim, action.to)) return 'A retreat is to a free hex, one step farther away.';
    const stuck = action.follow && hexToFollowInto(view, victor, victim, action.to) === undefined;
    return stuck ? 'It cannot follow from where it stands.' : undefined;
  },
  apply(state, question, action, play) {
    if (action.type !== 'force-retreat') return;
    const victor = figureOf(state, question.figure);
    const victim = figureOf(state, action.target);
    const vacated = action.follow ? hexToFollowInto(state, victor, victim, action.to) : undefined;
    victim.turn.retreated = true;
    stepTo(victim, { hex: action.to, facing: victim.facing }, 'forced', play, victor);
    if (vacated !== undefined) stepTo(victor, { hex: vacated, facing: victor.facing }, 'follow', play);
  },
};
