/** What each sort of resident asks of those who pass. */
import { livingOf } from '../engine/game.ts';
import { isStuckFast } from '../characters/gear.ts';
import { type Valuables, worthOf } from '../model/item.ts';
import type { Party, Game } from '../state.ts';
import { MAGIC_ITEMS } from '../treasure/data/items.ts';
import { itemName } from '../treasure/nature.ts';
import type { Person } from '../world/index.ts';
import { championOf } from './joust.ts';
import type { Demand } from './state.ts';

/** A stand-in: a party that carries less than this has no wealth to tithe. */
const LEAST_WEALTH = 100;
const SHARES = { cleric: 1 / 10, 'anti-cleric': 1 / 4 };

export function fightersToll({ play }: Game): Demand {
  return { kind: 'toll', gold: 1000 * play.dice.roll(1, 4, { why: 'for the toll' }).total };
}

/** The dearest magic item that the party has. Spell books and artifacts are not asked for. */
function covetedItem({ state }: Game): Demand | undefined {
  const held = livingOf(state).flatMap(({ id: figure, items }) =>
    items
      .filter((item) => item.gear !== 'book' && !isStuckFast(item))
      .map((item) => ({ figure, item, worth: MAGIC_ITEMS.get(item.nature?.id ?? '')?.worth ?? 0 })),
  );
  const [best] = held.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
  return best && { kind: 'item', figure: best.figure, item: best.item.id, name: itemName(best.item) };
}

export function demandOf(game: Game, calling: Person['calling']): Demand {
  const { state, play } = game;
  if (calling === 'fighter') return championOf(state) ? { kind: 'joust' } : fightersToll(game);
  if (calling === 'magic-user')
    return covetedItem(game) ?? { kind: 'toll', gold: 1000 * play.dice.roll(1, 6, { why: 'for the toll' }).total };
  return { kind: 'tribute', gold: Math.ceil(worthOf(state.party.haul) * SHARES[calling]) };
}

export function canPay({ haul, gold }: Readonly<Party>, demand: Demand): boolean {
  if (demand.kind === 'toll') return worthOf(haul) + gold >= demand.gold;
  return demand.kind === 'tribute' ? worthOf(haul) >= LEAST_WEALTH : demand.kind === 'item';
}

/** Poor coin goes first, and then gems and jewels, for which change is given. Gives what is still owed. */
export function takeFromHaul(haul: Valuables, gold: number): number {
  let owed = Math.round(gold * 100);
  for (const [coin, coppers] of [
    ['copper', 1],
    ['silver', 10],
    ['gold', 100],
  ] as const) {
    const count = Math.min(haul[coin], Math.ceil(Math.max(0, owed) / coppers));
    haul[coin] -= count;
    owed -= count * coppers;
  }
  for (const pieces of [haul.gems, haul.jewelry]) {
    pieces.sort((a, b) => b - a);
    while (owed > 0 && pieces.length > 0) owed -= 100 * (pieces.pop() ?? 0);
  }
  haul.gold += Math.floor(Math.max(0, -owed) / 100);
  return Math.max(0, owed) / 100;
}
