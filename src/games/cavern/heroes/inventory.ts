/** Using, passing and dropping what is carried (p. 5–6, 13–14, 18). */
import { must } from '../../../core/errors.ts';
import { announce, bestow, heal } from '../combat/injury.ts';
import { isUndead } from '../data/attributes.ts';
import { itemOf } from '../data/items.ts';
import { spellsOfKind } from '../data/spells.ts';
import { actionFault, ANY_TIME, type Deeds, IN_CRAWL, spend } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { leaveAt } from '../exploration/treasure.ts';
import { activationOf, actorOf, foesBeside, inMelee, modelWithId, touches } from '../models.ts';
import { refit } from '../roll-call.ts';
import { withGear } from '../sheet.ts';
import type { CavernState, Model } from '../state.ts';
import { canUse, carryFault, heroSheet, magicOf } from './hero.ts';

export function lacks({ name, sheet }: Model, item: string): string | undefined {
  return sheet.gear.includes(item) ? undefined : `${name} does not have that.`;
}

export function partWith(state: CavernState, model: Model, item: string): void {
  const { gear } = model.sheet;
  refit(state, model, withGear(model.sheet, gear.toSpliced(gear.indexOf(item), 1)));
}

function consume(model: Model, item: string, play: CavernPlay): void {
  const { heals, cures, effect, halves = null } = must(itemOf(item).use);
  play.tell({ type: 'item', verb: 'uses', who: actorOf(model), item });
  if (heals) heal(model, heals, play);
  if (cures && model.venom > 0) announce(play, model, 'cured');
  if (cures) model.venom = 0;
  if (effect) bestow(model, effect, halves, play);
}

/** What a scroll, a bracelet or a bane sword can still be set to. */
export function attunements({ sheet: { hero, spells } }: Model, item: string): string[] {
  if (!hero || !hero.gear.includes(item) || !canUse(hero.class, itemOf(item))) return [];
  if (item === 'orc-undead-bane') return hero.bane ? [] : ['goblinoids', 'undead'];
  if (item !== 'scroll' && (item !== 'bracelet-of-conjury' || hero.conjury)) return [];
  return spellsOfKind(magicOf(hero.class) ?? 'spell').flatMap(({ id }) => (id in spells ? [] : id));
}

export const INVENTORY: Deeds<'use' | 'give' | 'drop' | 'attune'> = {
  use: {
    phases: IN_CRAWL,
    refusal(view, model, { item }) {
      if (lacks(model, item)) return lacks(model, item);
      const { use, kind, name } = itemOf(item);
      if (!use) return `The ${name} works by being carried.`;
      if (kind !== 'potion')
        return foesBeside(view, model).some(isUndead)
          ? actionFault(view, model, 'melee')
          : `${name} is for a melee with the undead.`;
      const { spent, deeds } = activationOf(view, model);
      return spent > 0 || deeds.length > 0 ? 'A potion must be drunk before moving or acting.' : undefined;
    },
    apply(state, model, { item }, play) {
      partWith(state, model, item);
      consume(model, item, play);
    },
  },
  give: {
    phases: ANY_TIME,
    refusal(view, model, { item, target }) {
      const friend = modelWithId(view, target);
      if (!friend || friend.home !== model.home || friend.id === model.id) return 'That is not a companion.';
      if (lacks(model, item)) return lacks(model, item);
      if (view.phase !== 'town' && !touches(view, model.at, friend.at)) return `${friend.name} is not adjacent.`;
      if (view.phase !== 'town' && inMelee(view, model)) return `${model.name} is in melee.`;
      const drunk = friend.vit === 0 && itemOf(item).kind === 'potion';
      return (
        actionFault(view, model, 'other') ??
        (drunk ? undefined : carryFault(friend.sheet.hero?.class, friend.sheet.gear, itemOf(item)))
      );
    },
    apply(state, model, { item, target }, play) {
      const friend = must(modelWithId(state, target));
      spend(state, model, 'other');
      partWith(state, model, item);
      play.tell({ type: 'item', verb: 'gives', who: actorOf(model), item, target: actorOf(friend) });
      if (friend.vit === 0 && itemOf(item).kind === 'potion') consume(friend, item, play);
      else refit(state, friend, withGear(friend.sheet, [...friend.sheet.gear, item]));
    },
  },
  drop: {
    phases: ['exploration'],
    refusal: (_view, model, { item }) => lacks(model, item),
    apply(state, model, { item }, play) {
      partWith(state, model, item);
      leaveAt(state, model.at, [item]);
      play.tell({ type: 'item', verb: 'drops', who: actorOf(model), item });
    },
  },
  attune: {
    phases: ['exploration', 'town'],
    refusal: (_view, model, { item, choice }) =>
      lacks(model, item) ??
      (attunements(model, item).includes(choice) ? undefined : `${model.name} cannot choose that for it.`),
    apply(state, model, { item, choice }, play) {
      if (item === 'scroll') partWith(state, model, item);
      const hero = must(model.sheet.hero);
      const chosen =
        item === 'scroll'
          ? { scrolls: [...(hero.scrolls ?? []), choice] }
          : { [item === 'orc-undead-bane' ? 'bane' : 'conjury']: choice };
      refit(state, model, heroSheet({ ...hero, ...chosen }));
      play.tell({ type: 'item', verb: 'attunes', who: actorOf(model), item });
    },
  },
};
