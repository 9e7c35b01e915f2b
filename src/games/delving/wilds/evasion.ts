/** "Evasion and Pursuit". */
import { sumOf } from '../../../core/modifiers.ts';
import { speedOf } from '../characters/gear.ts';
import type { Chase } from '../encounter/events.ts';
import { activeFoes, encounterOf } from '../encounter/meeting.ts';
import { livingOf, secretDie } from '../engine/game.ts';
import { PARTY, REFEREE } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import type { DelvingState, Game } from '../state.ts';
import { scatter, seemingHere } from './bearings.ts';
import { daylightLeft, waitForDusk } from './day.ts';
import { wayOf } from './hooks.ts';
import { ON_LAND, wildsOf } from './lands.ts';
import type { Evasion } from './state.ts';
import { isRain } from './weather.ts';

/** +1 if the party is at least twice as fast as its pursuers, and −1 if they are twice as fast as it. */
function edgeInSpeed(state: DelvingState): number {
  const fastest = Math.max(
    0,
    ...activeFoes(state)
      .filter(canAct)
      .map((foe) => speedOf(foe)),
  );
  const { inches, theirs = fastest } = wayOf(state).flight(state, seemingHere(state));
  return Number(inches >= 2 * theirs) - Number(theirs >= 2 * inches);
}

export const outpaces = (state: DelvingState): boolean => wildsOf(state).way === ON_LAND && edgeInSpeed(state) > 0;

export function evasionOf(state: DelvingState): Evasion {
  const { surprised, moves } = encounterOf(state);
  const evaders = livingOf(state).filter(({ role }) => role !== 'animal').length;
  const pursuers = activeFoes(state).length;
  const isDim = daylightLeft(state.record.minute) === 0 || isRain(wildsOf(state).weather);
  const speed = edgeInSpeed(state);
  const modifiers = [
    { label: 'They are surprised', value: Number(surprised.includes(REFEREE) && !moves) },
    { label: 'Low visibility', value: Number(isDim || wayOf(state).flight(state, seemingHere(state)).hidden) },
    { label: speed > 0 ? 'Twice their speed' : 'Half their speed', value: speed },
  ].filter(({ value }) => value !== 0);
  if (surprised.includes(PARTY) && !moves) return { needed: 7, modifiers };
  if (wayOf(state).flight(state, seemingHere(state)).outOfReach) return { needed: 1, modifiers: [] };
  return { needed: 5 - Number(2 * evaders <= pursuers) - Number(4 * evaders <= pursuers), modifiers };
}

/** Even a surprised party has a chance, if it is fast or hard to see. */
export function mayEvade(state: DelvingState): boolean {
  const { needed, modifiers } = evasionOf(state);
  return needed - sumOf(modifiers) <= 6;
}

/** Hostile monsters give chase on 4-6, and others on 6. */
export function givesChase(game: Game): boolean {
  const { state } = game;
  const { reaction, moves, surprised } = encounterOf(state);
  if (wayOf(state).flight(state, seemingHere(state)).outOfReach && !surprised.includes(PARTY)) return false;
  return !!moves || secretDie(game, 'to give chase') >= (reaction === 'hostile' ? 4 : 6);
}

/** One round of a pursuit. */
export function evade(game: Game): Chase {
  const { state, play } = game;
  const encounter = encounterOf(state);
  const { needed, modifiers } = evasionOf(state);
  const { total } = play.dice.roll(1, 6, { why: 'to evade', by: PARTY, wants: 'high' });
  const evaded = total + sumOf(modifiers) >= needed;
  play.tell({ type: 'evasion-thrown', face: total, needed, modifiers, evaded });
  encounter.moves ??= 0;
  if (!evaded) return 'caught';
  Object.assign(encounter, { moves: encounter.moves + 1, surprised: [] });
  return secretDie(game, 'to keep up the chase') - edgeInSpeed(state) >= 4 ? 'chased' : 'outrun';
}

/** A chase ends 1-6 hexes away. The party rests for what is left of the day, and is lost. */
export function endPursuit(game: Game): void {
  const { state, play } = game;
  play.tell({ type: 'pursuit-ended' });
  scatter(game, secretDie(game, 'for the length of the chase'));
  wildsOf(state).chased = true;
  waitForDusk(game);
}
