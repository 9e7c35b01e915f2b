/** Setting up, and where Underearth's movement is not Melee's: combat 5.0, 13.3 and the Chasm's special rules. */
import type { Hex } from '../../../../../hex/index.ts';
import type { ArenaAction, MoveAction } from '../../../actions.ts';
import type { Phase, QuestionRules } from '../../../edition.ts';
import { occupantsOf } from '../../../facing.ts';
import { figureOf, findFigure, freshTurn } from '../../../figure.ts';
import { paceOf } from '../../../magic/effects.ts';
import { tellMagic } from '../../../magic/enchant.ts';
import { stepTo } from '../../../movement/step.ts';
import { moveQuestion, nextToMove } from '../../../phases/movement.ts';
import type { Figure, Scene } from '../../../state.ts';
import { hasFallen } from '../../../victory.ts';

/** Before the first round, a side that has ground of its own may put its figures anywhere on it. */
export const settingUpPhase: Phase = {
  id: 'setting-up',
  heading: 'Initiative',
  step(state) {
    if (!state.sides.some(({ ground }) => ground) || state.record.turn > 0) return false;
    for (; state.sidesMoved < state.sides.length; state.sidesMoved++) {
      if (!state.sides[state.sidesMoved]?.ground) continue;
      state.question = { type: 'move', side: state.sidesMoved };
      return true;
    }
    state.sidesMoved = 0;
    for (const figure of state.figures) figure.turn = freshTurn();
    return false;
  },
};

export function isSettingUp(view: Scene): boolean {
  return view.phase === settingUpPhase.id;
}

export function leaps(view: Scene, figure: Figure): readonly Hex[] | undefined {
  if (isSettingUp(view)) return view.sides[figure.side]?.ground;
  return figure.sheet.teleports && figure.posture === 'standing' ? view.map.hexes : undefined;
}

/** A figure that is down can crawl one hex, and still rises. */
export function movementAllowance(view: Scene, figure: Figure): number {
  const allowance = Math.floor(figure.sheet.ma * paceOf(view, figure));
  return figure.posture === 'standing' ? allowance : Math.min(1, allowance);
}

export function mayRetreat(view: Scene, { side }: Figure): boolean {
  const leader = view.sides[side]?.retreatsAfter;
  return leader !== undefined && hasFallen(findFigure(view, leader));
}

function ownRefusal(view: Scene, figure: Figure, { drop, escape, hasty, path }: MoveAction): string | undefined {
  if (drop ?? hasty) return 'In this game a figure neither gets down nor steps over bodies.';
  if (escape && !mayRetreat(view, figure)) return 'Its side may not retreat yet.';
  const end = path.at(-1);
  const taken = end !== undefined && occupantsOf(view, end).some(({ id }) => id !== figure.id);
  return taken ? 'There is no room to stop there.' : undefined;
}

function refusalOf(view: Scene, action: ArenaAction): string | undefined {
  const figure = action.type === 'move' && findFigure(view, action.figure);
  return figure ? ownRefusal(view, figure, action) : undefined;
}

export const movementQuestion: QuestionRules = {
  offers: (view, question) => moveQuestion.offers(view, question).filter((action) => !refusalOf(view, action)),
  refusal: (view, question, action) => refusalOf(view, action) ?? moveQuestion.refusal(view, question, action),
  apply(state, question, action, play) {
    const figure = action.type === 'move' && figureOf(state, action.figure);
    const hex = figure && leaps(state, figure) && !action.escape ? action.path.at(-1) : undefined;
    if (!figure || hex === undefined) return moveQuestion.apply(state, question, action, play);
    stepTo(figure, { hex, facing: action.facing }, 'scramble', play);
    figure.turn.hasMoved = true;
    figure.turn.moved = 1;
    if (!isSettingUp(state)) tellMagic(play, figure, 'teleported');
    if (nextToMove(state, question.side)) state.question = question;
    else state.sidesMoved++;
  },
};
