import { tallyOf } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, PARTY } from '../model/creature.ts';
import { addCondition, effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import type { Source } from './hooks.ts';

export function isImmune(creature: Creature, to: string): boolean {
  return effectsOn(creature).some(({ hooks }) => hooks.immunities?.includes(to));
}

/** Deals damage, in a battle or out of one, and tells of it. Gives the damage taken. */
export function harm(game: Game, creature: Creature, rolled: number, source: Source): number {
  if (!isAlive(creature) || (source.element && isImmune(creature, source.element))) return 0;
  let damage = rolled;
  for (const active of effectsOn(creature)) damage = active.hooks.damageTaken?.(active, damage, source) ?? damage;
  creature.hp -= damage;
  tallyOf(game.state, creature.id).taken += damage;
  if (source.by) tallyOf(game.state, source.by.id).dealt += damage;
  game.play.tell({ type: 'harmed', who: actorOf(creature), damage });
  if (creature.hp <= 0) slay(game, creature, source);
  else for (const active of effectsOn(creature)) active.hooks.onHurt?.(game, active, damage, source);
  return damage;
}

/** Every death comes through here, so that the house rule `deathsDoor` can catch a hero. */
export function slay(game: Game, creature: Creature, source: Source): void {
  const { state, play } = game;
  creature.hp = 0;
  if (state.options.deathsDoor && creature.role === 'hero' && creature.side === PARTY) {
    addCondition(creature, { id: 'out-cold', data: { cause: source.cause } });
    return play.tell({ type: 'out-cold', who: actorOf(creature) });
  }
  creature.status = 'dead';
  creature.death = { cause: source.cause, ...(state.campaign && { minute: state.record.minute }) };
  play.tell({ type: 'slain', who: actorOf(creature), cause: source.cause });
  for (const active of effectsOn(creature)) active.hooks.onSlain?.(game, active, source);
}

/** Gives the hit points regained. The caller tells of it. */
export function heal(creature: Creature, amount: number): number {
  const regained = isAlive(creature) ? Math.min(amount, creature.maxHp - creature.hp) : 0;
  creature.hp += regained;
  if (regained > 0) creature.conditions = creature.conditions.filter(({ id }) => id !== 'out-cold');
  return regained;
}
