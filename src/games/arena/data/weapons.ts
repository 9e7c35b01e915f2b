import { type Armor, dice, type Shield, type Weapon, weapon } from '../gear.ts';

/** There is always another lying about, so it is never dropped or used up. */
export const ROCK = weapon('thrown-rock', 'Thrown rock', dice(1, -4), { kind: 'missile' });

const bow = { kind: 'missile', hands: 2 } as const;
const longPole = { kind: 'pole', hands: 2, jabs: true } as const;

export const WEAPONS: readonly Weapon[] = [
  weapon('dagger', 'Dagger', dice(1, -1), { throwable: true, dagger: true, inBrawl: dice(1, 2) }),
  weapon('main-gauche', 'Main-gauche', dice(1, -1), { dagger: true, inBrawl: dice(1, -1), parries: 1 }),
  weapon('rapier', 'Rapier', dice(1), { st: 9 }),
  weapon('club', 'Club', dice(1), { st: 9, throwable: true }),
  weapon('hammer', 'Hammer', dice(1, 1), { st: 10, throwable: true }),
  weapon('saber', 'Saber', dice(2, -2), { st: 10 }),
  weapon('shortsword', 'Shortsword', dice(2, -1), { st: 11 }),
  weapon('mace', 'Mace', dice(2, -1), { st: 11, throwable: true }),
  weapon('small-ax', 'Small ax', dice(1, 2), { st: 11, throwable: true }),
  weapon('broadsword', 'Broadsword', dice(2), { st: 12 }),
  weapon('morningstar', 'Morningstar', dice(2, 1), { st: 13 }),
  weapon('two-handed-sword', 'Two-handed sword', dice(3, -1), { st: 14, hands: 2 }),
  weapon('battleaxe', 'Battleaxe', dice(3), { st: 15, hands: 2 }),

  weapon('javelin', 'Javelin', dice(1, -1), { kind: 'pole', st: 9, throwable: true }),
  weapon('spear', 'Spear', dice(1, 1), { ...longPole, st: 11, throwable: true }),
  weapon('halberd', 'Halberd', dice(2), { ...longPole, st: 13 }),
  weapon('pike-axe', 'Pike axe', dice(2, 2), { ...longPole, st: 15 }),

  ROCK,
  weapon('sling', 'Sling', dice(1, -2), bow),
  weapon('small-bow', 'Small bow', dice(1, -1), { ...bow, st: 9, quickAt: 15 }),
  weapon('horse-bow', 'Horse bow', dice(1), { ...bow, st: 10, quickAt: 16 }),
  weapon('longbow', 'Longbow', dice(1, 2), { ...bow, st: 11, quickAt: 18 }),
  weapon('light-crossbow', 'Light crossbow', dice(2), { ...bow, st: 12, reload: 1, quickAt: 14 }),
  weapon('heavy-crossbow', 'Heavy crossbow', dice(3), { ...bow, st: 15, reload: 2, quickAt: 16 }),
];

export const SHIELDS: readonly Shield[] = [
  { kind: 'shield', id: 'small-shield', name: 'Small shield', stops: 1, dx: 0 },
  { kind: 'shield', id: 'large-shield', name: 'Large shield', stops: 2, dx: -1 },
];

export const ARMOR: readonly Armor[] = [
  { id: 'cloth', name: 'Cloth armor', stops: 1, dx: -1, ma: 10 },
  { id: 'leather', name: 'Leather armor', stops: 2, dx: -2, ma: 8 },
  { id: 'chainmail', name: 'Chainmail', stops: 3, dx: -3, ma: 6 },
  { id: 'half-plate', name: 'Half-plate', stops: 4, dx: -4, ma: 6 },
  { id: 'plate', name: 'Plate armor', stops: 5, dx: -5, ma: 6 },
];
