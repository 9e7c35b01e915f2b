/** Engaging, paying and losing the specialists of Table 2.3. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { pickName } from '../data/names.ts';
import { command, idSchema } from '../engine/define.ts';
import { chance, heroesOf, livingOf, newId } from '../engine/game.ts';
import { DAY, MONTH, YEAR } from '../model/calendar.ts';
import { chronicle } from '../referee/oracle.ts';
import { puzzles } from '../spells/commands.ts';
import type { Game } from '../state.ts';
import { costRefusal } from '../town/purse.ts';
import { reveal, revealWholly } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import { learnOfArtifact } from './artifact.ts';
import { RARE_TRADES, type Trade, TRADE_IDS, TRADES } from './data/specialists.ts';
import { enter, UNDER_A_ROOF } from './ledger.ts';
import type { Domain, Specialist } from './state.ts';
import { abandonWorks } from './works.ts';

export const DAYS_A_MONTH = MONTH / DAY;
const MOST_SPECIALISTS = 40;

export const employed = ({ specialists }: Domain, trade: Trade): Specialist[] =>
  specialists.filter((each) => each.trade === trade);

export function letGo(game: Game, { id }: Specialist): void {
  const { domain } = game.state;
  abandonWorks(game, id);
  domain.specialists = domain.specialists.filter((each) => each.id !== id);
}

function payWage(game: Game, specialist: Specialist): void {
  enter(game, `A month’s wage for ${specialist.name}`, -TRADES[specialist.trade].wage);
  specialist.paidFor = DAYS_A_MONTH;
}

export function payOneDay(game: Game): void {
  const { state, play } = game;
  for (const specialist of state.domain.specialists) {
    if (--specialist.paidFor > 0) continue;
    if (specialist.trade === 'sage')
      learnOfArtifact(game, `After a month among the books, ${specialist.name} tells of`);
    if (TRADES[specialist.trade].wage <= state.party.gold) payWage(game, specialist);
    else {
      play.tell({ type: 'specialist-left', who: { name: specialist.name }, unpaid: true });
      letGo(game, specialist);
    }
  }
}

/** A sage in the party's pay names all that it brings home. A magic-user's writing still needs Read Magic. */
export function showSageEverything(game: Game): void {
  if (employed(game.state.domain, 'sage').length === 0) return;
  for (const holder of livingOf(game.state)) {
    for (const item of holder.items.filter(puzzles)) {
      (item.nature?.unread && item.gear !== 'map' ? reveal : revealWholly)(game, holder, item);
    }
  }
}

/** Counts one against the year's 1-6, if the trade is rare. */
function canBeFound({ state, play }: Game, trade: Trade): boolean {
  if (!RARE_TRADES.includes(trade)) return true;
  const key = `${trade} ${Math.floor(state.record.minute / YEAR)}`;
  const taken = state.domain.engaged[key] ?? 0;
  if (taken >= play.world(key).between(1, 6)) return false;
  state.domain.engaged[key] = taken + 1;
  return true;
}

function engageRefusal(view: DelvingView, trade: Trade): string | undefined {
  const heroes = heroesOf(view);
  if (heroes.length === 0) return 'Roll a hero first, to do the hiring.';
  if (view.domain.specialists.length >= MOST_SPECIALISTS) return `A party can employ ${MOST_SPECIALISTS} specialists.`;
  if (trade === 'assassin' && heroes.every(({ alignment }) => alignment === 'lawful'))
    return 'Hiring an assassin is an evil act, and every hero here is lawful.';
  return costRefusal(view, TRADES[trade].wage);
}

export const specialistCommands = {
  engage: command(
    'engage',
    { trade: z.enum(TRADE_IDS) },
    {
      during: UNDER_A_ROOF,
      offers: () => TRADE_IDS.map((trade) => ({ type: 'engage', trade })),
      refusal: (view, { trade }) => engageRefusal(view, trade),
      apply(game, { trade }) {
        const { state } = game;
        const { specialists } = state.domain;
        const title = TRADES[trade].name.toLowerCase();
        if (!canBeFound(game, trade)) return chronicle(game, `No other ${title} is to be found this year.`);
        const taken = [...livingOf(state), ...specialists].map(({ name }) => name.split(' ')[0] ?? '');
        const name = `${pickName(chance(game), 'human', taken)} the ${title}`;
        const specialist = { id: newId(state, 's'), name, trade, paidFor: 0 };
        specialists.push(specialist);
        payWage(game, specialist);
        showSageEverything(game);
      },
    },
  ),
  'pay-off': command(
    'pay-off',
    { specialist: idSchema },
    {
      during: ['leisure'],
      undoable: true,
      offers: ({ domain }) => domain.specialists.slice(0, 1).map(({ id }) => ({ type: 'pay-off', specialist: id })),
      refusal: ({ domain }, { specialist }) =>
        domain.specialists.some(({ id }) => id === specialist) ? undefined : 'Nobody like that is in the party’s pay.',
      apply(game, action) {
        const specialist = must(game.state.domain.specialists.find(({ id }) => id === action.specialist));
        game.play.tell({ type: 'specialist-left', who: { name: specialist.name }, unpaid: false });
        letGo(game, specialist);
      },
    },
  ),
};
