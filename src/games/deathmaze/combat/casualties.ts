/** 8.45 and 8.46: wounds and death. */
import type { DeathmazePlay } from '../events.ts';
import { actorOf, type Figure, isAdventurer, isAlive, woundsLeft } from '../figures.ts';
import { boxed, BOXES, closedUp, membersOf, without } from '../rows.ts';
import { type DeathmazeState, type Monster, MONSTERS, PARTY, type Rows } from '../state.ts';
import { fightOf, rearrangeFronts } from './opponents.ts';

/** 8.13 and 8.14: the three with the most wound points stand in front. */
export function monsterRows(monsters: readonly Monster[]): Rows {
  const strongest = monsters.toSorted((one, other) => other.woundPoints - one.woundPoints).slice(0, BOXES);
  const ids = (inFront: boolean): string[] =>
    monsters.filter((monster) => strongest.includes(monster) === inFront).map(({ id }) => id);
  return [boxed(ids(true)), ids(false)];
}

/** Takes a figure out of its marching order, leaving a gap unless its whole row has gone. */
export function removeFromRows(state: DeathmazeState, figure: Figure, play: DeathmazePlay): void {
  const side = isAdventurer(figure) ? PARTY : MONSTERS;
  const rows = without(side === PARTY ? state.rows : fightOf(state).rows, figure.id);
  const frontGone = membersOf(rows[0]).length === 0;
  if (side === PARTY) state.rows = closedUp(rows);
  else {
    const fight = fightOf(state);
    const behind = membersOf(rows[1]);
    fight.rows = frontGone ? monsterRows(fight.monsters.filter(({ id }) => behind.includes(id))) : rows.with(1, behind);
  }
  if (!frontGone || !state.fight || membersOf(rows[1]).length === 0) return;
  rearrangeFronts(state);
  play.tell({ type: 'closed-up', side });
}

/** A fighter who is this close to death, or closer, stops a fight that is playing itself. */
export const IN_DANGER = 2;

/** `source` is the attacker, or words for a trap. */
export function wound(
  state: DeathmazeState,
  victim: Figure,
  wounds: number,
  source: Figure | string,
  play: DeathmazePlay,
): void {
  const { dealt, taken, slainBy } = state.record;
  const suffered = Math.min(wounds, woundsLeft(victim));
  if (suffered === 0) return;
  victim.wounds += suffered;
  taken[victim.id] = (taken[victim.id] ?? 0) + suffered;
  if (typeof source !== 'string') dealt[source.id] = (dealt[source.id] ?? 0) + suffered;
  if (state.fight && isAdventurer(victim) && woundsLeft(victim) <= IN_DANGER) state.fight.fightingOn = false;
  if (isAlive(victim)) return;
  slainBy[victim.id] = typeof source === 'string' ? source : source.name;
  play.tell({ type: 'slain', figure: actorOf(victim) });
  removeFromRows(state, victim, play);
}
