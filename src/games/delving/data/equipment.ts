/** Tables 1.15 to 1.19. Things sold by the half dozen or the score are counted singly, and `lot` says how many are bought. */
import { toId } from '../../../core/names.ts';
import type { ClassId } from '../model/creature.ts';
import type { Item } from '../model/item.ts';

export interface Gear {
  readonly id: string;
  readonly name: string;
  readonly sort: 'weapon' | 'launcher' | 'ammunition' | 'armor' | 'shield' | 'helmet' | 'supply';
  /** Of one lot, in gold pieces and pounds. */
  readonly cost: number;
  readonly weight: number;
  readonly lot: number;
  /** Who may use it besides fighters. Absent if anyone may. */
  readonly users?: readonly ClassId[];
  readonly twoHanded?: boolean;
  /** In inches: how far it can be hurled; or a launcher's short, medium and long ranges. */
  readonly thrown?: number;
  readonly ranges?: readonly [number, number, number];
  /** The ids that a launcher shoots. A sling needs none. */
  readonly shoots?: readonly string[];
  readonly silver?: boolean;
  readonly armorClass?: number;
  /** Pounds that it carries. */
  readonly holds?: number;
}

type Row = readonly [name: string, cost: number, weight: number, more?: Partial<Gear>];

function rows(sort: Gear['sort'], shared: Partial<Gear>, list: readonly Row[]): Gear[] {
  return list.map(([name, cost, weight, more]) => ({
    id: toId(name),
    name,
    sort,
    cost,
    weight,
    lot: 1,
    ...shared,
    ...more,
  }));
}

export const EQUIPMENT: readonly Gear[] = [
  ...rows('weapon', { users: [] }, [
    ['Battle axe', 13, 10],
    ['Dagger', 3, 2, { users: ['magic-user', 'thief'], thrown: 3 }],
    ['Flail', 8, 10, { users: ['cleric'] }],
    ['Hand axe', 4, 5, { thrown: 3 }],
    ['Lance', 10, 10],
    ['Mace', 6, 5, { users: ['cleric'] }],
    ['Morning star', 7, 10],
    ['Pole arm', 9, 15, { twoHanded: true }],
    ['Short sword', 12, 3, { users: ['thief'] }],
    ['Spear', 5, 5, { thrown: 6 }],
    ['Staff', 2, 5, { users: ['cleric', 'magic-user'] }],
    ['Sword', 15, 5],
    ['Two-handed sword', 30, 15, { twoHanded: true }],
    ['War hammer', 11, 10, { users: ['cleric'], thrown: 3 }],
    ['Hammer', 3, 5, { users: ['cleric'], thrown: 3 }],
  ]),
  ...rows('launcher', { users: [] }, [
    ['Crossbow', 20, 10, { ranges: [6, 12, 18], shoots: ['bolt', 'silver-bolt'] }],
    ['Longbow', 40, 5, { ranges: [7, 14, 21], shoots: ['arrow', 'silver-arrow'] }],
    ['Shortbow', 25, 5, { ranges: [5, 10, 15], shoots: ['arrow', 'silver-arrow'] }],
    ['Sling', 1, 1, { ranges: [5, 10, 15], users: ['cleric', 'thief'] }],
  ]),
  ...rows('ammunition', {}, [
    ['Arrow', 5, 5, { lot: 20 }],
    ['Bolt', 5, 5, { lot: 30 }],
    ['Silver arrow', 5, 0, { silver: true }],
    ['Silver bolt', 5, 0, { silver: true }],
  ]),
  ...rows('armor', { users: ['cleric'] }, [
    ['Leather armor', 10, 25, { id: 'leather', armorClass: 7, users: ['cleric', 'thief'] }],
    ['Mail armor', 35, 50, { id: 'mail', armorClass: 5 }],
    ['Plate armor', 100, 75, { id: 'plate', armorClass: 3 }],
    ['Shield', 15, 15, { sort: 'shield' }],
    ['Helmet', 10, 5, { sort: 'helmet' }],
  ]),
  ...rows('supply', {}, [
    ['Backpack', 4, 0, { holds: 30 }],
    ['Belladonna', 10, 0],
    ['Bolt case', 5, 0],
    ['Candle', 2, 5, { lot: 12 }],
    ['Cloak', 3, 5],
    ['Silver cross', 40, 1],
    ['Wooden cross', 5, 1],
    ['Crowbar', 5, 5],
    ['Garlic', 5, 0],
    ['Holy water', 25, 5, { thrown: 3 }],
    ['Iron spike', 1, 5, { lot: 6 }],
    ['Lantern', 10, 5],
    ['Silver mirror', 20, 1],
    ['Steel mirror', 5, 1],
    ['Oil', 2, 5, { thrown: 3 }],
    ['Ten-foot pole', 1, 10, { id: 'pole' }],
    ['Quiver', 5, 0],
    ['Iron ration', 15, 7, { lot: 7 }],
    ['Ration', 7, 15, { lot: 7 }],
    ['Rope', 2, 15],
    ['Large sack', 2, 0, { holds: 30 }],
    ['Small sack', 1, 0, { holds: 10 }],
    ['Spade', 5, 10],
    ['Wooden stake', 1, 1, { lot: 2 }],
    ['Tinderbox', 2, 0],
    ['Torch', 1, 5, { lot: 6 }],
    ['Water skin', 1, 5],
    ['Wine', 2, 5],
    ['Wolvesbane', 10, 0],
    ['Horse barding', 150, 75],
    ['Saddle and harness', 15, 25],
    ['Saddle bags', 4, 0, { holds: 30 }],
  ]),
];

const BY_ID = new Map(EQUIPMENT.map((gear) => [gear.id, gear]));

/** Undefined for the forms that no shop sells. */
export function gearOf(id: string): Gear | undefined {
  return BY_ID.get(id);
}

/** A plain item, by default one lot of it. */
export function plainItem(id: string, count?: number): Item {
  const gear = BY_ID.get(id);
  if (!gear) throw new Error(`No equipment is called "${id}".`);
  return { id: '', gear: id, name: gear.name, count: count ?? gear.lot, weight: gear.weight / gear.lot };
}
