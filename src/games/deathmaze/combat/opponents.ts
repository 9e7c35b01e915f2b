/** 8.3: who may attack whom. Rows are listed from the monsters' right, which is the left of the book's diagrams. */
import { must } from '../../../core/errors.ts';
import { inHand, isMissile } from '../figures.ts';
import { BOXES, centered, closestTo, membersOf, whereIs } from '../rows.ts';
import type { Adventurer, Fight, Monster, Scene } from '../state.ts';

export function fightOf(scene: Scene): Fight {
  return must(scene.fight, 'a fight');
}

/** 8.53 */
export function rearrangeFronts(scene: Scene): void {
  const fight = fightOf(scene);
  fight.places = { ...centered(membersOf(scene.rows[0])), ...centered(membersOf(fight.rows[0])) };
}

/** 8.31 to 8.33 */
function facing(fight: Fight, id: string, own: readonly string[], enemies: readonly string[]): string[] {
  if (own.length === enemies.length) return [must(enemies[own.indexOf(id)])];
  return closestTo(fight.places[id] ?? 0, enemies, fight.places);
}

export function adventurerTargets(scene: Scene, adventurer: Adventurer): string[] {
  const fight = fightOf(scene);
  const [front, enemies] = [membersOf(scene.rows[0]), membersOf(fight.rows[0])];
  const { row } = whereIs(scene.rows, adventurer.id);
  const arm = inHand(adventurer);
  if (!arm) return [];
  if (row > 0) return row === 1 && isMissile(arm.weapon) ? enemies : [];
  // Example C: a lone adventurer touches all three monsters.
  if (front.length === 1 && enemies.length === BOXES) return enemies;
  return facing(fight, adventurer.id, front, enemies);
}

/** When there is more than one, a die chooses. */
export function monsterTargets(scene: Scene, monster: Monster): string[] {
  const fight = fightOf(scene);
  const [front, enemies] = [membersOf(fight.rows[0]), membersOf(scene.rows[0])];
  if (front.includes(monster.id)) return facing(fight, monster.id, front, enemies);
  return monster.weapons.includes('bow') ? enemies : [];
}
