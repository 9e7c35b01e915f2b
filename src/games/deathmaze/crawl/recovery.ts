/** What the party can do for itself between fights: heal and train. */
import type { Amount, Charts, Weapon } from '../charts.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, rollAmount, weaponName } from '../figures.ts';
import { type Adventurer, PARTY } from '../state.ts';

export function heal(adventurer: Adventurer, amount: Amount, play: DeathmazePlay): void {
  const { total, faces } = rollAmount(amount, play, { why: 'for healing', by: PARTY, wants: 'high' });
  const wounds = Math.min(adventurer.wounds, Math.max(0, total));
  adventurer.wounds -= wounds;
  play.tell({ type: 'healed', figure: actorOf(adventurer), wounds, faces });
}

type Trainee = Pick<Adventurer, 'name' | 'experience' | 'woundPoints' | 'skills' | 'advances'>;

export function trainingRefusal(
  { training }: Charts,
  trainee: Trainee,
  weapon: Weapon | undefined,
): string | undefined {
  const { name, experience, woundPoints, skills } = trainee;
  if (experience < training.cost) return `Training costs ${training.cost} experience, and ${name} has ${experience}.`;
  if (!weapon) return woundPoints < training.mostWoundPoints ? undefined : `${name} can gain no more wound points.`;
  return (skills[weapon] ?? 0) < training.mostSkill ? undefined : `${name} has mastered the ${weaponName(weapon)}.`;
}

/** Buys a point of skill with a weapon or, without one, a wound point. Returns the new number. */
export function train({ training }: Charts, trainee: Trainee, weapon: Weapon | undefined): number {
  trainee.experience -= training.cost;
  trainee.advances++;
  if (!weapon) return ++trainee.woundPoints;
  const skill = (trainee.skills[weapon] ?? 0) + 1;
  trainee.skills = { ...trainee.skills, [weapon]: skill };
  return skill;
}
