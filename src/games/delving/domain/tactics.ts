/** The tactician as a lord: it claims land at name level, clears it, builds a tower and garrisons it. */
import { heroesOf } from '../engine/game.ts';
import { levelOf } from '../model/creature.ts';
import { firstLegal } from '../tactics/encounter.ts';
import { daysToHeal } from '../town/lodging.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { USUAL_PROVISIONS } from '../wilds/commands.ts';
import { daysOfFood } from '../wilds/supplies.ts';
import { lacks } from './garrison.ts';
import { isEstablished, NAME_LEVEL, PATROL, soldiersAt, taxRefusal } from './holding.ts';
import { landCommands, landless } from './land.ts';
import { employed } from './specialists.ts';
import type { Holding } from './state.ts';

type Wish = DelvingAction | false | undefined;

/** Enough for a tower, its engineer and its first garrison. */
const MEANS = 12_000;
const MOST_TRIES = 2;
const FOOD_FOR_THE_RIDE = 5;

function wishesFor(view: DelvingView, holding: Holding): Wish[] {
  const { id, dens, orders } = holding;
  if (dens.length > 0) return [];
  const isUnbuilt = !isEstablished(holding) && orders.length === 0 && view.party.gold >= MEANS / 2;
  const short = PATROL - soldiersAt(holding);
  return [
    (isUnbuilt || orders.length > 0) &&
      employed(view.domain, 'engineer').length === 0 && { type: 'engage', trade: 'engineer' },
    ...['round-tower', 'square-tower'].map(
      (structure): Wish => isUnbuilt && { type: 'build', holding: id, structure, count: 1 },
    ),
    isEstablished(holding) &&
      short > 0 &&
      view.party.gold > 1000 && { type: 'garrison', holding: id, troop: 'armored-footman', count: short + 10 },
  ];
}

/** A party that is only waiting for its taxes pays no upkeep under its own roof, and is there to defend it. */
export function seatToWaitAt(view: DelvingView): Holding | undefined {
  if (view.campaign?.goal?.taxes === undefined || view.party.gold === 0) return undefined;
  return view.domain.holdings.find((holding) => taxRefusal(view, holding) === undefined);
}

/** What a steward would advise next, if anything. */
export function stewardship(view: DelvingView): DelvingAction | undefined {
  const { domain } = view;
  if (domain.holdings.length + domain.grievances.length === 0) return undefined;
  const [engineer] = employed(domain, 'engineer');
  const isBuilt = domain.holdings.every((holding) => isEstablished(holding) && holding.orders.length === 0);
  const isWaiting = domain.holdings.some(({ orders }) => orders.length > 0) || view.campaign?.goal?.taxes !== undefined;
  const isAway = view.place.kind === 'town' && seatToWaitAt(view) !== undefined && daysToHeal(view) === 0;
  return firstLegal(view, [
    ...domain.grievances.map(({ village }): Wish => ({ type: 'make-amends', village })),
    ...domain.holdings.flatMap((holding) => wishesFor(view, holding)),
    lacks(domain, 'armorer') > 0 && view.party.gold > 1000 && { type: 'engage', trade: 'armorer' },
    isBuilt && engineer && { type: 'pay-off', specialist: engineer.id },
    isAway && daysOfFood(view) < FOOD_FOR_THE_RIDE && { type: 'provision', days: USUAL_PROVISIONS },
    isAway && { type: 'leave-town' },
    isWaiting && view.party.gold > 0 && heroesOf(view).length > 0 && { type: 'bide' },
  ]);
}

function pioneering(view: DelvingView): DelvingAction | undefined {
  const [hero] = landless(view);
  const { holdings } = view.domain;
  const isFit = heroesOf(view).every(({ hp, maxHp }) => hp > 0.7 * maxHp);
  const isAmbitious = holdings.length === 0 && hero && levelOf(hero) >= NAME_LEVEL && view.party.gold >= MEANS;
  return firstLegal(view, [
    isAmbitious && landCommands.claim.offers(view)[0],
    ...holdings.flatMap(({ id, at, dens: [den] }): Wish[] => {
      if (!den) return [];
      if (den.tries >= MOST_TRIES) return [{ type: 'renounce', holding: id }];
      return isFit && view.party.hunger === 0
        ? [{ type: 'scour', holding: id }, view.wilds?.at !== at && { type: 'travel', to: at }]
        : [];
    }),
  ]);
}

export function suggestRule(view: DelvingView): DelvingAction | undefined {
  const seat = view.place.kind === 'wilds' && seatToWaitAt(view);
  if (seat) return view.wilds?.at === seat.at ? { type: 'visit' } : { type: 'travel', to: seat.at };
  if (view.place.kind === 'wilds')
    return view.party.gold < MEANS && view.domain.holdings.length === 0 ? undefined : pioneering(view);
  return view.place.kind === 'dungeon' ? undefined : stewardship(view);
}

export function adviseStronghold(view: DelvingView): DelvingAction {
  const days = daysToHeal(view);
  const wishes: Wish[] = [
    days > 0 && { type: 'bide', days },
    { type: 'provision', days: USUAL_PROVISIONS },
    { type: 'leave-town' },
  ];
  return firstLegal(view, wishes) ?? { type: 'bide', days: 1 };
}
