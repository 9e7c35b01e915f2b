import type { Roll, RollNote } from '../../core/dice/dice.ts';
import { must } from '../../core/errors.ts';
import type { Actor } from '../../core/story.ts';
import type { Amount, Weapon } from './charts.ts';
import type { DeathmazePlay } from './events.ts';
import { type Adventurer, type Arm, type Monster, MONSTERS, PARTY, type Scene } from './state.ts';

export type Figure = Adventurer | Monster;

export function isAdventurer(figure: Figure): figure is Adventurer {
  return 'arms' in figure;
}

export function woundsLeft({ woundPoints, wounds }: Figure): number {
  return Math.max(0, woundPoints - wounds);
}

export function isAlive(figure: Figure): boolean {
  return woundsLeft(figure) > 0;
}

export function actorOf(figure: Figure): Actor {
  return { id: figure.id, name: figure.name, side: isAdventurer(figure) ? PARTY : MONSTERS };
}

export function livingAdventurer(scene: Scene, id: string): Adventurer | undefined {
  return scene.party.find((adventurer) => adventurer.id === id && isAlive(adventurer));
}

export function adventurerOf(scene: Scene, id: string): Adventurer {
  return must(scene.party.find((adventurer) => adventurer.id === id));
}

export function monsterOf(scene: Scene, id: string): Monster {
  return must(scene.fight?.monsters.find((monster) => monster.id === id));
}

/** 8.47: whoever has thrown a dagger has the other weapon in hand at once. */
export function inHand({ arms }: Adventurer): Arm | undefined {
  return arms.find(({ thrown }) => !thrown);
}

export function spareArm({ arms }: Adventurer): Arm | undefined {
  return arms.filter(({ thrown }) => !thrown)[1];
}

export function isMissile(weapon: Weapon): boolean {
  return weapon === 'bow' || weapon === 'throwing-dagger';
}

export function weaponName(weapon: string): string {
  return weapon.replace('-', ' ');
}

export function armName({ weapon, bonus }: Arm): string {
  return bonus > 0 ? `+${bonus} ${weaponName(weapon)}` : weaponName(weapon);
}

export function rollAmount({ count, sides, plus }: Amount, play: DeathmazePlay, note: RollNote): Roll {
  const { total, faces } = count > 0 ? play.dice.roll(count, sides, note) : { total: 0, faces: [] };
  return { total: total + plus, faces };
}
