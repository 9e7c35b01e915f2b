/** In town: advance, then buy healing, armour and weapons, in that order. */
import type { CavernAction, ModelAction } from '../actions.ts';
import { refusal } from '../answers.ts';
import { GOLD_PER_POINT, POINTS_PER_ADVANCE } from '../data/classes.ts';
import { EQUIPMENT, type Item, itemOf } from '../data/items.ts';
import { canUse } from '../heroes/hero.ts';
import { goldFor } from '../heroes/purse.ts';
import { purchaseFault, resaleOf } from '../heroes/town.ts';
import { has, tallyOf } from '../models.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernView, Model } from '../state.ts';

export function favouriteAdvance(model: Model, choices: readonly string[]): string {
  const aim = has(model, 'hunter') ? 'acc' : 'mel';
  const liked = [
    ...(has(model, 'mage') ? ['for', 'vit'] : ['for', aim, 'vit']),
    'bra',
    ...Object.keys(model.sheet.spells),
  ];
  return liked.find((choice) => choices.includes(choice)) ?? choices[0] ?? '';
}

const quality = (item: Item | undefined): number => item?.armour ?? item?.rating ?? Number(item !== undefined);
const SLOTS = ['body', 'shield', 'helm', 'melee', 'ranged'] as const;

/** The next step up in one slot: the old piece is sold first, once the new one can be paid for. */
function upgrade(view: CavernView, model: Model, slot: Item['kind']): ModelAction | undefined {
  const { hero, gear } = model.sheet;
  const { melee, ranged, traits } = numbersOf(model.sheet);
  const worn = [
    ...melee,
    ...ranged,
    ...traits.flatMap(({ id }) => (gear.includes(id) ? itemOf(id) : [])),
    ...gear.filter((id) => id === 'shield').map(itemOf),
  ];
  const old = worn.find(({ kind, id }) => kind === slot && gear.includes(id));
  if (
    !hero ||
    old?.magic ||
    (slot === 'ranged' && hero.class !== 'ranger') ||
    (slot === 'melee' && ['mage', 'thief'].includes(hero.class))
  )
    return undefined;
  const funds = goldFor(view, model) + (old ? resaleOf(old) : 0);
  const wares = EQUIPMENT.filter(
    (item) => item.kind === slot && canUse(hero.class, item) && !item.special && !item.id.startsWith('crude'),
  );
  const [item] = wares
    .filter((each) => quality(each) > quality(old) && each.cost <= funds)
    .sort((a, b) => quality(b) - quality(a) || a.cost - b.cost);
  if (!item) return undefined;
  if (old) return { type: 'sell', figure: model.id, item: old.id };
  return purchaseFault(view, model, item.id) ? undefined : { type: 'buy', figure: model.id, item: item.id };
}

export function wishFor(view: CavernView, models: readonly Model[]): ModelAction | undefined {
  const heroes = models.filter(({ sheet }) => sheet.hero);
  const healing = (hero: Model): number => hero.sheet.gear.filter((id) => itemOf(id).use?.heals).length;
  const potions = (most: number, item: string): ModelAction[] =>
    heroes.filter((hero) => healing(hero) < most).map(({ id }) => ({ type: 'buy', figure: id, item }));
  const unarmed = heroes.flatMap((hero) =>
    numbersOf(hero.sheet).melee.length === 1 ? (upgrade(view, hero, 'melee') ?? []) : [],
  );
  const bowless = heroes.flatMap((hero) =>
    numbersOf(hero.sheet).ranged.length === 0 ? (upgrade(view, hero, 'ranged') ?? []) : [],
  );
  const wishes: ModelAction[] = [
    ...heroes.map(({ id }) => ({ type: 'advance' as const, figure: id })),
    ...unarmed,
    ...bowless,
    ...potions(1, 'healing-potion'),
    ...SLOTS.flatMap((slot) =>
      heroes
        .toSorted((a, b) => numbersOf(a.sheet).armour - numbersOf(b.sheet).armour)
        .flatMap((hero) => upgrade(view, hero, slot) ?? []),
    ),
    ...potions(2, 'strong-healing-potion'),
    ...heroes.flatMap((hero) => {
      const points = POINTS_PER_ADVANCE - tallyOf(view, hero).points;
      return points > 0 && points * GOLD_PER_POINT + 200 <= goldFor(view, hero)
        ? { type: 'train' as const, figure: hero.id, points }
        : [];
    }),
  ];
  return wishes.find((action) => !refusal(view, action));
}

export function shop(view: CavernView): CavernAction {
  return wishFor(view, view.models) ?? { type: 'set-out' };
}
