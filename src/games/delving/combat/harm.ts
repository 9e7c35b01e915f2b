/** Damage, death and healing, in a battle or out of one. */
import { survivesShock } from '../characters/advancement.ts';
import { tallyOf } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, PARTY } from '../model/creature.ts';
import { addCondition, effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { tellDeed } from './deeds.ts';
import type { Source } from './hooks.ts';
import { imperilItems } from './saves.ts';

export function isImmune(creature: Creature, to: string): boolean {
  return effectsOn(creature).some(({ hooks }) => hooks.immunities?.includes(to));
}

/** What would get through of the damage rolled. It changes nothing. */
export function damageAfterDefenses(creature: Creature, rolled: number, source: Source): number {
  if (source.element && isImmune(creature, source.element)) return 0;
  const dodgesGiants = creature.kind === 'dwarf' && source.blow?.attacker.types.includes('clumsy');
  let damage = dodgesGiants ? Math.ceil(rolled / 2) : rolled;
  for (const active of effectsOn(creature)) damage = active.hooks.damageTaken?.(active, damage, source) ?? damage;
  return damage;
}

/** A blow, a missile or a spell has landed: it foils a spell that is being cast, and tests the half-subdued. */
export function markStruck({ state }: Game, { id }: Creature): void {
  const { battle } = state;
  if (!battle?.turn || battle.turn.struck.includes(id)) return;
  if (battle.intents[id]?.do === 'use' || battle.subdual[id]) battle.turn.struck.push(id);
}

/** Deals damage and tells of it. Gives the damage taken. */
export function harm(game: Game, creature: Creature, rolled: number, source: Source): number {
  const { state, play } = game;
  if (!isAlive(creature)) return 0;
  if (effectsOn(creature).some((active) => active.hooks.absorbs?.(game, active, rolled, source))) return 0;
  const damage = damageAfterDefenses(creature, rolled, source);
  if (damage <= 0) {
    tellDeed(game, 'unharmed', creature);
    return 0;
  }
  creature.hp -= damage;
  tallyOf(state, creature.id).taken += damage;
  if (source.by) tallyOf(state, source.by.id).dealt += damage;
  if (state.battle) state.battle.lull = 0;
  markStruck(game, creature);
  play.tell({ type: 'harmed', who: actorOf(creature), damage, faces: source.faces, element: source.element });
  if (creature.hp > 0) for (const active of effectsOn(creature)) active.hooks.onHurt?.(game, active, damage, source);
  else if (!effectsOn(creature).some((active) => active.hooks.cheatsDeath?.(game, active, source))) {
    slay(game, creature, source);
  }
  return damage;
}

/** Every death comes through here, so that the house rule `deathsDoor` can catch a hero. */
export function slay(game: Game, creature: Creature, source: Source): void {
  const { state, play } = game;
  creature.hp = 0;
  const isSpared = state.options.deathsDoor && creature.role === 'hero' && creature.side === PARTY;
  if (isSpared && survivesShock(game, creature)) {
    addCondition(creature, { id: 'out-cold', data: { cause: source.cause } });
    return play.tell({ type: 'out-cold', who: actorOf(creature) });
  }
  creature.status = 'dead';
  creature.death = { cause: source.cause, ...(state.campaign && { minute: state.record.minute }) };
  play.tell({ type: 'slain', who: actorOf(creature), cause: source.cause });
  for (const active of effectsOn(creature)) active.hooks.onSlain?.(game, active, source);
  if (source.element && !isAlive(creature)) imperilItems(game, creature, source.element);
}

/** Turns a creature to stone, unless it is proof against that. Any saving throw comes first. */
export function petrify(game: Game, creature: Creature): void {
  if (!isAlive(creature) || isImmune(creature, 'petrification')) return;
  creature.status = 'stone';
  tellDeed(game, 'petrified', creature);
}

/** Gives the hit points regained. The caller tells of it. */
export function heal(creature: Creature, amount: number): number {
  const regained = isAlive(creature) ? Math.min(amount, creature.maxHp - creature.hp) : 0;
  creature.hp += regained;
  if (regained > 0) creature.conditions = creature.conditions.filter(({ id }) => id !== 'out-cold');
  return regained;
}
