/** What alchemists, armorers, smiths and trainers can be set to do. */
import { must } from '../../../core/errors.ts';
import { withArticle } from '../../../core/words.ts';
import { stow } from '../characters/gear.ts';
import { gearOf, plainItem } from '../data/equipment.ts';
import { command, idSchema } from '../engine/define.ts';
import { chance, creatureOf, discharge, enlist, heroesOf, livingOf } from '../engine/game.ts';
import { actorOf, type Creature, levelOf, PARTY } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { makeMonster } from '../monsters/bands.ts';
import { stackName } from '../party/haul.ts';
import { bearerFor } from '../party/loot.ts';
import { MOST_IN_A_PARTY, spokesmanOf, swearIn } from '../town/help.ts';
import { costRefusal } from '../town/purse.ts';
import { MAGIC_ITEMS } from '../treasure/data/items.ts';
import type { MagicItem } from '../treasure/data/record.ts';
import type { DelvingView } from '../view.ts';
import { enchantingTerms, isPotion, potionLevel, researchTerms, type Terms } from './data/enchantments.ts';
import { type Trade, TRADES, type Ware, WARES } from './data/specialists.ts';
import { handsNeeded } from './garrison.ts';
import { UNDER_A_ROOF } from './ledger.ts';
import { employed } from './specialists.ts';
import type { Domain, Specialist } from './state.ts';
import { beginWork, busyRefusal } from './works.ts';

const MOST_IN_TRAINING = 6;
const TRAINING_DAYS_A_HIT_DIE = 10;
/** The tables give poison no worth. */
const POISON_WORTH = 500;

export const POTIONS: readonly MagicItem[] = [...MAGIC_ITEMS.values()]
  .filter((item) => isPotion(item) && item.id !== 'potion-of-deception')
  .map((item) => (item.baneful ? { ...item, worth: POISON_WORTH } : item));

const potionOf = (id: string): MagicItem | undefined => POTIONS.find((potion) => potion.id === id);

export const brewingTerms = (potion: MagicItem): Terms => ({ ...enchantingTerms(potion), gold: potion.worth / 2 });

export function formulaTerms(potion: MagicItem): Terms {
  const { gold, days } = researchTerms(potionLevel(potion));
  return { gold: 2 * gold, days };
}

/** There is a proven formula, or a sample in a pack or the store. */
export function canBrew(view: DelvingView, id: string): boolean {
  const held = [...livingOf(view).flatMap(({ items }) => items), ...view.domain.store];
  return view.domain.formulas.includes(id) || held.some(({ known, nature }) => known && nature?.id === id);
}

/** Those of a trade who have no work in hand, less those that the garrisons need. */
function idleHands(domain: Domain, trade: Trade): number {
  const free = employed(domain, trade).filter(({ id }) => !domain.works.some(({ by }) => by === id));
  return free.length - handsNeeded(domain, trade);
}

/** Two idle smiths double an armorer's output, and six triple it. */
export function outputOf(domain: Domain, { trade, count }: Ware): number {
  const smiths = trade === 'armorer' ? idleHands(domain, 'smith') : 0;
  return count * (1 + Number(smiths >= 2) + Number(smiths >= 6));
}

export const isTrainable = ({ role, types }: Creature): boolean =>
  role === 'thrall' && (types.includes('animal') || types.includes('beast'));

function craftsman({ domain }: Pick<DelvingView, 'domain'>, id: string, trade: Trade): Specialist | undefined {
  return employed(domain, trade).find((each) => each.id === id);
}

const needs = (trade: Trade): string =>
  `That is work for ${withArticle(TRADES[trade].name.toLowerCase())} in the party’s pay.`;

function alchemyRefusal(
  view: DelvingView,
  id: string,
  item: string,
  terms: (potion: MagicItem) => Terms,
): string | undefined {
  const potion = potionOf(item);
  if (!craftsman(view, id, 'alchemist')) return needs('alchemist');
  return potion ? (busyRefusal(view, id) ?? costRefusal(view, terms(potion).gold)) : 'There is no such potion.';
}

/** Missiles are taken by the score, and anything else singly. */
const portionOf = (item: Item): Item =>
  gearOf(item.gear)?.sort === 'ammunition' ? { ...item, count: Math.min(item.count, 20) } : { ...item, count: 1 };

const ORDER = { specialist: idSchema, item: idSchema };

export const craftCommands = {
  brew: command('brew', ORDER, {
    during: UNDER_A_ROOF,
    undoable: true,
    offers: (view) =>
      employed(view.domain, 'alchemist').flatMap(({ id }) =>
        POTIONS.map((potion) => ({ type: 'brew', specialist: id, item: potion.id })),
      ),
    refusal: (view, { specialist, item }) =>
      alchemyRefusal(view, specialist, item, brewingTerms) ??
      (canBrew(view, item) ? undefined : 'An alchemist needs a sample or a formula.'),
    apply(game, { specialist, item }) {
      const potion = must(potionOf(item));
      beginWork(game, specialist, withArticle(potion.name), brewingTerms(potion), { kind: 'item', item });
    },
  }),
  'research-potion': command('research-potion', ORDER, {
    during: UNDER_A_ROOF,
    undoable: true,
    offers: ({ domain }) =>
      employed(domain, 'alchemist').map(({ id }) => ({
        type: 'research-potion',
        specialist: id,
        item: 'potion-of-curing',
      })),
    refusal: (view, { specialist, item }) =>
      view.domain.formulas.includes(item)
        ? 'That formula is proven already.'
        : alchemyRefusal(view, specialist, item, formulaTerms),
    apply(game, { specialist, item }) {
      const potion = must(potionOf(item));
      beginWork(game, specialist, `the formula for ${withArticle(potion.name)}`, formulaTerms(potion), {
        kind: 'formula',
        item,
      });
    },
  }),
  fashion: command(
    'fashion',
    { specialist: idSchema, gear: idSchema },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: ({ domain }) =>
        WARES.flatMap(({ trade, gear }) =>
          employed(domain, trade)
            .slice(0, 1)
            .map(({ id }) => ({ type: 'fashion', specialist: id, gear })),
        ),
      refusal(view, { specialist, gear }) {
        const trade = WARES.find((ware) => ware.gear === gear)?.trade;
        if (!trade) return 'No armorer or smith makes that.';
        if (!craftsman(view, specialist, trade)) return needs(trade);
        return (
          busyRefusal(view, specialist) ??
          (idleHands(view.domain, trade) > 0 ? undefined : `The garrison keeps every ${trade} busy.`)
        );
      },
      apply(game, { specialist, gear }) {
        const ware = must(WARES.find((each) => each.gear === gear));
        const count = outputOf(game.state.domain, ware);
        const what = stackName(plainItem(gear, count)).toLowerCase();
        beginWork(game, specialist, what, { gold: 0, days: ware.days }, { kind: 'gear', gear, count });
      },
    },
  ),
  train: command(
    'train',
    { specialist: idSchema, beast: idSchema },
    {
      during: ['leisure'],
      offers: (view) =>
        employed(view.domain, 'animal-trainer').flatMap(({ id }) =>
          livingOf(view)
            .filter(isTrainable)
            .map((beast) => ({ type: 'train', specialist: id, beast: beast.id })),
        ),
      refusal(view, action) {
        const trainer = craftsman(view, action.specialist, 'animal-trainer');
        const beast = livingOf(view).find(({ id }) => id === action.beast);
        if (!trainer) return needs('animal-trainer');
        if (!beast || !isTrainable(beast)) return 'Only a captive or charmed beast can be trained.';
        if ((trainer.beast ?? beast.kind) !== beast.kind) return `${trainer.name} trains only one kind of creature.`;
        const full = view.domain.works.filter(({ by }) => by === trainer.id).length >= MOST_IN_TRAINING;
        return full ? `${trainer.name} has six in training already.` : undefined;
      },
      apply(game, action) {
        const { state } = game;
        const captive = creatureOf(state, action.beast);
        const beast = { kind: captive.kind, name: captive.name, hp: captive.maxHp };
        must(craftsman(state, action.specialist, 'animal-trainer')).beast = beast.kind;
        discharge(state, captive.id);
        const terms = { gold: 0, days: TRAINING_DAYS_A_HIT_DIE * levelOf(captive) };
        beginWork(game, action.specialist, `the taming of ${beast.name}`, terms, { kind: 'beast', beast });
      },
    },
  ),
  collect: command(
    'collect',
    { item: idSchema.optional() },
    {
      during: UNDER_A_ROOF,
      offers: ({ domain }) => [
        { type: 'collect' },
        ...domain.store.map(({ id }) => ({ type: 'collect' as const, item: id })),
      ],
      refusal(view, action) {
        const { store, pens } = view.domain;
        if (heroesOf(view).length === 0) return 'Roll a hero first.';
        if (action.item === undefined) {
          if (pens.length === 0) return 'No tamed beast is waiting.';
          return view.party.order.length >= MOST_IN_A_PARTY
            ? `A party can number ${MOST_IN_A_PARTY} at most.`
            : undefined;
        }
        const item = store.find(({ id }) => id === action.item);
        if (!item) return 'The store has nothing like that.';
        return bearerFor(view, portionOf(item)) ? undefined : 'Nobody has the strength to carry that.';
      },
      apply(game, action) {
        const { state, play } = game;
        const { domain } = state;
        const item = domain.store.find(({ id }) => id === action.item);
        if (!item) {
          const { kind, name, hp } = must(domain.pens.shift());
          const beast = enlist(state, { ...makeMonster(chance(game), kind, hp), name, role: 'animal' }, PARTY);
          return swearIn(game, beast, must(spokesmanOf(state)), 'uncertain');
        }
        const portion = portionOf(item);
        const bearer = must(bearerFor(state, portion));
        stow(game, bearer, portion);
        item.count -= portion.count;
        domain.store = domain.store.filter(({ count }) => count > 0);
        play.tell({ type: 'collected', who: actorOf(bearer), what: stackName(portion) });
      },
    },
  ),
};
