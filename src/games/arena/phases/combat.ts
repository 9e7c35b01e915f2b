/** The combat phase: pole weapons in a charge, then everyone else, then second arrows. */
import { must } from '../../../core/errors.ts';
import type { ArenaAction, AttackingAction, OptionAction } from '../actions.ts';
import type { Attack } from '../attack.ts';
import { isPoleCharge, meetsCharge } from '../combat/adjustments.ts';
import { guardAgainst } from '../combat/rolls.ts';
import { editionOf, type Phase, type QuestionRules } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { isEngaged } from '../facing.ts';
import { announce, figureOf, isFighting, weaponOf } from '../figure.ts';
import { blowsOf } from '../options/attack.ts';
import { attackOf, choicesOf, optionFor, optionRefusal } from '../options/choices.ts';
import { shootsTwice } from '../options/shoot.ts';
import type { ArenaState, Figure, Question, Scene } from '../state.ts';
import { nextToAct } from './order.ts';

/** A phase in which each figure that is due takes its turn, in order of adjDX. */
export function actionPhase(
  id: string,
  isDue: (view: Scene, figure: Figure) => boolean,
  restriction?: Phase['restriction'],
  alwaysAsks?: Phase['alwaysAsks'],
): Phase {
  const phase: Phase = {
    id,
    heading: 'Combat',
    restriction,
    alwaysAsks,
    step(state, play) {
      const figure = nextToAct(state, phase, isDue, play);
      if (!figure) return false;
      figure.turn.askedIn = id;
      state.question = { type: 'act', side: figure.side, figure: figure.id };
      return true;
    },
  };
  return phase;
}

function strikesFirst(attack: Attack | undefined): boolean {
  return attack !== undefined && (isPoleCharge(attack) || meetsCharge(attack));
}

export const polesPhase = actionPhase(
  'poles',
  (view, figure) =>
    figure.turn.option === null && weaponOf(figure)?.kind === 'pole' && blowsOf(view, figure).some(strikesFirst),
  (view, _figure, action) =>
    strikesFirst(attackOf(view, action)) ? undefined : 'Only a pole weapon in a charge, or against one, strikes first.',
);

export const combatPhase = actionPhase('combat', (_view, figure) => figure.turn.option === null);

export const secondArrowsPhase = actionPhase(
  'second-arrows',
  (view, figure) => figure.turn.option === 'shoot' && shootsTwice(view, figure) && !isEngaged(view, figure),
  (_view, _figure, action) => (action.type === 'shoot' ? undefined : 'It can only shoot again.'),
);

/** A figure that fell in an earlier turn gets up unasked, unless it crawled or was knocked down again. */
export const risingPhase: Phase = {
  id: 'rising',
  heading: 'Combat',
  step(state, play) {
    for (const figure of state.figures) {
      const { option } = figure.turn;
      const rises = figure.downed ? option === null : option === 'stand';
      if (!rises || figure.brawl !== null || !isFighting(figure)) continue;
      figure.posture = 'standing';
      figure.downed = false;
      announce(play, figure, 'stand');
    }
    return false;
  },
};

export function phaseOf(view: Scene): Phase {
  for (const phase of editionOf(view).phases) if (phase.id === view.phase) return phase;
  throw new Error(`There is no phase "${view.phase}".`);
}

function perform(state: ArenaState, action: OptionAction, play: ArenaPlay): void {
  must(optionFor(state, action.type), 'an option').apply(state, figureOf(state, action.figure), action, play);
}

/** Rolls the attack that was put off, if there is still anyone to roll it against. */
export function followThrough(state: ArenaState, attack: AttackingAction, play: ArenaPlay): void {
  state.followUp = null;
  if (isFighting(figureOf(state, attack.target)) && isFighting(figureOf(state, attack.figure)))
    perform(state, attack, play);
}

/** The question for a target that could still give up its action to defend or dodge. */
function reactionTo(view: Scene, action: OptionAction): Question | null {
  const attack = attackOf(view, action);
  if (!attack || !('target' in action) || !isFighting(attack.target)) return null;
  const { target } = attack;
  if (target.turn.option !== null || target.turn.unguarded) return null;
  const guard = guardAgainst(attack);
  const option = optionFor(view, guard);
  if (!option || option.barred(view, target)) return null;
  return { type: 'react', side: target.side, figure: target.id, guard, attack: action as AttackingAction };
}

export const actQuestion: QuestionRules<Extract<Question, { type: 'act' }>> = {
  offers: (view, { figure }): ArenaAction[] => [
    ...choicesOf(view, figureOf(view, figure), phaseOf(view)),
    { type: 'pass', figure },
  ],
  refusal: (view, { figure }, action) =>
    action.type === 'pass'
      ? undefined
      : optionRefusal(view, figureOf(view, figure), action as OptionAction, phaseOf(view)),
  apply(state, question, action, play) {
    const { turn } = figureOf(state, question.figure);
    if (action.type === 'pass') {
      if (!phaseOf(state).restriction) turn.option = 'pass';
      return;
    }
    turn.option = action.type;
    state.question = reactionTo(state, action as OptionAction);
    if (!state.question) perform(state, action as OptionAction, play);
  },
};

export const reactQuestion: QuestionRules<Extract<Question, { type: 'react' }>> = {
  offers: (_view, { figure, guard }) => [
    { type: 'pass', figure },
    { type: guard, figure },
  ],
  refusal: (_view, { guard }, { type }) =>
    type === 'pass' || type === guard ? undefined : `It can only ${guard}, or take its chances.`,
  apply(state, { figure, guard, attack }, action, play) {
    const { turn } = figureOf(state, figure);
    state.followUp = attack;
    if (action.type === 'pass') turn.unguarded = true;
    else {
      turn.option = guard;
      perform(state, { type: guard, figure }, play);
    }
  },
};
