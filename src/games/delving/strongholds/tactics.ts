/** The tactician leaves a quest until it is nearly overdue, in the hope of being stronger by then. */
import { dayOf } from '../model/calendar.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { chartedHere, wildsIn } from '../wilds/chart.ts';
import { ON_LAND } from '../wilds/lands.ts';
import { isHomesick } from '../wilds/tactics.ts';
import { questsOf } from './compulsions.ts';

const DAYS_IN_HAND = 14;

export function suggestQuest(view: DelvingView): DelvingAction | undefined {
  if (view.place.kind !== 'wilds' || wildsIn(view).way !== ON_LAND) return undefined;
  const quest = questsOf(view).find(({ due }) => due - dayOf(view.record.minute) <= DAYS_IN_HAND);
  if (!quest || isHomesick(view)) return undefined;
  if (wildsIn(view).at !== quest.at) return { type: 'travel', to: quest.at };
  return { type: chartedHere(view)?.landmark?.kind === 'village' ? 'plunder' : 'visit' };
}
