/** The ten-minute turn, and what wanders in at the end of it. */
import { rollEntry } from '../data/encounters.ts';
import { below, levelHere } from '../dungeon/edit.ts';
import { type Approach, meet } from '../encounter/meeting.ts';
import { chance, livingOf, secretDie } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { HOUR, TURN } from '../model/calendar.ts';
import { REFEREE } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import { rollBand } from '../monsters/bands.ts';
import type { DelvingState, Game } from '../state.ts';
import { lightFeet } from './light.ts';

/** Breaks off any walk or wait: there is something new to think about. */
export function halt(state: DelvingState): void {
  state.tasks = state.tasks.filter(({ kind }) => !['walk', 'wait', 'journey', 'encampment'].includes(kind));
}

/** A light gives the party away, except when it comes through a door. */
export const givenAway = (state: DelvingState): number[] => (lightFeet(state) > 0 ? [REFEREE] : []);

/** Wanderers may be from a lair of their kind on this level, whose numbers their losses then thin. */
export function wanderIn(game: Game, entry?: string, approach: Approach = {}): void {
  const { state } = game;
  const { danger, rooms } = levelHere(state);
  const random = chance(game);
  const band = rollBand(random, entry ?? rollEntry(random, danger), { depth: danger });
  if (state.encounter) return;
  meet(game, band, { aware: givenAway(state), ...approach });
  const home = Object.values(rooms).find(
    ({ occupants }) => occupants?.band.lair && occupants.band.monster === band.monster,
  );
  if (home && random.between(1, 100) <= band.lairNearby) Object.assign(state.encounter ?? {}, { home: home.key });
}

export function checkForWanderers(game: Game): void {
  const { state } = game;
  if (state.place.kind !== 'dungeon' || state.place.warded || state.encounter) return;
  if (secretDie(game, 'for wandering monsters') === 6) wanderIn(game);
}

export function endTurn(game: Game, resting = false): void {
  const { state } = game;
  const { party } = state;
  party.sinceRest = resting ? 0 : party.sinceRest + TURN;
  if (resting) party.restOwed = Math.max(0, party.restOwed - 1);
  else if (party.sinceRest >= HOUR && !livingOf(state).every((member) => has(member, 'tireless')))
    party.restOwed = Math.max(party.restOwed, 1);
  state.turnOver = true;
  passTime(game, TURN);
  checkForWanderers(game);
}

/** Spends part of a turn. True if that ended it. */
export function takeTime(game: Game, minutes: number): boolean {
  const place = below(game.state);
  place.spent = Math.round((place.spent + minutes) * 100) / 100;
  if (place.spent < TURN) return false;
  place.spent = Math.min(TURN - 1, Math.round((place.spent - TURN) * 100) / 100);
  endTurn(game);
  return true;
}
