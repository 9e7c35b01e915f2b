import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { inOneHand } from '../../../core/shares.ts';
import { countOf, displacedBy, equip, inUse, isStuckFast, spend, stow, wieldRefusal } from '../characters/gear.ts';
import { EQUIPMENT, type Gear, gearOf, plainItem } from '../data/equipment.ts';
import { type ActionOf, command, idSchema } from '../engine/define.ts';
import { creatureOf, heroesOf, livingOf } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, levelIn } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { eats } from '../party/chapter.ts';
import { heldItem, loadRefusal, memberOf, NOT_A_MEMBER, partingRefusal } from '../party/commands.ts';
import { spareOf, stackName } from '../party/haul.ts';
import { goldFor } from '../party/shares.ts';
import type { Game } from '../state.ts';
import { magicItemPrice, seenItem } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import { costRefusal, pay } from './purse.ts';

type Purchase = ActionOf<'buy'>;

/** Plain gear sells for half its cost. */
export function salePrice(item: Item): number {
  const gear = gearOf(item.gear);
  if (!gear || item.nature) return magicItemPrice(item) * (gear?.sort === 'ammunition' ? 1 : item.count);
  return Math.floor((50 * gear.cost * item.count) / gear.lot) / 100;
}

function buyRefusal(view: DelvingView, { figure, gear: id, lots }: Purchase): string | undefined {
  const [buyer, gear] = [memberOf(view, figure), gearOf(id)];
  if (!buyer || !isAlive(buyer)) return NOT_A_MEMBER;
  if (!gear) return 'No shop in town sells that.';
  return wieldRefusal(buyer, id) ?? costRefusal(view, gear.cost * lots) ?? loadRefusal(buyer, gear.weight * lots);
}

function sell(game: Game, seller: Creature, item: Item): void {
  const seen = seenItem(item);
  const gold = salePrice(seen);
  game.play.tell({ type: 'gear-sold', who: actorOf(seller), what: stackName(seen), gold });
  spend(seller, item, item.count);
  pay(game.state, -gold);
}

function buy(game: Game, { figure, gear: id, lots }: Purchase): Item {
  const [buyer, gear] = [creatureOf(game.state, figure), must(gearOf(id))];
  const bought = plainItem(id, gear.lot * lots);
  pay(game.state, gear.cost * lots);
  game.play.tell({ type: 'purchased', who: actorOf(buyer), what: stackName(bought), gold: gear.cost * lots });
  const item = stow(game, buyer, bought);
  if (gear.sort !== 'supply' && gear.sort !== 'ammunition' && displacedBy(buyer, item).length === 0)
    equip(game, buyer, item);
  return item;
}

const TORCHES = 18;
const DAYS_OF_FOOD = 2;
const FIRST_WEAPONS = ['sword', 'mace', 'short-sword', 'dagger'];

/**
 * What `restock` would buy, most needed first, within the purse and without slowing anyone below 6".
 * Among friends it is for the seat of `figure`, which brings its part of the party's light.
 */
export function shoppingList(company: Pick<DelvingView, 'creatures' | 'party'>, figure?: string): Purchase[] {
  const { shares } = company.party;
  const everyone = livingOf(company);
  const living = everyone
    .filter(({ id }) => !shares || inOneHand(shares, id, figure))
    .map((creature) => ({ ...creature, items: creature.items.map(seenItem) }));
  const heroes = living.filter(({ role }) => role === 'hero');
  const list: Purchase[] = [];
  let gold = goldFor(company.party, figure);
  const add = (gear: Gear | undefined, buyer?: Creature): boolean => {
    const who =
      buyer ?? living.filter(({ role }) => role !== 'thrall').toSorted((a, b) => spareOf(b, 1) - spareOf(a, 1))[0];
    if (!gear || !who || gear.cost > gold || wieldRefusal(who, gear.id)) return false;
    const old = gear.sort === 'armor' ? inUse(who, 'armor') : undefined;
    if (gear.weight - (old?.weight ?? 0) > spareOf(who, 2)) return false;
    gold -= gear.cost;
    who.items = [...who.items.filter((item) => item !== old), { ...plainItem(gear.id), inUse: true }];
    return list.push({ type: 'buy', figure: who.id, gear: gear.id, lots: 1 }) > 0;
  };
  const topUp = (id: string, wanted: number): void => {
    while (countOf(living, id) < wanted) if (!add(gearOf(id))) return;
  };
  topUp('torch', (TORCHES * living.length) / everyone.length);
  for (const hero of heroes) {
    if (!hero.items.some(({ gear }) => gearOf(gear)?.sort === 'weapon'))
      FIRST_WEAPONS.some((id) => add(gearOf(id), hero));
    if (levelIn(hero, 'cleric') > 0 && !hero.items.some(({ gear }) => gear.endsWith('cross')))
      add(gearOf('wooden-cross'), hero);
  }
  topUp('large-sack', living.length);
  topUp('iron-ration', living.filter(eats).length * DAYS_OF_FOOD);
  for (const member of living) {
    const shot = gearOf(inUse(member, 'launcher')?.gear ?? '')?.shoots?.[0];
    if (shot && countOf([member], shot) < 10) add(gearOf(shot), member);
  }
  for (const hero of heroes) {
    const worn = inUse(hero, 'armor');
    const better = EQUIPMENT.filter(
      ({ armorClass = 9 }) => armorClass < (gearOf(worn?.gear ?? '')?.armorClass ?? 9),
    ).reverse();
    if (levelIn(hero, 'magic-user') > 0) continue;
    if (countOf([hero], 'shield') === 0 && !gearOf(inUse(hero, 'weapon')?.gear ?? '')?.twoHanded)
      add(gearOf('shield'), hero);
    if (!worn?.nature) better.some((gear) => add(gear, hero));
  }
  topUp('oil', 2);
  return list;
}

export const shopCommands = {
  buy: command(
    'buy',
    { figure: idSchema, gear: idSchema, lots: z.number().int().min(1).max(1000) },
    {
      during: ['town'],
      undoable: true,
      offers: (view) =>
        heroesOf(view)
          .slice(0, 1)
          .flatMap(({ id }) =>
            ['torch', 'oil', 'iron-ration'].map((gear) => ({ type: 'buy', figure: id, gear, lots: 1 })),
          ),
      refusal: buyRefusal,
      apply: (game, action) => void buy(game, action),
    },
  ),
  sell: command(
    'sell',
    { figure: idSchema, item: idSchema },
    {
      during: ['town'],
      undoable: true,
      offers: (view) =>
        heroesOf(view)
          .slice(0, 1)
          .flatMap(({ id, items }) => items.slice(-1).map((item) => ({ type: 'sell', figure: id, item: item.id }))),
      refusal: (view, action) =>
        heldItem(view, action)?.nature?.artifact ? 'No merchant dares touch it.' : partingRefusal(view, action),
      apply(game, action) {
        const item = must(heldItem(game.state, action));
        if (!isStuckFast(item)) sell(game, creatureOf(game.state, action.figure), item);
      },
    },
  ),
  restock: command(
    'restock',
    { figure: idSchema.optional() },
    {
      during: ['town'],
      undoable: true,
      offers: () => [{ type: 'restock' }],
      refusal: (view, { figure }) => {
        if (shoppingList(view, figure).length > 0) return undefined;
        return view.party.shares
          ? 'Your heroes need nothing that they can afford.'
          : 'The party needs nothing that it can afford.';
      },
      apply(game, { figure }) {
        const { state } = game;
        for (const purchase of shoppingList(state, figure)) {
          const buyer = creatureOf(state, purchase.figure);
          const old = gearOf(purchase.gear)?.sort === 'armor' ? inUse(buyer, 'armor') : undefined;
          if (old) sell(game, buyer, old);
          buy(game, purchase);
        }
      },
    },
  ),
};
