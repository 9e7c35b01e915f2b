/** Wizard's computer player. It has only its own view, so it guesses at the enemy's ST, illusions and whereabouts. */
import type { Random } from '../../../../../core/dice/dice.ts';
import { chanceThat } from '../../../../../core/dice/odds.ts';
import { must } from '../../../../../core/errors.ts';
import type { Bot } from '../../../../../core/game.ts';
import type { ActionOf, ArenaAction, OptionAction } from '../../../actions.ts';
import { editionOf, type QuestionRules } from '../../../edition.ts';
import { isEngaged } from '../../../facing.ts';
import { figureOf, findFigure, isFighting, uniformCopyOf } from '../../../figure.ts';
import { castRefusal } from '../../../magic/casting.ts';
import { effectWith, iqOf, isWizard } from '../../../magic/effects.ts';
import { hasMageSight, NOWHERE } from '../../../magic/terrain.ts';
import { optionRefusal } from '../../../options/choices.ts';
import { phaseOf } from '../../../phases/combat.ts';
import type { ArenaTypes, ArenaView, DroppedGear, Figure, Question } from '../../../state.ts';
import { bestAction } from '../../../tactics/acting.ts';
import { harmOf } from '../../../tactics/appraisal.ts';
import { attackMadeBy } from '../../../tactics/blows.ts';
import { type ActionScorer, type Answer, type Doctrine, extend } from '../../../tactics/doctrine.ts';
import { bestSpell, chooseRenewal, standAndCast } from '../../../tactics/magic/casting.ts';
import { doubtOf } from '../../../tactics/magic/helping.ts';
import { breatheScorer, untieScorer, wakeScorer } from '../../../tactics/magic/others.ts';
import { menaceOf, pressureOn } from '../../../tactics/magic/worth.ts';
import { MELEE_DOCTRINE, tacticianOf } from '../../../tactics/tactician.ts';
import { avoidHazards, braveBodies, freeHands, hunt, obeyAvert, walkRoundWalls } from './moving.ts';
import { isStaff, STAFF } from '../../../data/staffs.ts';
import { pickUpScorer, readyScorer } from '../../../tactics/arms.ts';

const ST_SPENT_A_TURN = 1.2;

/** The fight as it seems: without those who cannot be seen, and with enemy wizards as tired as they probably are. */
export function impressionOf(view: ArenaView): ArenaView {
  const tired = (figure: Figure): Figure => {
    if (figure.side === view.viewer || !figure.hasCast || !isFighting(figure)) return figure;
    const spent = Math.round(ST_SPENT_A_TURN * view.turn);
    const seeming = uniformCopyOf(figure);
    seeming.st = Math.max(Math.min(figure.st, 3), figure.st - spent);
    return seeming;
  };
  const isSafe = ({ gear }: DroppedGear): boolean =>
    !isStaff(gear) || findFigure(view, gear.owner ?? '')?.side === view.viewer;
  return {
    ...view,
    dropped: view.dropped.filter(isSafe),
    figures: view.figures.filter(({ hex }) => hex !== NOWHERE).map(tired),
  };
}

const chooseAction: Answer<Extract<Question, { type: 'act' }>> = (view, question, doctrine, random) => {
  const figure = figureOf(view, question.figure);
  const phase = phaseOf(view);
  const deed = bestAction(view, figure, doctrine, phase);
  const whims = new Map(figure.sheet.spells?.map((id) => [id, 0.7 + 0.6 * random.fraction()]));
  const spell = phase.restriction ? undefined : bestSpell(view, figure, (id) => whims.get(id) ?? 1);
  if (spell?.action && spell.score > deed.score) return spell.action;
  const bluff: OptionAction = { type: 'bluff', figure: figure.id };
  if (deed.score < 0.05 && random.chance(0.6) && !optionRefusal(view, figure, bluff, phase)) return bluff;
  return deed.action ?? { type: 'pass', figure: figure.id };
};

/** While it has ST to cast with, a wizard holds nothing but a staff. */
function keepingHandsFree<Action extends ActionOf<'ready' | 'pick-up'>>(
  usual: ActionScorer<Action>,
): ActionScorer<Action> {
  return {
    score(view, figure, action) {
      if (!isWizard(figure) || figure.st <= 4)
        return usual.tempts?.(view, figure) === false ? 0 : usual.score(view, figure, action);
      if (action.gear.some((id) => id !== STAFF.id)) return 0;
      return figure.ready.every(isStaff) ? usual.score(view, figure, action) : 3;
    },
  };
}

export const WIZARD_DOCTRINE: Doctrine = extend(MELEE_DOCTRINE, {
  answers: { act: chooseAction, renew: chooseRenewal },
  actions: {
    breathe: breatheScorer,
    ready: keepingHandsFree(readyScorer),
    'pick-up': keepingHandsFree(pickUpScorer),
    untie: untieScorer,
    wake: wakeScorer,
    punch: { score: (view, _figure, action) => harmOf(view, attackMadeBy(view, action)) },
    finish: { score: (view) => (view.stakes === 'death' ? 0.06 : 0) },
    'self-destruct': { score: (_view, figure) => (isWizard(figure) ? 10 : 2) },
    disbelieve: {
      score(view, figure, { target = '', hex }) {
        const foe = findFigure(view, target);
        const chance = chanceThat(3, 6, (total) => total <= iqOf(view, figure));
        if (!foe) return hex === figure.hex ? 0.2 * chance : 0;
        return 3 * chance * doubtOf(view, foe) * menaceOf(view, foe, figure);
      },
    },
  },
  errands: [obeyAvert, freeHands, standAndCast, walkRoundWalls],
  positions: [avoidHazards, braveBodies],
});

/** A wizard with ST to spare looks for an enemy that it cannot see, and now and then for secret protections. */
function looking(view: ArenaView, figure: Figure, random: Random): ArenaAction | undefined {
  const foes = view.figures.filter((other) => other.side !== figure.side && isFighting(other));
  const cast = (spell: string, more = {}): ArenaAction | undefined => {
    const action = { type: 'cast', figure: figure.id, spell, ...more } as const;
    return figure.st > 6 && !isEngaged(view, figure) && !castRefusal(view, figure, action) ? action : undefined;
  };
  const unseen = foes.find(({ hex }) => hex === NOWHERE);
  if (unseen && !hasMageSight(view, figure.side)) {
    const shot = { type: 'guess', figure: figure.id, hex: unseen.lastSeen ?? NOWHERE } as const;
    const shoots = foes.length === 1 && !figure.sheet.breath && figure.ready.some(({ kind }) => kind === 'missile');
    const canLook = !effectWith(view, figure, 'wardsOffSpells') && pressureOn(impressionOf(view), figure) === 0;
    return (canLook ? cast('mage-sight', { target: figure.id }) : undefined) ?? (shoots ? shot : undefined);
  }
  return foes.some(({ hasCast }) => hasCast) && random.chance(0.15) ? cast('reveal-magic') : undefined;
}

const inTheOpen = tacticianOf(WIZARD_DOCTRINE);

export const wizardTactician: Bot<ArenaTypes> = {
  choose(view, random) {
    const question = must(view.question, 'a question');
    const rules: QuestionRules = must(editionOf(view).questions[question.type], 'rules for the question');
    const isLegal = (action: ArenaAction | undefined): action is ArenaAction =>
      action !== undefined && rules.refusal(view, question, action) === undefined;
    const search =
      question.type === 'act' ? looking(view, figureOf(view, question.figure), random) : hunt(view, question, random);
    if (isLegal(search)) return search;
    const choice = inTheOpen.choose(impressionOf(view), random);
    if (isLegal(choice)) return choice;
    // What it had in mind rested on a wrong impression.
    const { figure } = question;
    return figure === undefined ? must(rules.offers(view, question)[0], 'an offer') : { type: 'pass', figure };
  },
};
