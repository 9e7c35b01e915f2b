/** How a campaign is won, lost and carried on. */
import { listed } from '../../../core/words.ts';
import { comeRound } from '../encounter/spoils.ts';
import { discharge, foesOf, heroesOf, livingOf, membersOf, placeRules } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { dayOf, HOUR, untilMorning } from '../model/calendar.ts';
import { levelOf, PARTY, REFEREE } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { noValuables } from '../model/item.ts';
import { amount } from '../party/haul.ts';
import type { Goal } from '../setup/setup.ts';
import { homeTown } from '../setup/start.ts';
import type { DelvingState, Game } from '../state.ts';
import { layToRest } from '../town/burial.ts';
import type { DelvingView } from '../view.ts';
import { chronicle } from './oracle.ts';

type Standing = Pick<DelvingView, 'record' | 'creatures' | 'party' | 'domain'>;

/** Each part of a goal in words, and whether it has been met. */
export function goalParts(goal: Goal, standing: Standing): { text: string; met: boolean }[] {
  const { record } = standing;
  const part = (
    wanted: number | undefined,
    reached: number,
    text: (figure: string) => string,
  ): { text: string; met: boolean }[] =>
    wanted === undefined ? [] : [{ text: text(amount(wanted)), met: reached >= wanted }];
  return [
    ...part(goal.reach, record.deepest, (level) => `reach level ${level} of the dungeon`),
    ...part(
      goal.slay === undefined ? undefined : 1,
      record.slain[goal.slay ?? ''] ?? 0,
      () => `overcome any ${goal.slay?.replaceAll('-', ' ')}`,
    ),
    ...part(goal.gold, record.goldRecovered, (gold) => `bring home ${gold} gp`),
    ...part(goal.taxes, standing.domain.taxed, (gold) => `collect ${gold} gp in taxes`),
    ...part(goal.days, dayOf(record.minute) - 1, (days) => `survive ${days} days`),
    ...part(goal.expeditions, record.homecomings, (count) =>
      count === '1' ? 'come home' : `come home ${count} times`,
    ),
    ...part(goal.level, Math.max(0, ...heroesOf(standing).map(levelOf)), (level) => `raise a hero to level ${level}`),
  ];
}

function judge(state: DelvingState, goal: Goal): void {
  const parts = goalParts(goal, state);
  const grade =
    goal.taxes === undefined
      ? `${amount(state.record.goldRecovered)} gp recovered`
      : `${amount(state.domain.taxed)} gp in taxes by day ${dayOf(state.record.minute)}`;
  const task = listed(parts.map(({ text }) => text));
  if (parts.every(({ met }) => met) && heroesOf(state).length > 0) {
    state.outcome = {
      kind: 'outcome',
      winner: PARTY,
      reason: `The party set out to ${task}, and has done it.`,
      grade,
      canCarryOn: true,
    };
  } else if (state.record.homecomings >= (goal.within ?? Infinity)) {
    state.outcome = {
      kind: 'outcome',
      winner: null,
      reason: `The party came home alive, but failed to ${task}.`,
      grade,
      canCarryOn: true,
    };
  }
}

/** The dungeon keeps the party and all that it carried. The purse at home goes to the heirs. */
function wipeOut(game: Game): void {
  const { state, play } = game;
  for (const { id } of foesOf(state)) discharge(state, id);
  layToRest(game, membersOf(state), false);
  chronicle(game, 'The party does not come back.');
  Object.assign(state, { tasks: [], encounter: undefined, battle: undefined, place: homeTown(state) });
  Object.assign(state.party, {
    haul: noValuables(),
    unbankedXp: 0,
    flame: undefined,
    hunger: 0,
    restOwed: 0,
    sinceRest: 0,
  });
  // A lord's grudge or welcome was for those who are gone.
  state.domain.standings = {};
  state.record.wipeOuts++;
  state.record.minute += untilMorning(state.record.minute);
  state.town.paidUntil = state.record.minute;
  play.tell({ type: 'in-town', town: homeTown(state).name, minute: state.record.minute });
  state.outcome = {
    kind: 'outcome',
    winner: REFEREE,
    reason: 'The party is lost. Its heirs may take up the work.',
    canCarryOn: true,
  };
}

const HOURS_HELPLESS = 24;

export function reviewCampaign(game: Game): void {
  const { state } = game;
  const { campaign } = state;
  if (!campaign || state.outcome || state.encounter || state.battle) return;
  const { haven } = placeRules(state);
  if (haven || livingOf(state).some(canAct)) comeRound(game);
  for (
    let hour = 0;
    !haven && hour < HOURS_HELPLESS && heroesOf(state).length > 0 && !livingOf(state).some(canAct);
    hour++
  )
    passTime(game, HOUR);
  if (!haven && (heroesOf(state).length === 0 || !livingOf(state).some(canAct))) return wipeOut(game);
  const { goal } = campaign;
  if (goal && state.tasks.length === 0 && (haven || (goal.days !== undefined && Object.keys(goal).length === 1)))
    judge(state, goal);
}

/** A goal that has been met or missed is set aside. After a wipe-out it stands, for the heirs. */
export function carryOn(state: DelvingState): void {
  if (state.campaign && state.outcome?.winner !== REFEREE) state.campaign = { ...state.campaign, goal: undefined };
  delete state.outcome;
}
