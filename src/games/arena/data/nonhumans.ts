/** Melee, section VIII. */
import type { Monster, Race } from '../edition.ts';
import { dice, type Gear, naturalWeapon, weapon } from '../gear.ts';

export const RACES: readonly Race[] = [
  { id: 'human', name: 'Human', leastSt: 8, leastDx: 8, points: 24 },
  {
    id: 'elf',
    name: 'Elf',
    leastSt: 6,
    leastDx: 10,
    points: 24,
    ma: { none: 12, cloth: 12, leather: 10 },
    note: 'MA 12 in cloth or no armor, 10 in leather',
  },
  { id: 'dwarf', name: 'Dwarf', leastSt: 10, leastDx: 6, points: 24 },
  {
    id: 'halfling',
    name: 'Halfling',
    leastSt: 4,
    leastDx: 12,
    points: 22,
    traits: { throwing: 2, quickThrow: true },
    note: '+2 DX to throw, and can ready and throw a weapon in one turn',
  },
  { id: 'orc', name: 'Orc', leastSt: 8, leastDx: 8, points: 24 },
  { id: 'goblin', name: 'Goblin', leastSt: 6, leastDx: 8, points: 22 },
  { id: 'hobgoblin', name: 'Hobgoblin', leastSt: 7, leastDx: 6, points: 20 },
];

const bite = naturalWeapon('bite', 'Bite', dice(1, 1));

export const MONSTERS: readonly Monster[] = [
  {
    id: 'bear',
    name: 'Bear',
    st: 30,
    dx: 11,
    ma: 8,
    traits: { hide: 2, natural: naturalWeapon('claws', 'Claws', dice(2, 2), dice(3)) },
    note: '3d hand to hand',
  },
  { id: 'wolf', name: 'Wolf', st: 10, dx: 14, ma: 12, traits: { hide: 1, natural: bite } },
  {
    id: 'giant-snake',
    name: 'Giant snake',
    st: 12,
    dx: 12,
    ma: 6,
    traits: { natural: bite, elusive: -3, sidesAreFront: true },
    note: '−3 DX to hit it, and its side hexes count as front',
  },
  {
    id: 'giant',
    name: 'Giant',
    st: 30,
    dx: 9,
    ma: 10,
    leastSt: 24,
    traits: { size: 3, usesGear: true, fists: dice(2, -1) },
    arms(st: number): Gear[] {
      const tens = Math.max(1, Math.floor(st / 10));
      return [weapon('spiked-club', 'Spiked club', dice(tens, tens), { st: tens * 10 })];
    },
    note: 'covers 3 hexes, takes two foes to engage, 2d−1 hand to hand, reels at 9 hits and falls at 16',
  },
  {
    id: 'gargoyle',
    name: 'Gargoyle',
    st: 20,
    dx: 11,
    ma: 8,
    traits: { hide: 3, flyingMa: 16, natural: naturalWeapon('stone-fists', 'Stone fists', dice(2)) },
    note: 'flies at MA 16, and can land on a foe to fight hand to hand',
  },
];
