/** What the party can do at leisure anywhere. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { inOneHand } from '../../../core/shares.ts';
import type { PartyAction } from '../actions.ts';
import { displacedBy, equip, isStuckFast, spend, stow, wieldRefusal } from '../characters/gear.ts';
import { gearOf } from '../data/equipment.ts';
import type { Commands } from '../engine/chapter.ts';
import { command, idSchema } from '../engine/define.ts';
import { type Company, creatureOf, discharge, findCreature, heroesOf, livingOf, placeRules } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, PARTY } from '../model/creature.ts';
import { emptyHoard, type Item } from '../model/item.ts';
import { askReferee, chronicle } from '../referee/oracle.ts';
import { LIKELIHOODS } from '../scenes.ts';
import { itemName, seenItem } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import { amount, spareOf, stackName } from './haul.ts';

export const nameSchema = z.string().trim().min(1).max(80);
const textSchema = z.string().trim().min(1).max(2000);
export const NOT_A_MEMBER = 'Nobody like that is in the party.';

export function memberOf(company: Company, id: string): Creature | undefined {
  const creature = findCreature(company, id);
  return creature?.side === PARTY ? creature : undefined;
}

interface Held {
  readonly figure: string;
  readonly item: string;
}

export function heldItem(company: Company, { figure, item }: Held): Item | undefined {
  return memberOf(company, figure)?.items.find(({ id }) => id === item);
}

/** Why it cannot be given, dropped or sold, if it cannot. */
export function partingRefusal(company: Company, held: Held): string | undefined {
  const item = heldItem(company, held);
  if (!item) return 'Nobody has that item.';
  return isStuckFast(item) ? `${itemName(item)} will not be parted from.` : undefined;
}

export function loadRefusal(creature: Creature, pounds: number): string | undefined {
  const spare = spareOf(creature);
  return pounds > spare
    ? `That weighs ${amount(pounds)} lb, and ${creature.name} can carry only ${amount(spare)} lb more.`
    : undefined;
}

const WORN = (item: Item): boolean =>
  !['supply', 'ammunition'].includes(gearOf(item.gear)?.sort ?? '') &&
  !['potion', 'scroll', 'map', 'book', 'spell-book'].includes(item.gear);
const firstItems = (company: Company): Held[] =>
  heroesOf(company).flatMap(({ id, items }) => items.slice(-1).map((item) => ({ figure: id, item: item.id })));

const ADVENTURING = ['leisure', 'encounter', 'battle', 'pursuit', 'captives'] as const;

function outsiderRefusal({ campaign, question }: DelvingView): string | undefined {
  const isParty = question?.kind !== 'battle' || question.side === PARTY;
  return campaign && isParty ? undefined : 'Only the party of a campaign has a journal and an oracle.';
}

export const partyCommands: Commands<PartyAction> = {
  reorder: command(
    'reorder',
    { order: z.array(idSchema).max(1000) },
    {
      during: ['leisure'],
      undoable: true,
      offers: ({ party }) => (party.order.length > 1 ? [{ type: 'reorder', order: party.order.toReversed() }] : []),
      refusal: ({ party }, { order }) =>
        order.length === party.order.length && party.order.every((id) => order.includes(id))
          ? undefined
          : 'The marching order must name everyone once.',
      apply: ({ state }, { order }) => void (state.party.order = [...order]),
    },
  ),
  routine: command(
    'routine',
    { listen: z.boolean(), search: z.boolean() },
    {
      during: ['leisure'],
      undoable: true,
      offers: ({ party }) => [{ type: 'routine', listen: true, search: !party.routine.search }],
      apply: ({ state }, { listen, search }) => void (state.party.routine = { listen, search }),
    },
  ),
  equip: command(
    'equip',
    { figure: idSchema, item: idSchema, on: z.boolean() },
    {
      during: ['leisure'],
      offers: (view) =>
        heroesOf(view).flatMap(({ id, items }) =>
          items
            .filter((item) => !item.inUse && WORN(item))
            .map((item) => ({ type: 'equip', figure: id, item: item.id, on: true })),
        ),
      refusal(view, action) {
        const item = heldItem(view, action);
        if (!item || !action.on) return partingRefusal(view, action);
        const creature = creatureOf(view, action.figure);
        if (!isAlive(creature)) return `${creature.name} is past using anything.`;
        if (!WORN(item)) return `${itemName(item)} is not something to wear or wield.`;
        const stuck = displacedBy(creature, item).find(isStuckFast);
        return stuck ? `${itemName(stuck)} will not be put away.` : wieldRefusal(creature, item.gear);
      },
      apply(game, action) {
        const item = must(heldItem(game.state, action));
        if (action.on) equip(game, creatureOf(game.state, action.figure), item);
        else if (!isStuckFast(item)) delete item.inUse;
      },
    },
  ),
  give: command(
    'give',
    { figure: idSchema, item: idSchema, to: idSchema },
    {
      during: ['leisure'],
      offers: (view) =>
        firstItems(view)
          .slice(0, 1)
          .map((held) => ({ type: 'give', ...held, to: livingOf(view).at(-1)?.id ?? '' })),
      refusal(view, action) {
        const [item, to] = [heldItem(view, action), memberOf(view, action.to)];
        if (!to || !isAlive(to) || action.to === action.figure)
          return 'Choose somebody else, who is alive, to take it.';
        return partingRefusal(view, action) ?? (item && loadRefusal(to, item.weight * item.count));
      },
      apply(game, action) {
        const { state, play } = game;
        const [from, to, item] = [
          creatureOf(state, action.figure),
          creatureOf(state, action.to),
          must(heldItem(state, action)),
        ];
        if (isStuckFast(item)) return;
        play.tell({ type: 'gear-handed', who: actorOf(from), to: actorOf(to), what: stackName(seenItem(item)) });
        from.items = from.items.filter((other) => other !== item);
        // A gift of arms or magic binds a follower closer, and taking it back undoes that.
        const prized = item.nature !== undefined || ['weapon', 'armor'].includes(gearOf(item.gear)?.sort ?? '');
        if (prized && to.service?.loyalty !== undefined) to.service.loyalty++;
        if (prized && from.service?.loyalty !== undefined) from.service.loyalty--;
        stow(game, to, item);
      },
    },
  ),
  drop: command(
    'drop',
    { figure: idSchema, item: idSchema },
    {
      during: ['leisure'],
      offers: (view) =>
        firstItems(view)
          .slice(0, 1)
          .map((held) => ({ type: 'drop', ...held })),
      refusal: partingRefusal,
      apply(game, action) {
        const { state, play } = game;
        const [from, item] = [creatureOf(state, action.figure), must(heldItem(state, action))];
        if (isStuckFast(item)) return;
        play.tell({ type: 'gear-dropped', who: actorOf(from), what: stackName(seenItem(item)) });
        placeRules(state).leave?.(game, state.place, {
          ...emptyHoard(),
          items: [{ ...item, id: '', inUse: undefined }],
        });
        spend(from, item, item.count);
      },
    },
  ),
  rename: command(
    'rename',
    { figure: idSchema, name: nameSchema },
    {
      during: ['leisure'],
      undoable: true,
      offers: () => [],
      refusal: (view, { figure }) => (memberOf(view, figure) ? undefined : NOT_A_MEMBER),
      apply: ({ state }, { figure, name }) => void (creatureOf(state, figure).name = name),
    },
  ),
  dismiss: command(
    'dismiss',
    { member: idSchema, figure: idSchema.optional() },
    {
      during: ['leisure'],
      offers: (view) =>
        livingOf(view)
          .filter(({ role }) => role !== 'hero')
          .slice(0, 1)
          .map(({ id }) => ({ type: 'dismiss', member: id })),
      refusal(view, { member, figure }) {
        const [creature, { shares }] = [memberOf(view, member), view.party];
        if (!creature) return NOT_A_MEMBER;
        if (shares && !inOneHand(shares, member, figure)) return `${creature.name} is another player’s.`;
        return creature.role === 'hero' && !placeRules(view).haven ? 'A hero can retire only in town.' : undefined;
      },
      apply({ state, play }, { member }) {
        play.tell({ type: 'left-party', who: actorOf(creatureOf(state, member)), why: 'dismissed' });
        discharge(state, member);
      },
    },
  ),
  write: command(
    'write',
    { text: textSchema },
    {
      during: ADVENTURING,
      undoable: true,
      offers: () => [],
      refusal: outsiderRefusal,
      apply: (game, { text }) => chronicle(game, text, 'party'),
    },
  ),
  try: command(
    'try',
    { plan: textSchema, likelihood: z.enum(LIKELIHOODS) },
    {
      during: ADVENTURING,
      offers: () => [{ type: 'try', plan: 'Is there another way?', likelihood: 'even' }],
      refusal: outsiderRefusal,
      apply: (game, { plan, likelihood }) => askReferee(game, { question: plan, likelihood }),
    },
  ),
};
