/** One attack roll, and what follows from it. */
import { sumOf } from '../../../core/modifiers.ts';
import { isStuckFast } from '../characters/gear.ts';
import { gearOf } from '../data/equipment.ts';
import { actorOf, type Creature, isAlive } from '../model/creature.ts';
import { effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { heftOf, readyWeapon } from './arms.ts';
import { attackModifiers, damageFor, isParrying, isSplash, neededFor, PARRY, sourceOf } from './blows.ts';
import { tellDeed } from './deeds.ts';
import { battleOf, fieldOf, turnOf } from './field.ts';
import { harm, markStruck } from './harm.ts';
import type { AttackRoll, Blow } from './hooks.ts';
import { shown } from './modifiers.ts';
import { rollThrow } from './range.ts';
import { savingThrow } from './saves.ts';
import { batter } from './subdual.ts';

export function dropWeapon(game: Game, creature: Creature): void {
  const weapon = readyWeapon(creature);
  if (!weapon || isStuckFast(weapon)) return;
  delete weapon.inUse;
  battleOf(game.state).dropped.push(weapon.id);
  tellDeed(game, 'drops-weapon', creature, { detail: weapon.name.toLowerCase() });
}

/** Throws the die and tells of it. It hits with a margin of 0 or more. */
export function rollToHit(game: Game, blow: Blow): AttackRoll {
  const { state, play } = game;
  const { attacker, target, missile } = blow;
  const modifiers = attackModifiers(fieldOf(state), blow);
  const needed = neededFor(blow);
  for (const active of effectsOn(attacker)) active.hooks.onAttack?.(game, active, blow);
  const face = play.dice.roll(1, 20, { why: 'to hit', by: attacker.side, wants: 'high' }).total;
  const margin = face + sumOf(modifiers) - needed;
  if (play.listening) {
    const parties = { who: actorOf(attacker), target: actorOf(target), weapon: (blow.ammunition ?? blow.weapon)?.name };
    play.tell({ type: 'attack', ...parties, missile, hit: margin >= 0, face, needed, modifiers: shown(modifiers) });
  }
  return { face, margin };
}

/** A lighter weapon earns a counter-attack from a clean miss, and is dashed away when only the parry saved its owner. */
function afterParry(game: Game, { attacker, target, weapon }: Blow, margin: number): void {
  const turn = turnOf(game.state);
  const guard = readyWeapon(target);
  if (!guard || heftOf(target, guard) >= heftOf(attacker, weapon)) return;
  if (margin >= -PARRY) return dropWeapon(game, target);
  if (turn.countered.includes(target.id)) return;
  turn.countered.push(target.id);
  turn.riposte = { by: target.id, target: attacker.id };
}

function dealDamage(game: Game, blow: Blow): void {
  const { attacker, target, weapon } = blow;
  if (weapon?.gear === 'holy-water' && !target.types.includes('undead')) return tellDeed(game, 'unharmed', target);
  const dice = damageFor(blow);
  const { total, faces } = rollThrow(game.play.dice, dice, { why: 'for damage', by: attacker.side, wants: 'high' });
  const source = { ...sourceOf(blow), dice: dice.dice, faces };
  const dodged = isSplash(weapon) && savingThrow(game, target, { save: 'breath', element: source.element });
  const damage = Math.max(1, dodged ? Math.floor(total / 2) : total);
  if (blow.subdue) batter(game, target, damage, source);
  else harm(game, target, damage, source);
}

/** True if it hit. */
export function attack(game: Game, attempt: Blow): boolean {
  const { attacker, target } = attempt;
  const roll = rollToHit(game, attempt);
  if (roll.margin < 0) {
    if (isParrying(fieldOf(game.state), attempt)) afterParry(game, attempt, roll.margin);
    return false;
  }
  const blow = { ...attempt, roll };
  markStruck(game, target);
  dealDamage(game, blow);
  for (const active of effectsOn(attacker)) active.hooks.onHit?.(game, active, blow, roll);
  for (const active of effectsOn(target)) active.hooks.onStruck?.(game, active, blow);
  const holding = blow.surprise && isAlive(target) && gearOf(readyWeapon(target)?.gear ?? '');
  if (holding && game.play.dice.roll(1, 6, { why: 'to keep hold', by: target.side }).total <= 2)
    dropWeapon(game, target);
  return true;
}
