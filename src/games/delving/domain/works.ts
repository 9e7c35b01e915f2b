/** Work that takes days: a caster's goes on only under a roof, and a specialist's wherever the party is. */
import { must } from '../../../core/errors.ts';
import type { Actor } from '../../../core/story.ts';
import { capitalized } from '../../../core/words.ts';
import { stow } from '../characters/gear.ts';
import { plainItem } from '../data/equipment.ts';
import { chance, findCreature, newId, placeRules } from '../engine/game.ts';
import { actorOf, type Creature } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import { spellName } from '../spells/lists.ts';
import { listOf, spellBook } from '../spells/memory.ts';
import type { DelvingState, Game } from '../state.ts';
import { finishErrand } from '../strongholds/agents.ts';
import { MAGIC_ITEMS } from '../treasure/data/items.ts';
import { makeItem } from '../treasure/make.ts';
import type { DelvingView } from '../view.ts';
import type { Terms } from './data/enchantments.ts';
import { enter } from './ledger.ts';
import type { Fruit, Work } from './state.ts';

export type Household = Pick<DelvingView, 'creatures' | 'domain'>;

export function workerOf({ creatures, domain }: Household, id: string): Actor | undefined {
  const caster = findCreature({ creatures }, id);
  const specialist = domain.specialists.find((each) => each.id === id);
  return caster ? actorOf(caster) : specialist && { name: specialist.name };
}

export function busyRefusal(household: Household, id: string): string | undefined {
  const work = household.domain.works.find(({ by }) => by === id);
  return work && `${workerOf(household, id)?.name} is still at work on ${work.what}.`;
}

export function beginWork(game: Game, by: string, what: string, { gold, days }: Terms, fruit: Fruit): void {
  const { state, play } = game;
  state.domain.works.push({ by, what, days, left: days, fruit });
  play.tell({ type: 'work-begun', who: must(workerOf(state, by)), what, days });
  enter(game, capitalized(what), -gold);
}

export function abandonWorks({ state, play }: Game, by: string): void {
  const who = workerOf(state, by);
  for (const work of state.domain.works) {
    if (work.by === by && who) play.tell({ type: 'work-ended', who, what: work.what, done: false });
  }
  state.domain.works = state.domain.works.filter((work) => work.by !== by);
}

function scrollOf(caster: Creature, spell: string): Item {
  const devised = caster.casting?.devised?.find(({ id }) => id === spell);
  const nature = {
    id: 'scroll-1-spell',
    name: `Scroll of ${devised?.name ?? spellName(spell)}`,
    list: listOf(caster),
    spells: [spell],
    ...(devised && { devised: [devised] }),
  };
  return { id: '', gear: 'scroll', name: 'Fresh scroll', count: 1, weight: 0, known: true, nature };
}

const SCORE = 20;

function enchanted(game: Game, id: string, form?: string): Item {
  const record = must(MAGIC_ITEMS.get(id));
  const item = makeItem(chance(game), form ? { ...record, forms: [form] } : record, false);
  if (item.nature?.spells) item.nature.spells = [];
  return { ...item, known: true, count: item.count > 1 ? SCORE : 1 };
}

function putInStore(state: DelvingState, item: Item): void {
  const stack = !item.nature && state.domain.store.find(({ gear, nature }) => gear === item.gear && !nature);
  if (stack) stack.count += item.count;
  else state.domain.store.push({ ...item, id: newId(state, 'i') });
}

function bear(game: Game, { by, fruit }: Work): void {
  const { state } = game;
  const caster = findCreature(state, by);
  const list = caster && listOf(caster);
  if (fruit.kind === 'formula') state.domain.formulas.push(fruit.item);
  else if (fruit.kind === 'errand') finishErrand(game, by, fruit.at);
  else if (fruit.kind === 'beast') state.domain.pens.push(fruit.beast);
  else if (fruit.kind === 'gear') putInStore(state, plainItem(fruit.gear, fruit.count));
  else if (fruit.kind === 'item') {
    const item = enchanted(game, fruit.item, fruit.form);
    if (caster && item.weight * item.count <= 5) stow(game, caster, item);
    else putInStore(state, item);
  } else if (!caster?.casting || !list) return;
  else if (fruit.kind === 'scroll') stow(game, caster, scrollOf(caster, fruit.spell));
  else if (fruit.kind === 'book') stow(game, caster, spellBook(list, [fruit.level]));
  else caster.casting.devised = [...(caster.casting.devised ?? []), fruit.spell];
}

export function workOneDay(game: Game): void {
  const { state, play } = game;
  const { domain } = state;
  for (const work of domain.works) {
    const who = workerOf(state, work.by);
    const caster = findCreature(state, work.by);
    if (!who) work.left = 0;
    else if ((!caster || (placeRules(state).haven && canAct(caster))) && --work.left === 0) {
      play.tell({ type: 'work-ended', who, what: work.what, done: true });
      bear(game, work);
    }
  }
  domain.works = domain.works.filter(({ left }) => left > 0);
}
