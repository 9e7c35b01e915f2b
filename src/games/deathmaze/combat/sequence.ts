/** 8.1 and 8.2: joining combat, and the four phases of a round. */
import { must } from '../../../core/errors.ts';
import { sumBy } from '../../../core/lists.ts';
import { toId } from '../../../core/names.ts';
import { monsterKind } from '../charts.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, adventurerOf, isAlive, monsterOf, rollAmount } from '../figures.ts';
import { membersOf } from '../rows.ts';
import { type DeathmazeState, type Monster, type MonsterEntry, MONSTERS } from '../state.ts';
import { carryOutOrder, monsterAttacks } from './attacks.ts';
import { monsterRows } from './casualties.ts';
import { fightOf, rearrangeFronts } from './opponents.ts';
import { standingOrders } from './orders.ts';
import { canReorganize, mustStepUp, reorganizeMonsters } from './reorganization.ts';

export function createMonsters(
  state: DeathmazeState,
  entries: readonly MonsterEntry[],
  play: DeathmazePlay,
  secret = false,
): Monster[] {
  const names = entries.map(({ monster, name }) => name ?? must(monsterKind(state.charts, monster)).name);
  const met = new Map<string, number>();
  return entries.map(({ monster, woundPoints, skill, entry }, index) => {
    const kind = must(monsterKind(state.charts, monster));
    const name = must(names[index]);
    met.set(name, (met.get(name) ?? 0) + 1);
    const note = { by: MONSTERS, wants: 'high', secret } as const;
    const rolled = woundPoints ?? rollAmount(kind.woundPoints, play, { ...note, why: 'for wound points' }).total;
    const bonus =
      skill ?? (kind.skilled ? play.dice.roll(1, 6, { ...note, why: 'for sword skill' }).total : kind.bonus);
    return {
      id: `m${++state.record.monstersMet}`,
      name: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${met.get(name)}`,
      entry: entry ?? null,
      kind: toId(kind.name),
      woundPoints: Math.max(1, rolled),
      wounds: 0,
      weapons: kind.weapons,
      bonus,
    };
  });
}

export function awaitOrders(state: DeathmazeState): void {
  rearrangeFronts(state);
  fightOf(state).orders = standingOrders(state);
  state.step = 'orders';
}

export function joinCombat(
  state: DeathmazeState,
  monsters: Monster[],
  guardsTreasure: boolean,
  play: DeathmazePlay,
): void {
  const rows = monsterRows(monsters);
  state.fight = {
    monsters,
    rows,
    places: {},
    opening: true,
    orders: {},
    waiting: [],
    fightingOn: false,
    guardsTreasure,
  };
  const met = monsters.map((monster) => ({ ...actorOf(monster), woundPoints: monster.woundPoints }));
  play.tell({ type: 'met', monsters: met, wandering: state.crawl !== null && !guardsTreasure });
  awaitOrders(state);
}

export function beginRound(state: DeathmazeState, play: DeathmazePlay): void {
  const fight = fightOf(state);
  fight.opening = false;
  fight.waiting = state.rows.flatMap(membersOf).filter((id) => fight.orders[id]?.type !== 'wait');
  state.step = 'party-combat';
  play.tell({ type: 'round', turn: state.record.turn });
}

/** One attack of a Combat Phase, or the move to the next phase when nobody is left to act. */
export function nextAttack(state: DeathmazeState, play: DeathmazePlay): void {
  const fight = fightOf(state);
  const [id, ...rest] = fight.waiting;
  fight.waiting = rest;
  if (state.step === 'party-combat') {
    if (id) return carryOutOrder(state, adventurerOf(state, id), play);
    fight.orders = {};
    fight.waiting = fight.rows.flatMap(membersOf);
    state.step = 'monster-combat';
  } else if (id) {
    monsterAttacks(state, monsterOf(state, id), play);
  } else {
    if (mustStepUp(state)) fight.fightingOn = false;
    state.step = canReorganize(state) && !fight.fightingOn ? 'party-reorganization' : 'monster-reorganization';
  }
}

export function endRound(state: DeathmazeState, play: DeathmazePlay): void {
  reorganizeMonsters(state, play);
  awaitOrders(state);
}

/** 8.6 and 8.47 */
export function winFight(state: DeathmazeState, play: DeathmazePlay): void {
  const survivors = state.party.filter(isAlive);
  const woundPoints = sumBy(fightOf(state).monsters, (monster) => monster.woundPoints);
  const each = Math.floor((woundPoints * 6) / survivors.length);
  for (const adventurer of survivors) {
    adventurer.experience += each;
    adventurer.earned += each;
    adventurer.arms = adventurer.arms.map(({ weapon, bonus }) => ({ weapon, bonus }));
  }
  play.tell({ type: 'won', woundPoints, survivors: survivors.length, each });
}
