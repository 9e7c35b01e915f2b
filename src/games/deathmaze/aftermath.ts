import { fightOf } from './combat/opponents.ts';
import { winFight } from './combat/sequence.ts';
import { findTreasure, gatherFromTheDead } from './crawl/treasure.ts';
import type { DeathmazePlay } from './events.ts';
import { isAlive } from './figures.ts';
import { type DeathmazeState, MONSTERS, PARTY } from './state.ts';

function afterVictory(state: DeathmazeState, play: DeathmazePlay): void {
  const { crawl } = state;
  const { guardsTreasure } = fightOf(state);
  winFight(state, play);
  if (!crawl) {
    state.outcome = { kind: 'outcome', winner: PARTY, reason: 'Every monster is dead.' };
    return;
  }
  state.fight = null;
  crawl.route = [];
  play.tell({ type: 'resumed' });
  gatherFromTheDead(state);
  if (guardsTreasure) findTreasure(state, crawl, play);
  state.step = crawl.find ? 'claim' : 'explore';
}

/** 8.11: a fight ends when one side is dead, and only then. Call this after anything that can kill. */
export function settle(state: DeathmazeState, play: DeathmazePlay): void {
  if (!state.party.some(isAlive))
    state.outcome = { kind: 'outcome', winner: MONSTERS, reason: 'The whole party is dead.' };
  else if (state.fight && !state.fight.monsters.some(isAlive)) afterVictory(state, play);
}
