/** What this crawl has turned up, which friends who share the party may claim in turn. */
import { must } from '../../../core/errors.ts';
import type { Find } from '../../../core/game.ts';
import { itemOf } from '../data/items.ts';
import type { Deeds } from '../deeds.ts';
import { learn } from '../exploration/discovery.ts';
import { actorOf, modelWithId } from '../models.ts';
import { refit } from '../roll-call.ts';
import { withGear } from '../sheet.ts';
import type { Table } from '../state.ts';
import { carryFault } from './hero.ts';
import { partWith } from './inventory.ts';

export function findsOf(table: Table): (Find & { readonly item: string })[] {
  return table.findings.unclaimed
    .filter(({ holder, item }) => modelWithId(table, holder)?.sheet.gear.includes(item))
    .map((find) => ({ ...find, name: itemOf(find.item).name }));
}

export const FINDS: Deeds<'claim-find'> = {
  'claim-find': {
    phases: ['exploration', 'town'],
    refusal(view, { id, sheet: { hero, gear } }, action) {
      const find = findsOf(view).find((each) => each.id === action.find);
      if (!find) return 'That is no longer on offer.';
      if (!hero) return 'Only a hero can do that.';
      return find.holder === id ? undefined : carryFault(hero.class, gear, itemOf(find.item));
    },
    apply(state, model, action, play) {
      const { item, holder } = must(findsOf(state).find(({ id }) => id === action.find));
      learn(state, { unclaimed: state.findings.unclaimed.filter(({ id }) => id !== action.find) });
      if (holder === model.id) return;
      const giver = must(modelWithId(state, holder));
      partWith(state, giver, item);
      refit(state, model, withGear(model.sheet, [...model.sheet.gear, item]));
      play.tell({ type: 'item', verb: 'gives', who: actorOf(giver), item, target: actorOf(model) });
    },
  },
};
