import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { neighbors } from '../../../hex/index.ts';
import { speedOf } from '../characters/gear.ts';
import type { Commands } from '../engine/chapter.ts';
import { command } from '../engine/define.ts';
import { beginTask, heroesOf, livingOf } from '../engine/game.ts';
import { dayOf } from '../model/calendar.ts';
import { canAct } from '../model/effect.ts';
import { costRefusal, pay } from '../town/purse.ts';
import type { DelvingView } from '../view.ts';
import { chartedHere, redraw, sketchOf, wildsIn } from './chart.ts';
import { siteRules, wayOf } from './hooks.ts';
import { goOutside } from './journey.ts';
import { landHere, wildsOf } from './lands.ts';
import { isTreasure, tellOfTheWilds } from './leads.ts';
import { planRoute } from './route.ts';
import { dig } from './sites.ts';
import type { WildsAction } from './state.ts';
import { climb, climbRefusal } from './summit.ts';
import { daysOfFood, provision, provisionsFor } from './supplies.ts';

export const USUAL_PROVISIONS = 14;
const LONGEST_CAMP = 90;
const BARKEEP_ASKS = 6;

/** Why the party cannot take to the road, by whatever way. */
export function unfitToTravel(view: DelvingView): string | undefined {
  if (!heroesOf(view).some(canAct)) return 'The party needs a hero who is fit to go.';
  const stuck = livingOf(view).find(
    (each) => canAct(each) && each.move > 0 && each.items.length > 0 && speedOf(each) === 0,
  );
  return stuck && `${stuck.name} is carrying too much to move.`;
}

function settlementRefusal(view: DelvingView): string | undefined {
  if (view.place.kind !== 'wilds') return undefined;
  const kind = chartedHere(view)?.landmark?.kind;
  return kind === 'village' || kind === 'town' ? wayOf(view).landingRefusal?.(view) : 'That takes a town or a village.';
}

export const wildsCommands: Commands<WildsAction> = {
  'leave-town': command(
    'leave-town',
    {},
    {
      during: ['town', 'stronghold'],
      offers: () => [{ type: 'leave-town' }],
      refusal: unfitToTravel,
      apply: (game) => goOutside(game),
    },
  ),
  travel: command(
    'travel',
    { to: z.int32() },
    {
      during: ['wilds'],
      offers(view) {
        const { at, bound } = wildsIn(view);
        return [...new Set([...(bound === undefined ? [] : [bound]), ...neighbors(at)])].map((to) => ({
          type: 'travel',
          to,
        }));
      },
      refusal(view, { to }) {
        const route = planRoute(view, to);
        return typeof route === 'string' ? route : undefined;
      },
      apply({ state }, { to }) {
        wildsOf(state).bound = to;
        beginTask(state, { kind: 'journey', to });
      },
    },
  ),
  visit: command(
    'visit',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'visit' }],
      refusal(view) {
        const landmark = chartedHere(view)?.landmark;
        if (!landmark) return 'There is nothing here to go into.';
        const site = siteRules(landmark.kind);
        return site ? (wayOf(view).landingRefusal?.(view) ?? site.refusal?.(view)) : 'Its gates are shut.';
      },
      apply(game) {
        const { state } = game;
        const land = landHere(state);
        redraw(state, [{ ...sketchOf(land), visited: dayOf(state.record.minute) }]);
        wildsOf(state).stayed = true;
        if (land.landmark) must(siteRules(land.landmark.kind)).visit(game, land);
      },
    },
  ),
  dig: command(
    'dig',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'dig' }],
      refusal(view) {
        const { at, leads } = wildsIn(view);
        const isMarked = leads.some((lead) => isTreasure(lead) && lead.at === at);
        return isMarked ? wayOf(view).landingRefusal?.(view) : 'The party’s map shows no treasure here.';
      },
      apply: dig,
    },
  ),
  climb: command(
    'climb',
    {},
    { during: ['wilds'], offers: () => [{ type: 'climb' }], refusal: climbRefusal, apply: climb },
  ),
  encamp: command(
    'encamp',
    { days: z.number().int().min(1).max(LONGEST_CAMP) },
    {
      during: ['wilds'],
      offers: () => [{ type: 'encamp', days: 1 }],
      apply: ({ state }, { days }) => beginTask(state, { kind: 'encampment', days }),
    },
  ),
  provision: command(
    'provision',
    { days: z.number().int().min(1).max(360) },
    {
      during: ['town', 'stronghold', 'wilds'],
      undoable: true,
      offers: () => [{ type: 'provision', days: USUAL_PROVISIONS }],
      refusal(view, { days }) {
        const refusal = settlementRefusal(view);
        if (refusal || provisionsFor(view, days, view.party.gold).length > 0) return refusal;
        if (daysOfFood(view) >= days) return `The party has food for ${days} days already.`;
        return provisionsFor(view, days, Infinity).length > 0
          ? 'The purse cannot buy a week’s rations.'
          : 'Nobody can carry more food.';
      },
      apply: (game, { days }) => provision(game, days),
    },
  ),
  'ask-the-way': command(
    'ask-the-way',
    {},
    {
      during: ['town', 'wilds'],
      offers: () => [{ type: 'ask-the-way' }],
      refusal: (view) => settlementRefusal(view) ?? costRefusal(view, BARKEEP_ASKS),
      apply(game) {
        const gold = game.play.dice.roll(1, BARKEEP_ASKS, { why: 'for the cost' }).total;
        pay(game.state, gold);
        game.play.tell({ type: 'fee-paid', what: 'news of the country', gold });
        tellOfTheWilds(game);
      },
    },
  ),
};
