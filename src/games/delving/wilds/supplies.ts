/** Food and water for the road. */
import { sumBy } from '../../../core/lists.ts';
import { countOf, stow } from '../characters/gear.ts';
import { gearOf, plainItem } from '../data/equipment.ts';
import { type Company, creatureOf, livingOf } from '../engine/game.ts';
import { eats } from '../party/chapter.ts';
import { spareOf } from '../party/haul.ts';
import type { Game } from '../state.ts';
import { pay } from '../town/purse.ts';
import { must } from '../../../core/errors.ts';

const mealsOf = (company: Company): number =>
  countOf(livingOf(company), 'ration') + countOf(livingOf(company), 'iron-ration');

export function daysOfFood(company: Company): number {
  return Math.floor(mealsOf(company) / Math.max(1, livingOf(company).filter(eats).length));
}

interface Provision {
  readonly bearer: string;
  readonly gear: string;
  readonly gold: number;
}

/** Iron rations for so many days, then a water skin apiece: within the purse, on beasts first, slowing nobody below 6". */
export function provisionsFor(company: Company, days: number, purse: number): Provision[] {
  const living = livingOf(company);
  const mouths = living.filter(eats).length;
  const packs = living
    .filter(({ role }) => role !== 'thrall')
    .map((each) => ({ id: each.id, spare: spareOf(each, 2) }));
  const list: Provision[] = [];
  let gold = purse;
  const topUp = (id: string, short: number): void => {
    const { cost, weight, lot } = must(gearOf(id));
    for (let left = short; left > 0 && cost <= gold; left -= lot) {
      const [pack] = packs.sort((a, b) => b.spare - a.spare);
      if (!pack || pack.spare < weight) return;
      pack.spare -= weight;
      gold -= cost;
      list.push({ bearer: pack.id, gear: id, gold: cost });
    }
  };
  topUp('iron-ration', days * mouths - mealsOf(company));
  topUp('water-skin', mouths - countOf(living, 'water-skin'));
  return list;
}

export function provision(game: Game, days: number): void {
  const { state, play } = game;
  const list = provisionsFor(state, days, state.party.gold);
  for (const { bearer, gear } of list) stow(game, creatureOf(state, bearer), plainItem(gear));
  const gold = sumBy(list, (each) => each.gold);
  pay(state, gold);
  play.tell({ type: 'provisioned', gold, days: daysOfFood(state) });
}
