import type { Hex } from '../../../hex/index.ts';
import { learnOfArtifact } from '../domain/artifact.ts';
import { DAYS_A_MONTH } from '../domain/specialists.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { hexOf, wildsOf } from '../wilds/lands.ts';
import { strongholdAt } from './household.ts';
import type { Standing } from './state.ts';

export const GRUDGE = 360;

/** A toll, like hospitality, is good for a month. */
export function regard({ state }: Game, at: Hex, mood: Standing['mood']): void {
  state.domain.standings[at] = { mood, days: mood === 'offended' ? GRUDGE : DAYS_A_MONTH };
}

/** Hosts talk, and they know the old tales. */
export function offerHospitality(game: Game, at: Hex): void {
  const { name, resident } = strongholdAt(game.state, at);
  regard(game, at, 'guest');
  // Hailing the gate was no visit, so going in is still the thing to do.
  if (hexOf(game.state) === at) wildsOf(game.state).stayed = false;
  chronicle(game, `The party has the hospitality of ${name} for a month.`);
  if (resident.calling !== 'fighter') learnOfArtifact(game, `${resident.name} tells of`);
}
