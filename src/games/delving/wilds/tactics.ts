/** The tactician out of doors: from a town to a dungeon or a treasure, and back to the nearest town. */
import type { Random } from '../../../core/dice/dice.ts';
import { distance, type Hex, neighbors } from '../../../hex/index.ts';
import { fightersOf, mightOf } from '../encounter/meeting.ts';
import { heroesOf, livingOf } from '../engine/game.ts';
import { lightLeft } from '../explore/light.ts';
import { dayOf, HOUR } from '../model/calendar.ts';
import { worthOf } from '../model/item.ts';
import { DAYS_BEFORE_STARVING } from '../party/chapter.ts';
import { fitDepth } from '../tactics/delve.ts';
import { firstLegal } from '../tactics/encounter.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { HOME } from '../world/index.ts';
import { chartedAt, chartedHere, everyCharted, wildsIn } from './chart.ts';
import { USUAL_PROVISIONS } from './commands.ts';
import { daylightLeft, MARCH } from './day.ts';
import { wayOf, wildsHooks } from './hooks.ts';
import { isSteed, marchingSpeed, needsSteed } from './mounts.ts';
import { MILES_PER_HEX } from './overland.ts';
import type { Lead } from './state.ts';
import { daysOfFood } from './supplies.ts';

const CAMP: DelvingAction = { type: 'encamp', days: 1 };
const PROVISION: DelvingAction = { type: 'provision', days: USUAL_PROVISIONS };
const GOLD_TO_SPARE = 400;
const GOLD_FOR_AN_ESCORT = 1500;
/** In hit dice. A weaker party that can afford it makes up the rest in horsemen. */
const FIT_FOR_THE_WILDS = 18;
const FOOD_IS_SHORT = 4;
const CHOICES_TRIED = 4;
/** A dungeon that it has just been down counts as this many hexes farther off, and one less for each week since. */
const STALE_HEXES = 20;

/** What it does last in a town with no dungeon at its gates. */
export function departure(view: DelvingView): (DelvingAction | false)[] {
  const living = livingOf(view);
  const isShort = living.filter(isSteed).length < living.filter(needsSteed).length;
  const needsEscort =
    !view.sea && !view.sky && view.party.gold > GOLD_FOR_AN_ESCORT && mightOf(fightersOf(view)) < FIT_FOR_THE_WILDS;
  return [
    needsEscort && { type: 'hire', help: 'armored-horseman' },
    PROVISION,
    ...wildsHooks().flatMap((hooks) => hooks.departure?.(view) ?? []),
    isShort && view.party.gold > GOLD_TO_SPARE && { type: 'hire', help: 'riding-horse' },
    { type: 'leave-town' },
  ];
}

const townsOn = (view: DelvingView): Hex[] =>
  everyCharted(wildsIn(view).chart).flatMap((hex) => (hex.landmark?.kind === 'town' ? hex.at : []));

/** The hexes that it can cover, with rests and bad going, before it begins to starve. */
const reachOf = (view: DelvingView): number =>
  ((daysOfFood(view) + DAYS_BEFORE_STARVING - view.party.hunger) * marchingSpeed(view)) / MILES_PER_HEX / 2;

export function isHomesick(view: DelvingView): boolean {
  const heroes = heroesOf(view);
  const isHurt = heroes.reduce((sum, { hp, maxHp }) => sum + hp - 0.6 * maxHp, 0) < 0;
  const isDestitute = daysOfFood(view) < 2 || lightLeft(view) < HOUR;
  const isStarving = view.party.hunger > DAYS_BEFORE_STARVING;
  return (
    wildsIn(view).ventured ||
    isHurt ||
    isStarving ||
    worthOf(view.party.haul) > 500 ||
    (isDestitute && view.party.gold >= 50)
  );
}

export function toNearest(
  view: DelvingView,
  hexes: readonly Hex[],
  farther: (hex: Hex) => number = () => 0,
): DelvingAction | undefined {
  const { at, bound } = wildsIn(view);
  const away = (hex: Hex): number => (hex === bound ? -1 : distance(at, hex) + farther(hex));
  const nearest = hexes.filter((hex) => hex !== at).sort((a, b) => away(a) - away(b));
  return firstLegal(
    view,
    nearest.slice(0, CHOICES_TRIED).map((to) => ({ type: 'travel', to })),
  );
}

/** The party is at least twice as strong as any guard that it knows of there. */
export const dares = (view: DelvingView, { guard }: Lead): boolean =>
  !guard || mightOf(fightersOf(view)) >= 2 * guard.might;

function seekAdventure(view: DelvingView): DelvingAction | undefined {
  const { at, chart, leads, bound } = wildsIn(view);
  const range = 3 + 4 * fitDepth(view);
  const staleness = (hex: Hex): number => {
    const visited = chartedAt(chart, hex)?.visited;
    return visited === undefined ? 0 : Math.max(1, STALE_HEXES - (dayOf(view.record.minute) - visited) / 7);
  };
  const dungeons = everyCharted(chart).filter(
    (hex) => hex.landmark?.kind === 'dungeon' && distance(HOME, hex.at) <= range,
  );
  if (bound === undefined && dungeons.some((hex) => hex.at === at))
    return daylightLeft(view.record.minute) > MARCH - HOUR ? firstLegal(view, [{ type: 'visit' }]) : CAMP;
  const crosses = leads.filter((lead) =>
    lead.kind === 'treasure' ? dares(view, lead) : lead.kind === 'rumour' && distance(HOME, lead.at) <= range,
  );
  const [goals, towns, reach] = [[...crosses, ...dungeons].map((each) => each.at), townsOn(view), reachOf(view)];
  const roundTrip = (hex: Hex): number => distance(at, hex) + Math.min(...towns.map((town) => distance(hex, town)));
  const isWithinReach = (hex: Hex): boolean => hex === bound || roundTrip(hex) <= reach;
  // With too little food for any of them, the shortest trip is the best hope.
  return (
    firstLegal(view, [crosses.some((cross) => cross.at === at) && { type: 'dig' }]) ??
    toNearest(view, goals.filter(isWithinReach), staleness) ??
    toNearest(view, goals, (hex) => roundTrip(hex) - distance(at, hex))
  );
}

export function adviseWilds(view: DelvingView, random: Random): DelvingAction {
  const special = wayOf(view).advise?.(view, random);
  if (special) return special;
  const { at, chart, bound, stayed } = wildsIn(view);
  const novelty = daysOfFood(view) < FOOD_IS_SHORT ? 0 : 3;
  const goHome = (): DelvingAction | undefined =>
    chartedHere(view)?.landmark?.kind === 'town'
      ? firstLegal(view, [{ type: 'visit' }])
      : toNearest(view, townsOn(view), (hex) => (chartedAt(chart, hex)?.visited === undefined ? 0 : novelty));
  // With nowhere to make for, as on an islet, a town has rumours and a ship has other shores.
  const roam = (): DelvingAction | undefined => {
    const steps = neighbors(at).map((to): DelvingAction => ({ type: 'travel', to }));
    return firstLegal(view, [
      bound !== undefined && { type: 'travel', to: bound },
      !stayed && chartedHere(view)?.landmark?.kind === 'town' && { type: 'visit' },
      ...random.shuffled<DelvingAction>([...steps, { type: 'set-sail' }]),
    ]);
  };
  return (
    firstLegal(view, [daysOfFood(view) < FOOD_IS_SHORT && PROVISION]) ??
    (isHomesick(view) ? goHome() : seekAdventure(view)) ??
    roam() ??
    CAMP
  );
}
