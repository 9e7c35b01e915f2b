/** What a creature carries, wears and wields. */
import { sumBy } from '../../../core/lists.ts';
import { type Gear, gearOf } from '../data/equipment.ts';
import { copyOf } from '../engine/clone.ts';
import { newId } from '../engine/game.ts';
import { type Creature, levelIn } from '../model/creature.ts';
import { effectsOn, hooksOf } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Game } from '../state.ts';
import { abilityOf, loadLimits } from './abilities.ts';

/** The item of a sort that is worn or in hand. A weapon and a launcher can both be ready. */
export function inUse(creature: Creature, sort: Gear['sort']): Item | undefined {
  return creature.items.find((item) => item.inUse && gearOf(item.gear)?.sort === sort);
}

export function armorClassOf(creature: Creature): number {
  let armorClass = Math.min(creature.armorClass, gearOf(inUse(creature, 'armor')?.gear ?? '')?.armorClass ?? 9);
  if (inUse(creature, 'shield')) armorClass--;
  for (const active of effectsOn(creature)) armorClass = active.hooks.armorClass?.(active, armorClass) ?? armorClass;
  return armorClass;
}

/** In pounds. */
export function loadOf({ items }: Creature): number {
  return Math.round(sumBy(items, ({ weight, count }) => weight * count) * 10) / 10;
}

const BEAST_LOADS: Readonly<Record<string, number>> = {
  dog: 20,
  mule: 300,
  'draft-horse': 450,
  'riding-horse': 300,
  'war-horse': 350,
  destrier: 400,
};

/** The most pounds at full, three-quarter, half and quarter speed. */
export function loadLimitsOf(creature: Creature): readonly number[] {
  const beast = BEAST_LOADS[creature.kind];
  return beast ? [beast, beast, beast, beast] : loadLimits(abilityOf(creature, 'strength'));
}

/** In inches, under its own gear and `extra` pounds more. A monster's own gear is counted in its `move` already. */
export function speedOf(creature: Creature, extra = 0): number {
  const load = creature.role === 'monster' && creature.careers.length === 0 ? 0 : loadOf(creature) + extra;
  const band = load === 0 ? 0 : loadLimitsOf(creature).findIndex((limit) => load <= limit);
  let inches = band < 0 ? 0 : (creature.move * (4 - band)) / 4;
  for (const active of effectsOn(creature)) inches = active.hooks.speed?.(active, inches) ?? inches;
  return inches;
}

/** Why its class bars it from wearing or wielding this, if it does. */
export function wieldRefusal(creature: Creature, gearId: string): string | undefined {
  const gear = gearOf(gearId);
  if (!gear?.users) return undefined;
  const { careers, name, role } = creature;
  if (role === 'hireling' || role === 'animal') return `${name} carries things, but does not fight with them.`;
  const allows = ({ class: classId }: Creature['careers'][number]): boolean =>
    classId === 'fighter' || gear.users?.includes(classId) === true;
  // A second class lifts no cleric's vow about weapons, and no thief's or magic-user's limit on armor.
  const strict = gear.sort === 'weapon' || gear.sort === 'launcher' ? ['cleric'] : ['thief', 'magic-user'];
  const elfInArmor = creature.kind === 'elf' && levelIn(creature, 'fighter') > 0;
  const binding = careers.filter(
    (career) => strict.includes(career.class) && !(elfInArmor && career.class === 'magic-user'),
  );
  const barred = careers.some(allows) ? binding.find((career) => !allows(career)) : careers[0];
  return barred && `${name} is a ${barred.class}, and may not use the ${gear.name.toLowerCase()}.`;
}

export function isStuckFast(item: Item): boolean {
  return (
    item.inUse === true && item.nature !== undefined && hooksOf(item.nature)?.flags?.includes('stuck-fast') === true
  );
}

/** The items in use that must be put away to make room for this one. */
export function displacedBy(creature: Creature, item: Item): Item[] {
  const gear = gearOf(item.gear);
  const others = creature.items.filter((other) => other.inUse && other !== item);
  if (!gear) return others.filter((other) => other.gear === item.gear).slice(item.gear === 'ring' ? 1 : 0);
  return others.filter((other) => {
    const held = gearOf(other.gear);
    if (held?.sort === gear.sort) return gear.sort !== 'supply' || held.id === gear.id;
    return (gear.twoHanded && held?.sort === 'shield') || (held?.twoHanded && gear.sort === 'shield');
  });
}

/** Puts an item on or in hand, unless something cursed is in the way. */
export function equip(game: Game, self: Creature, item: Item): boolean {
  const displaced = displacedBy(self, item);
  if (displaced.some(isStuckFast)) return false;
  for (const other of displaced) delete other.inUse;
  item.inUse = true;
  if (item.nature) hooksOf(item.nature)?.onEquipped?.(game, { self, effect: item.nature, item });
  return true;
}

/** Adds a copy of an item to a creature's pack. Supplies and ammunition join their stack. */
export function stow(game: Game, self: Creature, given: Item): Item {
  const sort = gearOf(given.gear)?.sort;
  const stacks = !given.nature && (sort === 'supply' || sort === 'ammunition');
  const stack = stacks ? self.items.find(({ gear, nature }) => gear === given.gear && !nature) : undefined;
  if (stack) return Object.assign(stack, { count: stack.count + given.count });
  const item: Item = { ...copyOf(given), id: newId(game.state, 'i') };
  delete item.inUse;
  self.items.push(item);
  if (item.nature) hooksOf(item.nature)?.onTaken?.(game, { self, effect: item.nature, item });
  return item;
}

/** Uses up or removes some of a stack. */
export function spend(creature: Creature, item: Item, count = 1): void {
  item.count -= count;
  if (item.count <= 0) creature.items = creature.items.filter((other) => other !== item);
}

export function countOf(creatures: readonly Creature[], gearId: string): number {
  let count = 0;
  for (const { items } of creatures) for (const item of items) if (item.gear === gearId) count += item.count;
  return count;
}

/** Uses up one of something, whoever has it. False if nobody does. */
export function spendOne(creatures: readonly Creature[], gearId: string): boolean {
  for (const creature of creatures) {
    const item = creature.items.find(({ gear }) => gear === gearId);
    if (!item) continue;
    spend(creature, item);
    return true;
  }
  return false;
}
