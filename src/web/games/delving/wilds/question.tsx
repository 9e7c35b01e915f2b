import { counted } from '../../../../core/words.ts';
import {
  chartedHere,
  dares,
  dayOf,
  daysOfFood,
  daysToHeal,
  type DelvingView,
  everyCharted,
  leadsItsHorses,
  ON_LAND,
  USUAL_PROVISIONS,
  wildsIn,
} from '../../../../games/delving/index.ts';
import { seatToWaitAt } from '../../../../games/delving/domain/index.ts';
import { questsOf } from '../../../../games/delving/strongholds/index.ts';
import { distance, type Hex } from '../../../../hex/index.ts';
import type { Answer, Controls, Posed } from '../controls.ts';
import { landAnswers, siteAnswers } from '../domain/land.tsx';
import { EntryDialog, numbered } from '../Entry.tsx';
import { leisureAnswers } from '../party/leisure.tsx';

const PLACES_LISTED = 6;
const FOOD_IS_SHORT = 3;

export function settlementAnswers({ open }: Controls): Answer[] {
  const dialog = (
    <EntryDialog
      title="Buy provisions"
      label="Days of food"
      verb="Buy"
      initial={String(USUAL_PROVISIONS)}
      actionFor={numbered(360, (days) => ({ type: 'provision', days }))}
    />
  );
  return [{ action: { type: 'ask-the-way' } }, { label: 'Buy provisions…', onPress: () => open(dialog) }];
}

function nearest(from: Hex, places: readonly { readonly at: Hex }[]): Answer[] {
  const hexes = [...new Set(places.map(({ at }) => at))].filter((hex) => hex !== from);
  return hexes.sort((a, b) => distance(from, a) - distance(from, b)).map((to) => ({ action: { type: 'travel', to } }));
}

/** The nearest towns, dungeons and crosses, for those who would sooner choose from a list. */
function destinations(view: DelvingView): Answer[] {
  const { at, chart, leads } = wildsIn(view);
  const places = everyCharted(chart).filter(
    ({ landmark }) => landmark?.kind === 'town' || landmark?.kind === 'dungeon',
  );
  const quests = leads.filter(({ kind }) => kind === 'quest');
  const others = [...places, ...leads].filter((place) => !quests.some((quest) => quest.at === place.at));
  return [...nearest(at, quests), ...nearest(at, others).slice(0, PLACES_LISTED)];
}

/** The nearest town for a party with something to bring home, and otherwise the nearest place that it has not been. */
function suggested(view: DelvingView): Answer[] {
  const { at, chart, leads, ventured } = wildsIn(view);
  const seat = seatToWaitAt(view);
  if (seat && seat.at !== at) return nearest(at, [seat]);
  const isHomeward = ventured || daysOfFood(view) < FOOD_IS_SHORT;
  const places = everyCharted(chart).filter(({ landmark, visited }) =>
    isHomeward ? landmark?.kind === 'town' : landmark?.kind === 'dungeon' && visited === undefined,
  );
  return nearest(at, [
    ...places,
    ...leads.filter(
      (lead) => !isHomeward && lead.kind !== 'cache' && lead.at !== view.domain.artifact?.baneAt && dares(view, lead),
    ),
  ]).slice(0, 2);
}

/** With nothing new to make for, a town has news. */
function forNews(view: DelvingView): Answer[] {
  const { at, chart } = wildsIn(view);
  const towns = everyCharted(chart).filter(({ landmark }) => landmark?.kind === 'town');
  return [{ action: { type: 'ask-the-way' } }, ...nearest(at, towns).slice(0, 2)];
}

function warning(view: DelvingView): string | undefined {
  const food = daysOfFood(view);
  const isLed = wildsIn(view).way === ON_LAND && leadsItsHorses(view);
  if (food >= FOOD_IS_SHORT)
    return isLed ? 'The horses cannot bear both riders and this much treasure, so they are led.' : undefined;
  return `${food === 0 ? 'There is not food enough for tonight' : `There is food for ${counted(food, 'day')}`}. Towns and villages sell it.`;
}

function questReminder(view: DelvingView): string | undefined {
  const days = Math.min(...questsOf(view).map(({ due }) => due - dayOf(view.record.minute)));
  if (days === Infinity) return undefined;
  return days > 0
    ? `The quest, marked !, has ${counted(days, 'day')} of grace left.`
    : 'The quest, marked !, is overdue.';
}

export function poseWilds(controls: Controls): Posed {
  const { view, refusal } = controls;
  const { bound, stayed, way } = wildsIn(view);
  const here = chartedHere(view);
  const kind = here?.landmark?.kind;
  const isAllowed = ({ action }: Answer): boolean => !action || refusal(action) === undefined;
  const onward: Answer[] = bound === undefined ? [] : [{ action: { type: 'travel', to: bound } }];
  const deeds: Answer[] = [
    { action: { type: 'dig' }, hotkey: 'D' },
    ...(kind ? [{ action: { type: 'visit' as const }, hotkey: 'V' }] : []),
  ];
  const days = Math.min(daysToHeal(view), 90);
  return {
    title: 'Where now?',
    detail: warning(view) ?? questReminder(view) ?? 'Pick a hex, charted or not. Each is six miles across.',
    // Enter never takes the party back into what it has only now come out of.
    sensible: [...onward, ...(stayed ? [] : deeds), ...suggested(view), ...forNews(view)].find(isAllowed),
    answers: [
      { action: { type: 'encamp', days: 1 }, hotkey: 'C' },
      ...siteAnswers(controls),
      ...(here?.terrain === 'mountain' && way === ON_LAND ? [{ action: { type: 'climb' as const } }] : []),
      ...deeds.filter((deed) => deed.hotkey === 'V' || isAllowed(deed)),
    ],
    more: [
      ...destinations(view),
      ...landAnswers(controls),
      ...(kind === 'village' || kind === 'town' ? settlementAnswers(controls) : []),
      ...(days > 0
        ? [{ action: { type: 'encamp' as const, days }, label: `Camp until healed, ${counted(days, 'day')}` }]
        : []),
      ...leisureAnswers(controls),
    ],
  };
}
