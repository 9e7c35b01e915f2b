/** The weapons and armor tables. */
import { type Armor, type Damage, dice, naturalWeapon, type Shield, type Weapon, weapon } from '../../../gear.ts';

const sword = { talent: 'sword' } as const;
const axe = { talent: 'ax-mace' } as const;
const thrownAxe = { ...axe, throwable: true } as const;
const pole = { kind: 'pole', talent: 'pole-weapons' } as const;
const bow = { kind: 'missile', talent: 'bow', hands: 2 } as const;
const crossbow = { ...bow, talent: 'crossbow' } as const;

export const WEAPONS: readonly Weapon[] = [
  weapon('dagger', 'Dagger', dice(1, -1), { talent: 'knife', st: 6, throwable: true, dagger: true }),
  weapon('rapier', 'Rapier', dice(1), { ...sword, st: 9 }),
  weapon('cutlass', 'Cutlass', dice(2, -2), { ...sword, st: 10 }),
  weapon('shortsword', 'Shortsword', dice(2, -1), { ...sword, st: 11 }),
  weapon('broadsword', 'Broadsword', dice(2), { ...sword, st: 12 }),
  weapon('bastard-sword', 'Bastard sword', dice(2, 1), { ...sword, st: 13, bothHands: dice(3, -2) }),
  weapon('two-handed-sword', 'Two-handed sword', dice(3, -1), { ...sword, st: 14, hands: 2 }),
  weapon('great-sword', 'Great sword', dice(3, 1), { ...sword, st: 16, hands: 2 }),

  weapon('hatchet', 'Hatchet', dice(1), { ...thrownAxe, st: 9 }),
  weapon('hammer', 'Hammer', dice(1, 1), { ...thrownAxe, st: 10 }),
  weapon('mace', 'Mace', dice(2, -1), { ...thrownAxe, st: 11 }),
  weapon('small-axe', 'Small axe', dice(1, 2), { ...thrownAxe, st: 11 }),
  weapon('military-pick', 'Military pick', dice(2), { ...axe, st: 12 }),
  weapon('morningstar', 'Morningstar', dice(2, 1), { ...axe, st: 13 }),
  weapon('great-hammer', 'Great hammer', dice(2, 2), { ...axe, st: 14, hands: 2 }),
  weapon('battle-axe', 'Battle axe', dice(3), { ...axe, st: 15, hands: 2 }),

  weapon('javelin', 'Javelin', dice(1, -1), { ...pole, st: 9, throwable: true }),
  weapon('spear', 'Spear', dice(1), { ...pole, st: 11, throwable: true, bothHands: dice(1, 1) }),
  weapon('halberd', 'Halberd', dice(2), { ...pole, st: 13, hands: 2 }),
  weapon('pike-axe', 'Pike axe', dice(2, 2), { ...pole, st: 15, hands: 2 }),

  weapon('sling', 'Sling', dice(1, -2), { ...bow, st: 6, hands: 1 }),
  weapon('small-bow', 'Small bow', dice(1, -1), { ...bow, st: 9, quickAt: 15 }),
  weapon('horse-bow', 'Horse bow', dice(1), { ...bow, st: 10, quickAt: 16 }),
  weapon('longbow', 'Longbow', dice(1, 1), { ...bow, st: 11, quickAt: 18 }),
  weapon('light-crossbow', 'Light crossbow', dice(2), { ...crossbow, st: 12, reload: 1, quickAt: 14 }),
  weapon('heavy-crossbow', 'Heavy crossbow', dice(3), { ...crossbow, st: 15, reload: 2, quickAt: 16 }),

  // Each takes the spell of the same id, not a talent.
  weapon('staff', 'Staff', dice(1)),
  weapon('staff-of-power', 'Staff of power', dice(2)),
];

export function isStaff({ id }: { readonly id: string }): boolean {
  return id === 'staff' || id === 'staff-of-power';
}

export const SHIELDS: readonly Shield[] = [
  { kind: 'shield', id: 'small-shield', name: 'Small shield', stops: 1, dx: 0 },
  { kind: 'shield', id: 'large-shield', name: 'Large shield', stops: 2, dx: -1 },
  { kind: 'shield', id: 'tower-shield', name: 'Tower shield', stops: 3, dx: -2 },
];

export const ARMOR: readonly Armor[] = [
  { id: 'cloth', name: 'Cloth armor', stops: 1, dx: -1, ma: 10 },
  { id: 'leather', name: 'Leather armor', stops: 2, dx: -2, ma: 8 },
  { id: 'chainmail', name: 'Chainmail', stops: 3, dx: -3, ma: 6 },
  { id: 'half-plate', name: 'Half-plate', stops: 4, dx: -5, ma: 6 },
  { id: 'plate', name: 'Plate armor', stops: 5, dx: -6, ma: 6 },
];

/** Combat 14.0: the highest ST for each step up from 1d−4. */
const PUNCH_STEPS = [8, 10, 12, 14, 16, 20, 24];

export function bareHands(st: number, damage?: Damage | null): Weapon {
  const steps = PUNCH_STEPS.filter((most) => st > most).length;
  return naturalWeapon('bare-hands', 'Bare hands', damage ?? dice(1, steps - 4));
}
