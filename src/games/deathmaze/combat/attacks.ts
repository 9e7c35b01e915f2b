/** 8.4: attacking. */
import { expectation } from '../../../core/dice/odds.ts';
import { must } from '../../../core/errors.ts';
import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import { type Charts, type Column, lookUp } from '../charts.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, adventurerOf, type Figure, inHand, isAdventurer, isAlive, monsterOf, spareArm } from '../figures.ts';
import { whereIs } from '../rows.ts';
import { type Adventurer, type Arm, type DeathmazeState, type Monster, MONSTERS, PARTY, type Scene } from '../state.ts';
import { wound } from './casualties.ts';
import { fightOf, monsterTargets } from './opponents.ts';

/** The column of the Combat Results Table to read, and what is added to the die. */
export interface Blow {
  readonly column: Column;
  readonly modifiers: readonly Modifier[];
}

/** 8.43 */
export function adventurerBlow({ skills }: Pick<Adventurer, 'skills'>, { weapon, bonus }: Arm): Blow {
  const modifiers = [
    { label: 'Weapon skill', value: skills[weapon] ?? 0 },
    { label: 'Magic weapon', value: bonus },
  ];
  return { column: weapon, modifiers: modifiers.filter(({ value }) => value !== 0) };
}

/** 8.44 and 8.9 */
export function monsterBlow(scene: Scene, { id, weapons, bonus }: Monster): Blow {
  const inFront = whereIs(fightOf(scene).rows, id).row === 0;
  const column = weapons.find((weapon) => (weapon === 'bow') !== inFront) ?? weapons[0] ?? 'monster';
  const label = column === 'monster' ? 'Combat bonus' : 'Weapon skill';
  return { column, modifiers: bonus === 0 ? [] : [{ label, value: bonus }] };
}

export function woundsFor(charts: Charts, { column, modifiers }: Blow, face: number): number {
  return lookUp(charts.combatResults[column], face + sumOf(modifiers));
}

export function expectedWounds(charts: Charts, blow: Blow): number {
  return expectation(1, 6, (face) => woundsFor(charts, blow, face));
}

function strike(
  state: DeathmazeState,
  attacker: Figure,
  target: Figure,
  blow: Blow,
  play: DeathmazePlay,
  choice?: number,
): void {
  const by = isAdventurer(attacker) ? PARTY : MONSTERS;
  const face = play.dice.roll(1, 6, { why: 'to attack', by, wants: 'high' }).total;
  const wounds = woundsFor(state.charts, blow, face);
  play.tell({ type: 'attacked', attacker: actorOf(attacker), target: actorOf(target), ...blow, face, choice, wounds });
  wound(state, target, wounds, attacker, play);
}

export function changeWeapons(adventurer: Adventurer, play: DeathmazePlay): void {
  const { weapon } = must(spareArm(adventurer));
  adventurer.arms = adventurer.arms.toReversed();
  play.tell({ type: 'changed', figure: actorOf(adventurer), weapon });
}

export function carryOutOrder(state: DeathmazeState, adventurer: Adventurer, play: DeathmazePlay): void {
  const order = fightOf(state).orders[adventurer.id];
  if (order?.type === 'change') changeWeapons(adventurer, play);
  if (order?.type !== 'attack') return;
  const target = monsterOf(state, order.target);
  // 8.42: targets are settled before any attack is rolled.
  if (!isAlive(target)) return play.tell({ type: 'wasted', figure: actorOf(adventurer) });
  const arm = must(inHand(adventurer));
  if (arm.weapon === 'throwing-dagger' && whereIs(state.rows, adventurer.id).row === 1) {
    adventurer.arms = adventurer.arms.with(adventurer.arms.indexOf(arm), { ...arm, thrown: true });
  }
  strike(state, adventurer, target, adventurerBlow(adventurer, arm), play);
}

/** 8.33, 8.35 and 8.51: a die shared evenly among the choices, low faces going to the first. */
export function chooseByDie<Choice>(choices: readonly Choice[], why: string, play: DeathmazePlay): [Choice, number?] {
  if (choices.length === 1) return [must(choices[0])];
  const face = play.dice.roll(1, 6, { why, by: MONSTERS }).total;
  return [must(choices[Math.floor(((face - 1) * choices.length) / 6)]), face];
}

export function monsterAttacks(state: DeathmazeState, monster: Monster, play: DeathmazePlay): void {
  const targets = monsterTargets(state, monster);
  if (targets.length === 0) return;
  const [target, choice] = chooseByDie(targets, 'for a target', play);
  strike(state, monster, adventurerOf(state, target), monsterBlow(state, monster), play, choice);
}
