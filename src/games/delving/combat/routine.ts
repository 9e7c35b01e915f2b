/** What a creature does when it has declared nothing: its standing orders, or a monster's nature. */
import { wieldRefusal } from '../characters/gear.ts';
import { type Creature, PARTY } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import { hasNaturalAttack, isDropped, isNonCombatant, isWeapon, launcherOf, readyWeapon } from './arms.ts';
import { type Field, inMelee, isEngaged, isStanding, standingOf } from './field.ts';
import { powersOf, powerTargets } from './powers.ts';
import { missileTargets, stanceOf } from './ranks.ts';
import type { Intent } from './state.ts';

export const WAIT: Intent = { do: 'wait' };

function powerIntent(field: Field, creature: Creature): Intent | undefined {
  for (const active of powersOf(creature)) {
    const wanted = (target: Creature): boolean =>
      active.hooks.power?.wanted?.(field, active, target) ?? isStanding(target);
    const target = powerTargets(field, active).find(wanted);
    if (target) return { do: 'power', power: active.effect.id, target: target.id };
  }
  return undefined;
}

/** With what is in hand; failing that it picks its weapon up, or draws another. */
export function strikeIntent(field: Field, creature: Creature): Intent {
  const strike: Intent = creature.orders?.subdue ? { do: 'strike', subdue: true } : { do: 'strike' };
  if (readyWeapon(creature) || hasNaturalAttack(creature)) return strike;
  const weapons = creature.items.filter((item) => isWeapon(item) && !wieldRefusal(creature, item.gear));
  const spare = weapons.find((item) => !isDropped(field, item));
  if (spare) return { ...strike, weapon: spare.id };
  return weapons.length > 0 ? { do: 'recover' } : WAIT;
}

export function routineOf(field: Field, creature: Creature): Intent {
  const power = powerIntent(field, creature);
  if (power) return power;
  const friends = (): Creature[] => standingOf(field, creature.side);
  if (isNonCombatant(creature)) {
    const canRun = creature.side !== PARTY || field.battle.opening.canFlee;
    return canRun && friends().every(isNonCombatant) ? { do: 'flee' } : WAIT;
  }
  const stance = stanceOf(creature);
  if (inMelee(field, creature))
    return stance === 'guard' && readyWeapon(creature) ? { do: 'parry' } : strikeIntent(field, creature);
  const launcher = stance === 'fight' ? undefined : launcherOf(creature);
  if (launcher && missileTargets(field, creature, launcher).length > 0) return { do: 'shoot', weapon: launcher.id };
  const engaged = isEngaged(field.battle);
  if (stance === 'guard') return !engaged && canBrace(creature) ? { do: 'brace' } : WAIT;
  if (has(creature, 'wavering') || (engaged && has(creature, 'fallen-back'))) return WAIT;
  if (stance === 'fight' || stance === 'skirmish') return strikeIntent(field, creature);
  // Left to its calling, a magic-user with nobody to hide behind fights for itself.
  const alone = !creature.orders && friends().every((friend) => stanceOf(friend) === 'stay-back');
  return alone ? strikeIntent(field, creature) : WAIT;
}

export function canBrace(creature: Creature): boolean {
  return /^(spear|pole-arm)$/.test(readyWeapon(creature)?.gear ?? '');
}

/** What it will do this turn if nothing more is said. */
export function plannedIntent(field: Field, creature: Creature): Intent {
  return field.battle.intents[creature.id] ?? routineOf(field, creature);
}
