/** Between adventures: the shop and advancement (p. 11, 13). */
import { must } from '../../../core/errors.ts';
import { CLASSES, GOLD_PER_POINT, POINTS_PER_ADVANCE } from '../data/classes.ts';
import { type Item, itemOf, ITEMS } from '../data/items.ts';
import type { Deeds } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { actorOf, tallyOf } from '../models.ts';
import { addToTally, refit } from '../roll-call.ts';
import { withGear } from '../sheet.ts';
import type { CavernState, Model, Table } from '../state.ts';
import { advanceChoices, carryFault, heroSheet, possibleAdvances } from './hero.ts';
import { lacks, partWith } from './inventory.ts';
import { costFault, pay } from './purse.ts';

export const MOST_POTIONS_BOUGHT = 4;
const IN_TOWN = ['town'] as const;

/** Mages brew their own potions, and clerics bless their own water. */
export function priceFor({ sheet }: Model, item: Item): number {
  const halved =
    (sheet.kind === 'mage' && item.kind === 'potion') || (sheet.kind === 'cleric' && item.id === 'holy-water');
  return halved ? Math.ceil(item.cost / 2) : item.cost;
}

/** A magic item fetches its value. Half price for the rest is a stand-in. */
export const resaleOf = (item: Item): number => (item.magic ? item.cost : Math.floor(item.cost / 2));

export function purchaseFault(table: Table, model: Model, id: string): string | undefined {
  const [item, { hero, gear }] = [ITEMS.get(id), model.sheet];
  if (!item || item.magic) return 'That is not for sale.';
  if (!hero) return 'Only a hero can buy.';
  const fault = carryFault(hero.class, gear, item);
  if (fault) return fault;
  if (item.kind === 'potion' && (table.potionsBought[model.id] ?? 0) >= MOST_POTIONS_BOUGHT) {
    return `A hero can buy only ${MOST_POTIONS_BOUGHT} potions between adventures.`;
  }
  return costFault(table, model, `The ${item.name} costs`, priceFor(model, item));
}

export function gain(
  state: CavernState,
  model: Model,
  advance: string,
  faces: readonly number[],
  play: CavernPlay,
): void {
  const hero = must(model.sheet.hero);
  refit(state, model, heroSheet({ ...hero, advances: [...hero.advances, advance] }));
  play.tell({ type: 'advance', who: actorOf(model), gain: advance, faces });
}

export const TOWN: Deeds<'buy' | 'sell' | 'train' | 'advance'> = {
  buy: {
    phases: IN_TOWN,
    refusal: (view, model, { item }) => purchaseFault(view, model, item),
    apply(state, model, { item }, play) {
      const gold = priceFor(model, itemOf(item));
      pay(state, model, gold);
      if (itemOf(item).kind === 'potion')
        state.potionsBought = { ...state.potionsBought, [model.id]: (state.potionsBought[model.id] ?? 0) + 1 };
      refit(state, model, withGear(model.sheet, [...model.sheet.gear, item]));
      play.tell({ type: 'item', verb: 'buys', who: actorOf(model), item, gold });
    },
  },
  sell: {
    phases: IN_TOWN,
    refusal: (_view, model, { item }) => lacks(model, item),
    apply(state, model, { item }, play) {
      const gold = resaleOf(itemOf(item));
      pay(state, model, -gold);
      partWith(state, model, item);
      play.tell({ type: 'item', verb: 'sells', who: actorOf(model), item, gold });
    },
  },
  train: {
    phases: IN_TOWN,
    refusal(view, model, { points }) {
      if (!model.sheet.hero) return 'Only a hero can train.';
      return costFault(view, model, 'That costs', points * GOLD_PER_POINT);
    },
    apply(state, model, { points }, play) {
      pay(state, model, points * GOLD_PER_POINT);
      addToTally(state, model, 'points', points);
      play.tell({ type: 'train', who: actorOf(model), points });
    },
  },
  advance: {
    phases: IN_TOWN,
    refusal(view, model) {
      const [{ hero }, { points }] = [model.sheet, tallyOf(view, model)];
      if (!hero) return 'Only a hero can advance.';
      if (points < POINTS_PER_ADVANCE)
        return `An advancement takes ${POINTS_PER_ADVANCE} points, and ${model.name} has ${points}.`;
      return possibleAdvances(hero).length > 0 ? undefined : `${model.name} has nothing left to learn.`;
    },
    apply(state, model, _action, play) {
      const hero = must(model.sheet.hero);
      addToTally(state, model, 'points', -POINTS_PER_ADVANCE);
      const faces: number[] = [];
      let choices: string[] = [];
      while (choices.length === 0) {
        const { total } = play.dice.roll(1, 10, { why: 'for advancement', by: model.side });
        faces.push(total);
        choices = advanceChoices(hero, CLASSES[hero.class].advances[total - 1] ?? 'stat');
      }
      if (choices.length === 1) return gain(state, model, must(choices[0]), faces, play);
      state.pending = { kind: 'advance', side: model.side, figure: model.id, choices };
      play.tell({ type: 'advance', who: actorOf(model), faces });
    },
  },
};
