/** "Constructing a Stronghold". */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { sumBy } from '../../../core/lists.ts';
import { capitalized, listed, withArticle } from '../../../core/words.ts';
import { type ActionOf, command, idSchema } from '../engine/define.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { costRefusal } from '../town/purse.ts';
import type { DelvingView } from '../view.ts';
import type { Terms } from './data/enchantments.ts';
import { type Structure, structureOf, STRUCTURES } from './data/structures.ts';
import { findHolding, holdingOf, isHallowed, NO_HOLDING } from './holding.ts';
import { enter } from './ledger.ts';
import { employed } from './specialists.ts';
import type { Domain, Holding } from './state.ts';
import type { Household } from './works.ts';

/** A stand-in: the book gives no building times. */
const GOLD_A_DAY = 500;
export const MOST_IN_AN_ORDER = 100;
const MOST_ORDERS = 30;

/** Built, or on order. */
function planned({ built, orders }: Holding, id: string): number {
  return orders.reduce((sum, { structure, count }) => sum + (structure === id ? count : 0), built[id] ?? 0);
}

/** A ditch and its rampart each cost half, so the second of a pair is free. A cleric pays half of everything. */
export function buildingTerms(
  household: Household,
  holding: Holding,
  { id, cost, pairedWith }: Structure,
  count: number,
): Terms {
  const unpaired = pairedWith ? Math.max(0, planned(holding, pairedWith) - planned(holding, id)) : 0;
  const gold = cost * Math.max(0, count - unpaired);
  return { gold: isHallowed(household, holding) ? gold / 2 : gold, days: Math.ceil((cost * count) / GOLD_A_DAY) };
}

export function orderText(id: string, count: number): string {
  const name = must(structureOf(id)).name.toLowerCase();
  if (count > 1) return `${count} × ${name}`;
  return name.endsWith('stairs') ? name : withArticle(name);
}

/** The days until each of a holding's orders is finished. Engineers take the holdings in turn. */
export function daysToBuild(domain: Domain, holding: Holding): number[] {
  const engineers = employed(domain, 'engineer').length;
  const earlier = domain.holdings.slice(0, domain.holdings.indexOf(holding)).flatMap(({ orders }) => orders);
  let labor = sumBy(earlier, ({ left }) => left);
  return holding.orders.map(({ left }) => Math.ceil((labor += left) / engineers));
}

function footingRefusal(holding: Holding, { name, needs }: Structure): string | undefined {
  const footings = STRUCTURES.filter(({ id, cover, roofed }) =>
    needs === 'walls' ? cover || roofed : needs?.includes(id),
  );
  if (!needs || footings.some(({ id }) => planned(holding, id) > 0)) return undefined;
  const wanted =
    needs === 'walls'
      ? 'a wall or a building'
      : listed(
          footings.map(({ id }) => orderText(id, 1)),
          'or',
        );
  return `${holding.name} needs ${wanted} before it can have any ${name.toLowerCase()}.`;
}

function buildRefusal(view: DelvingView, action: ActionOf<'build'>): string | undefined {
  const holding = findHolding(view.domain, action.holding);
  const structure = structureOf(action.structure);
  if (!holding) return NO_HOLDING;
  if (!structure) return 'No engineer knows how to build that.';
  if (view.place.kind === 'dungeon') return 'No order can be sent from underground.';
  if (holding.dens.length > 0)
    return `Monsters must first be cleared from within three hexes: ${listed(holding.dens.map(({ name }) => name))}.`;
  if (employed(view.domain, 'engineer').length === 0) return 'Nothing can be built without an engineer.';
  if (holding.orders.length >= MOST_ORDERS) return `The builders have ${MOST_ORDERS} orders in hand already.`;
  return (
    footingRefusal(holding, structure) ?? costRefusal(view, buildingTerms(view, holding, structure, action.count).gold)
  );
}

export const build = command(
  'build',
  { holding: idSchema, structure: idSchema, count: z.number().int().min(1).max(MOST_IN_AN_ORDER) },
  {
    during: ['leisure'],
    undoable: true,
    offers: ({ domain }) =>
      domain.holdings.flatMap(({ id }) =>
        ['round-tower', 'palisade', 'light-catapult'].map((structure) => ({
          type: 'build',
          holding: id,
          structure,
          count: 1,
        })),
      ),
    refusal: buildRefusal,
    apply(game, { structure, count, ...action }) {
      const { state, play } = game;
      const holding = holdingOf(state.domain, action.holding);
      const { gold, days } = buildingTerms(state, holding, must(structureOf(structure)), count);
      const what = orderText(structure, count);
      holding.orders.push({ structure, count, days, left: days });
      play.tell({
        type: 'building-ordered',
        what,
        holding: holding.name,
        days: must(daysToBuild(state.domain, holding).at(-1)),
      });
      enter(game, `${capitalized(what)} at ${holding.name}`, -gold);
    },
  },
);

export function buildOneDay(game: Game): void {
  const { domain } = game.state;
  for (let engineers = employed(domain, 'engineer').length; engineers > 0; engineers--) {
    const holding = domain.holdings.find(({ orders }) => orders.length > 0);
    const order = holding?.orders[0];
    if (!holding || !order) return;
    if (--order.left > 0) continue;
    holding.orders.shift();
    holding.built[order.structure] = (holding.built[order.structure] ?? 0) + order.count;
    chronicle(game, `The builders at ${holding.name} have finished ${orderText(order.structure, order.count)}.`);
  }
}
