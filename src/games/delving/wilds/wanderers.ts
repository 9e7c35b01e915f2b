/** "Wilderness Encounters". */
import { type Approach, meet } from '../encounter/meeting.ts';
import { chance, heroesOf, secretDie } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { levelOf, REFEREE } from '../model/creature.ts';
import { type Band, rollBand } from '../monsters/bands.ts';
import { findSpecies } from '../monsters/bestiary.ts';
import type { DelvingState, Game } from '../state.ts';
import { wayOf } from './hooks.ts';
import { landHere, wildsOf } from './lands.ts';

const HIGHEST_STRANGERS = 4;

/** Out of doors there is no dungeon level to set non-player characters' levels, so the heroes' own stand for it. */
export function outdoorDepth(state: DelvingState): number {
  return Math.min(HIGHEST_STRANGERS, Math.max(1, ...heroesOf(state).map(levelOf)));
}

export function confront(game: Game, band: Band, approach: Approach = {}): void {
  halt(game.state);
  // Animals are never surprised from upwind, which is where the party is half the time.
  const scented = findSpecies(band.monster)?.types.includes('animal') && secretDie(game, 'for the wind') <= 3;
  const aware = [...(approach.aware ?? []), ...(scented ? [REFEREE] : [])];
  meet(game, { ...band, depth: outdoorDepth(game.state) }, { ...approach, aware });
}

/** Throws on an encounter table, given as entries that `rollBand` reads. */
export function throwForBand(game: Game, table: readonly string[]): Band {
  const { total } = game.play.dice.roll(1, table.length, { why: 'for the encounter table', secret: true });
  return rollBand(chance(game), table[total - 1] ?? '', { depth: outdoorDepth(game.state) });
}

export function wander(game: Game, table: readonly string[], approach: Approach = {}): void {
  confront(game, throwForBand(game, table), approach);
}

/** Makes up to so many of the day's checks that are still due. True if something is met. */
export function checkForEncounters(game: Game, most = Infinity): boolean {
  const { state } = game;
  const [wilds, way, land] = [wildsOf(state), wayOf(state), landHere(state)];
  for (let left = Math.min(most, way.checks(state, land) - wilds.checks); left > 0; left--) {
    wilds.checks++;
    if (secretDie(game, 'for wandering monsters') < 6) continue;
    way.encounter(game, land);
    return true;
  }
  return false;
}
