/** What the `search` bot is told of Wizard, where a fight turns on what the wizards do with their ST. */
import type { Random } from '../../../../../core/dice/dice.ts';
import type { Rules } from '../../../../../core/game.ts';
import type { Guide } from '../../../../../core/guide.ts';
import type { ArenaAction } from '../../../actions.ts';
import { gapBetween } from '../../../facing.ts';
import { figureOf, foesOf, isFighting } from '../../../figure.ts';
import { spellsKnownBy } from '../../../magic/candidates.ts';
import { isWizard, originOf } from '../../../magic/effects.ts';
import { renewalKeeping, sustainedBy } from '../../../magic/renewing.ts';
import type { CastAction } from '../../../magic/state.ts';
import { phaseOf } from '../../../phases/combat.ts';
import type { ArenaTypes, ArenaView, Figure } from '../../../state.ts';
import { bestAction } from '../../../tactics/acting.ts';
import { nearestFoe } from '../../../tactics/appraisal.ts';
import { bestOf } from '../../../tactics/best.ts';
import { physicalGuide, rationed } from '../../../tactics/guide.ts';
import { bestOfEachSpell } from '../../../tactics/magic/casting.ts';
import { prospectsOf } from './prospects.ts';
import { impressionOf, WIZARD_DOCTRINE } from './tactician.ts';

/** A lone wizard gets half of these for its action. */
const STEPS = 8000;
const SHARE_FOR_LESSER_CHOICES = 0.3;
const SPELLS_TRIED = 3;
const MOVES_TRIED = 4;
/** With no enemy this near, where a figure stands is left to the tactician. */
const CLOSE_QUARTERS = 7;

/** The best missile at the likeliest real enemy: a light one, a heavy one, and with all the ST that can be spared. */
function missiles(view: ArenaView, wizard: Figure): CastAction[] {
  const spell = bestOf(spellsKnownBy(view, wizard), ({ kind, iq }) => (kind === 'missile' ? iq : -Infinity));
  const target = bestOf(foesOf(view, wizard), (foe) => (foe.conjured ? -Infinity : -foe.st - gapBetween(wizard, foe)));
  if (!spell || !target) return [];
  const most = Math.min(wizard.st - 2, target.st);
  const strengths = [0.35, 0.65, 1].map((share) => Math.max(1, Math.round(share * most)));
  return strengths.map((st) => ({ type: 'cast', figure: wizard.id, spell: spell.id, target: target.id, st }));
}

function wizardsActions(view: ArenaView, id: string): ArenaAction[] {
  const impression = impressionOf(view);
  const wizard = figureOf(impression, id);
  const deed = bestAction(impression, wizard, WIZARD_DOCTRINE, phaseOf(view)).action;
  return [
    deed ?? { type: 'pass', figure: id },
    ...missiles(impression, wizard),
    ...bestOfEachSpell(impression, wizard).slice(0, SPELLS_TRIED),
  ];
}

/** Keeping all that can be paid for, and nothing that costs anything. */
function renewals(view: ArenaView, side: number): ArenaAction[] {
  if (sustainedBy(view, side).every(({ cost }) => cost === 0)) return [];
  return [renewalKeeping(view, side, 2), renewalKeeping(view, side, Infinity)];
}

/** Each wizard makes every step dearer, with all its spells to weigh. */
function shareOfBudget(view: ArenaView): number {
  const wizards = view.figures.filter(
    (figure) => figure.side === view.viewer && isFighting(figure) && isWizard(figure) && !originOf(view, figure),
  );
  return (view.question?.type === 'act' ? 1 : SHARE_FOR_LESSER_CHOICES) / Math.max(1, wizards.length);
}

export function wizardGuide(rules: Rules<ArenaTypes>): Guide<ArenaTypes> {
  const physical = physicalGuide(rules);

  function candidates(view: ArenaView, usual: ArenaAction, random: Random): ArenaAction[] {
    const { question } = view;
    if (question?.type === 'renew') return renewals(view, question.side);
    if (!('figure' in usual)) return [];
    const figure = figureOf(view, usual.figure);
    if (question?.type === 'act' && isWizard(figure)) return wizardsActions(view, figure.id);
    const foe = nearestFoe(view, figure);
    const isClose = foe !== undefined && gapBetween(figure, foe) <= CLOSE_QUARTERS;
    return isClose ? physical.alternatives(view, usual, random).slice(0, MOVES_TRIED) : [];
  }

  const guide = rationed(
    {
      ...physical,
      shortlist: (view, usual, random) =>
        candidates(view, usual, random).filter((action) => rules.refusal(view, action) === undefined),
      worth: prospectsOf,
    },
    { steps: STEPS, matters: (view, figure) => !originOf(view, figure) },
  );
  return { ...guide, budget: (view) => guide.budget(view) * shareOfBudget(view) };
}
