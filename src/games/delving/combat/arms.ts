/** What a creature has to fight with. */
import { gearOf } from '../data/equipment.ts';
import type { Creature } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Field } from './field.ts';
import type { Blow } from './hooks.ts';

export function itemOf({ items }: Creature, id: string | undefined): Item | undefined {
  return id === undefined ? undefined : items.find((item) => item.id === id);
}

export function isWeapon(item: Item): boolean {
  return gearOf(item.gear)?.sort === 'weapon';
}

export function isDropped({ battle }: Field, item: Item): boolean {
  return battle.dropped.includes(item.id);
}

export function readyWeapon({ items }: Creature): Item | undefined {
  return items.find((item) => item.inUse && isWeapon(item));
}

export function isNonCombatant(creature: Creature): boolean {
  return creature.role === 'hireling' || has(creature, 'non-combatant');
}

/** Teeth and claws, or arms that its description takes for granted. */
export function hasNaturalAttack(creature: Creature): boolean {
  if (isNonCombatant(creature)) return false;
  if (!creature.types.includes('man-type') || has(creature, 'natural-attack')) return true;
  return creature.careers.length === 0 && !creature.items.some(isWeapon);
}

/** A stack for this launcher: the one set ready, else silver if it is called for, else the plainest. */
export function ammunitionFor(creature: Creature, launcher: Item, target?: Creature): Item | undefined {
  const kinds = gearOf(launcher.gear)?.shoots ?? [];
  const stacks = creature.items.filter(({ gear }) => kinds.includes(gear));
  const silver = target !== undefined && has(target, 'fears-silver');
  return (
    stacks.find(({ inUse }) => inUse) ??
    stacks.find(({ gear, name }) => gearOf(gear)?.name === name && (gearOf(gear)?.silver ?? false) === silver) ??
    stacks[0]
  );
}

/** In inches: a launcher's short, medium and long ranges, or a hurled thing's one. */
export function rangesOf(item: Item): readonly number[] {
  const gear = gearOf(item.gear);
  return gear?.ranges ?? (gear?.thrown ? [0, gear.thrown] : []);
}

export function canLoose(creature: Creature, item: Item): boolean {
  return rangesOf(item).length > 0 && (!gearOf(item.gear)?.shoots || ammunitionFor(creature, item) !== undefined);
}

export function launcherOf(creature: Creature): Item | undefined {
  const launchers = creature.items.filter((item) => gearOf(item.gear)?.ranges && canLoose(creature, item));
  return launchers.find(({ inUse }) => inUse) ?? launchers[0];
}

/** The enchantment behind a blow. */
export function plusOf({ weapon, ammunition }: Blow): number {
  return Math.max(weapon?.nature ? (weapon.nature.plus ?? 1) : 0, ammunition?.nature?.plus ?? 0);
}

export function isSilver({ weapon, ammunition }: Blow): boolean {
  return gearOf((ammunition ?? weapon)?.gear ?? '')?.silver === true;
}

/** In pounds, for parrying. A large monster's blows outweigh any weapon. */
export function heftOf(creature: Creature, weapon: Item | undefined): number {
  if (weapon) return weapon.weight;
  return creature.types.includes('large') ? 20 : 5;
}
