/** Character module 5.3: the spells that a wizard can learn. What each does in a fight is in `magic/`. */
import { toId } from '../../../../../core/names.ts';

export interface Lore {
  readonly id: string;
  readonly name: string;
  readonly iq: number;
  /** A `making` spell gives items before the fight. A spell for `adventures` belongs to another game. */
  readonly use: 'combat' | 'making' | 'adventures';
}

const BY_IQ: Readonly<Record<number, Partial<Record<Lore['use'], string>>>> = {
  8: { making: 'Staff', combat: 'Magic Fist, Blur, Slow Movement, Drop Weapon' },
  9: { combat: 'Clumsiness, Confusion, Aid, Summon Wolf, Fire' },
  10: { combat: 'Trip, Speed Movement, Summon Myrmidon, Dazzle, Shadow', adventures: 'Lock/Knock' },
  11: { combat: 'Sleep, Summon Bear, Create Wall, Reverse Missiles, Destroy Creation', adventures: 'Silent Movement' },
  12: { combat: 'Freeze, Fireball, Invisibility, Blast, Mage Sight, Break Weapon, 3-Hex Fire, 3-Hex Shadow, Repair' },
  13: { combat: 'Summon Gargoyle, Stone Flesh, Slippery Floor, 3-Hex Wall, Fireproofing', adventures: 'Flight' },
  14: {
    combat: 'Lightning, Summon Giant, Remove Thrown Spell, Spell Shield',
    making: 'Weapon/Armor Enchantment, Explosive Gem',
  },
  15: { combat: 'Iron Flesh, Teleport, Summon Small Dragon, 7-Hex Shadow' },
  16: { combat: 'Summon Dragon, Death Spell, 7-Hex Fire, 7-Hex Wall, Megahex Sleep', making: 'Staff of Power' },
  18: { combat: "Wizard's Wrath, Megahex Freeze", making: 'Lesser Magic Item Creation' },
  19: { combat: 'Long-Distance Teleport' },
  20: { making: 'Greater Magic Item Creation' },
};

export const SPELL_LIST: readonly Lore[] = Object.entries(BY_IQ).flatMap(([iq, uses]) =>
  Object.entries(uses).flatMap(([use, names]) =>
    names.split(', ').map((name) => ({ id: toId(name), name, iq: Number(iq), use: use as Lore['use'] })),
  ),
);

export function loreOf(id: string): Lore | undefined {
  return SPELL_LIST.find((lore) => lore.id === id);
}
