import { spareOf, bestHaul, hoardText, type Laden } from './haul.ts';
import { stow, wieldRefusal } from '../characters/gear.ts';
import { type Company, heroesOf, livingOf } from '../engine/game.ts';
import type { Creature } from '../model/creature.ts';
import { type Hoard, type Item, worthOf } from '../model/item.ts';
import type { Game } from '../state.ts';
import { seenItem } from '../treasure/nature.ts';

const FINDS_KEPT = 20;

/** A hero who could use it, if one has the strength; failing that, anyone. */
export function bearerFor(company: Company, item: Item): Creature | undefined {
  const fits = (creature: Creature): boolean => spareOf(creature) >= item.weight * item.count;
  const heroes = heroesOf(company).filter(fits);
  return heroes.find((hero) => !wieldRefusal(hero, item.gear)) ?? heroes[0] ?? livingOf(company).find(fits);
}

/** Whether taking from a pile would gain anything. */
export function canTake(company: Laden, pile: Hoard): boolean {
  const richer = worthOf(bestHaul(company, pile).haul) > worthOf(company.party.haul);
  return richer || [...pile.items, ...pile.maps].some((item) => bearerFor(company, item));
}

/** The party takes the best that it can carry. Gives what is left, with any poorer coin that it put down. */
export function takeHoard(game: Game, pile: Hoard): Hoard {
  const { state, play } = game;
  const taken: Item[] = [];
  const isLeft = (item: Item): boolean => {
    const bearer = bearerFor(state, item);
    if (!bearer) return true;
    const stowed = stow(game, bearer, item);
    taken.push(seenItem(stowed));
    if (stowed.count === item.count) state.party.finds = [...state.party.finds, stowed.id].slice(-FINDS_KEPT);
    return false;
  };
  const before = state.party.haul;
  const [maps, items] = [pile.maps.filter(isLeft), pile.items.filter(isLeft)];
  const { haul, left } = bestHaul(state, pile);
  state.party.haul = haul;
  const more = (coin: 'copper' | 'silver' | 'gold'): number => Math.max(0, haul[coin] - before[coin]);
  const gained = {
    ...pile,
    copper: more('copper'),
    silver: more('silver'),
    gold: more('gold'),
    maps: [],
    items: taken,
  };
  const rest = { ...left, maps, items };
  if (play.listening)
    play.tell({
      type: 'looted',
      taken: hoardText(gained),
      left: hoardText({ ...rest, maps: maps.map(seenItem), items: items.map(seenItem) }),
    });
  return rest;
}
