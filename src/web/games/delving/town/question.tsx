import { counted, listed } from '../../../../core/words.ts';
import { stewardship } from '../../../../games/delving/domain/index.ts';
import {
  amount,
  daysToHeal,
  type DelvingView,
  heroesOf,
  isAlive,
  membersOf,
  shoppingList,
  LEAST_OFFER,
  type Question,
  statLine,
  type TownView,
} from '../../../../games/delving/index.ts';
import { type Answer, type Controls, payerIn, type Posed } from '../controls.ts';
import { goldDialog } from '../Entry.tsx';
import { leisureAnswers } from '../party/leisure.tsx';
import { callingText } from '../party/words.ts';
import { isBereaved, sensibleAction } from '../sensible.ts';
import { settlementAnswers } from '../wilds/question.tsx';

function readiness(view: DelvingView, payer: string | undefined): string {
  const fallen = membersOf(view).filter((member) => member.role === 'hero' && !isAlive(member));
  if (fallen.length > 0)
    return `The temple may restore ${listed(fallen.map(({ name }) => name))}. Otherwise an heir can step in.`;
  const days = daysToHeal(view);
  if (days > 0) return `Wounds need ${counted(days, 'day')} of rest.`;
  return shoppingList(view, payer).length > 0
    ? 'Restock buys light, food, sacks and better armor.'
    : 'Hired help and rumours make for a longer life.';
}

export function poseTown(controls: Controls): Posed {
  const { view } = controls;
  const { depths } = view.place as TownView;
  const rolling: Answer[] = [{ action: { type: 'roll-hero' } }, { action: { type: 'roll-party' } }];
  if (heroesOf(view).length === 0) {
    return {
      title: 'Who will go?',
      detail: 'Roll six equipped heroes at once, or one at a time.',
      answers: rolling,
      sensible: rolling[1],
      more: leisureAnswers(controls),
    };
  }
  const outings = depths.map((depth): Answer => ({ action: { type: 'set-out', depth } }));
  const advice = stewardship(view);
  const restock = { type: 'restock', ...payerIn(controls) } as const;
  const shops = controls.led !== undefined && controls.refusal(restock) === undefined;
  return {
    title: advice ? 'What are your orders?' : 'Ready to set out?',
    detail: advice ? 'Enter takes the steward’s advice. The ledger has the rest.' : readiness(view, restock.figure),
    sensible: { action: shops ? restock : (advice ?? sensibleAction(view)) },
    answers: [
      ...(isBereaved(view) ? [{ action: { type: 'roll-party' } as const }] : []),
      { action: restock, hotkey: 'R' },
      ...outings.slice(0, 1).map((answer) => ({ ...answer, hotkey: 'S' })),
      { action: { type: 'leave-town' }, hotkey: 'W' },
    ],
    more: [...outings.slice(1), ...settlementAnswers(controls), ...leisureAnswers(controls), ...rolling],
  };
}

export function poseApplicant({ view, open }: Controls): Posed {
  const { applicant, offered } = view.question as Extract<Question, { kind: 'applicant' }>;
  const gold = offered + LEAST_OFFER;
  return {
    title: `${applicant.name} asks for terms.`,
    detail: `${callingText(applicant)}, ${applicant.alignment}. ${statLine(applicant)}.${offered > 0 ? ` ${amount(offered)} gp was not enough.` : ''}`,
    sensible: { action: { type: 'make-offer', gold } },
    answers: [
      { action: { type: 'make-offer', gold: 0 }, hotkey: 'Escape' },
      { label: 'Another sum…', onPress: () => open(goldDialog('Make an offer', 'make-offer', gold)) },
    ],
  };
}
