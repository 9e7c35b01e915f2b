/** What a quest or a geas does to one who dallies: the spells of those names, as a resident casts them. */
import type { Hex } from '../../../hex/index.ts';
import { abilityOf } from '../characters/abilities.ts';
import { slay } from '../combat/harm.ts';
import { when } from '../combat/modifiers.ts';
import { type Company, membersOf } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { dayOf } from '../model/calendar.ts';
import { isAlive } from '../model/creature.ts';
import type { Bearing, Effect, Hooks } from '../model/effect.ts';
import { chronicle } from '../referee/oracle.ts';
import type { DelvingState, Game } from '../state.ts';
import { reckonedHex } from '../wilds/lands.ts';

export const QUEST = 'on-a-quest';
export const GEAS = 'under-a-geas';
/** A stand-in: the days before anyone counts as dallying. */
export const DAYS_OF_GRACE = 60;

export const isCompulsion = ({ id }: Effect): boolean => id === QUEST || id === GEAS;
export const goalOf = ({ data }: Effect): Hex => Number(data?.goal);

/** Where the party's quests lie, and the day from which each is overdue. */
export function questsOf(company: Company): { at: Hex; due: number }[] {
  return membersOf(company)
    .filter(({ status }) => status !== 'dead')
    .flatMap(({ conditions }) => conditions.filter(isCompulsion))
    .map((quest) => ({ at: goalOf(quest), due: Number(quest.data?.due) }));
}

/** Judged by where the party believes it is, or the curse would tell it that it is lost. */
function isPursued(state: DelvingState, quest: Effect): boolean {
  const goal = goalOf(quest);
  const isOnTheWay = state.wilds?.bound === goal && !state.tasks.some(({ kind }) => kind === 'encampment');
  return state.place.kind === 'wilds' && (isOnTheWay || reckonedHex(state) === goal);
}

/** The overdue days that began in the time just passed, unless the party was about the quest. */
function daysDallied({ state }: Game, quest: Effect, minutes: number): number {
  const now = state.record.minute;
  const days = dayOf(now) - Math.max(dayOf(now - minutes), Number(quest.data?.due) - 1);
  return isPursued(state, quest) ? 0 : Math.max(0, days);
}

function afflict(game: Game, { self, effect }: Bearing, minutes: number): void {
  if (isPursued(game.state, effect)) delete effect.power;
  if (effect.power || !isAlive(self) || daysDallied(game, effect, minutes) === 0) return;
  effect.power = 1;
  chronicle(game, `${self.name} has dallied over the quest, and its curse takes hold until it is resumed.`);
}

/** The first day's loss comes alone, so that no long stay can kill without warning. */
function waste(game: Game, { self, effect }: Bearing, minutes: number): void {
  const days = Math.min(daysDallied(game, effect, minutes), effect.power ? Infinity : 1);
  if (days === 0 || !isAlive(self)) return;
  const lost = game.play.dice.roll(Math.min(days, abilityOf(self, 'strength')), 6, { why: 'for the geas' }).total;
  const isFatal = lost >= abilityOf(self, 'strength');
  effect.power = (effect.power ?? 0) + lost;
  if (isFatal) return slay(game, self, { cause: 'a neglected geas' });
  chronicle(game, `${self.name} loses ${lost} strength to the geas, and will die unless the quest is resumed.`);
  if (game.state.place.kind === 'wilds') halt(game.state);
}

const cursed = ({ effect }: Bearing): ReturnType<typeof when> => when(effect.power, 'Neglected quest', -2);

export const COMPULSIONS: Readonly<Record<string, Hooks>> = {
  [QUEST]: {
    name: 'On a quest',
    summary: `After ${DAYS_OF_GRACE} days it is −2 to hit and to save, unless the party is making for its goal.`,
    flags: ['compulsion'],
    toHit: cursed,
    saveBonus: cursed,
    onTime: afflict,
  },
  [GEAS]: {
    name: 'Under a geas',
    summary: `After ${DAYS_OF_GRACE} days, each day that the party is not making for its goal costs 1-6 strength, until death.`,
    flags: ['compulsion'],
    ability: ({ effect }, ability, score) =>
      ability === 'strength' ? Math.max(1, score - (effect.power ?? 0)) : score,
    onTime: waste,
  },
};
