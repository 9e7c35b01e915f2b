/** Settling a side's intentions for the turn. */
import { sumBy } from '../../../core/lists.ts';
import { type Creature, PARTY } from '../model/creature.ts';
import type { DelvingState } from '../state.ts';
import { battleOf, fieldOf, standingOf, turnOf } from './field.ts';
import { routineOf } from './routine.ts';
import type { Intent } from './state.ts';

/** Settles the asked side's intentions, and passes the question on. */
export function declareAll(state: DelvingState, intentOf: (creature: Creature) => Intent): void {
  const side = turnOf(state).asking.shift() ?? PARTY;
  const { intents } = battleOf(state);
  for (const creature of standingOf(state, side)) intents[creature.id] = intentOf(creature);
}

/** Those who have declared nothing follow `given`, or else their standing orders. */
export function declareRoutine(state: DelvingState, given?: Readonly<Record<string, Intent>>): void {
  const field = fieldOf(state);
  declareAll(state, (each) => field.battle.intents[each.id] ?? given?.[each.id] ?? routineOf(field, each));
}

/** The hit points of those of the party who are on their feet. */
export function vigorOf(state: DelvingState): number {
  return sumBy(standingOf(state, PARTY), ({ hp }) => hp);
}

/** A party that is fighting on is not asked, until one of it is hurt or put out of the fight. */
export function fightOn(state: DelvingState): void {
  const battle = battleOf(state);
  if (battle.fightsOnAt === undefined) return;
  if (vigorOf(state) < battle.fightsOnAt) delete battle.fightsOnAt;
  else if (turnOf(state).asking[0] === PARTY) declareRoutine(state);
}
