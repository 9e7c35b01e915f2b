/** The races of character module 12.0, and the monster table with its point costs from 14.0. */
import type { Size } from '../../../../../hex/index.ts';
import type { Monster, Race } from '../../../edition.ts';
import { type Damage, dice, naturalWeapon, type Weapon, weapon } from '../../../gear.ts';
import { WEAPONS } from './arms.ts';

export interface People extends Race {
  readonly leastIq: number;
}

function people(name: string, least: readonly [number, number, number], points: number, more = {}): People {
  const [leastSt, leastDx, leastIq] = least;
  return { id: name.toLowerCase(), name, leastSt, leastDx, leastIq, points, ...more };
}

export const RACES: readonly People[] = [
  people('Human', [8, 8, 8], 32),
  people('Elf', [6, 10, 8], 32, {
    ma: { none: 12, cloth: 10, leather: 10 },
    note: 'MA 12 unarmored, and 10 in cloth or leather',
  }),
  people('Dwarf', [10, 6, 8], 32, { note: '+1 damage with axes, maces and hammers' }),
  people('Halfling', [4, 12, 8], 30, { note: '+3 DX and +1 damage with missiles, missile spells and thrown weapons' }),
  people('Orc', [8, 8, 8], 32),
  people('Goblin', [4, 4, 10], 28, { note: 'stand-in numbers, from Wizard' }),
  people('Hobgoblin', [6, 6, 6], 26, { note: 'stand-in numbers, from Wizard' }),
];

export interface Creature extends Monster {
  readonly iq: number;
  /** What it costs when matching forces, where the book says. */
  readonly cost?: number;
  /** The book's own table lacks it. */
  readonly standIn?: boolean;
}

type Numbers = readonly [ma: number, st: number, dx: number, iq: number, hide: number];

function creature(id: string, name: string, [ma, st, dx, iq, hide]: Numbers, more: Partial<Creature>): Creature {
  return { id, name, ma, st, dx, iq, ...more, traits: { hide, ...more.traits } };
}

const animal = { nature: 'animal' } as const;
const bite = (damage: Damage): Weapon => naturalWeapon('bite', 'Bite', damage);
const claw = (damage: Damage): Weapon => naturalWeapon('claw', 'Claw', damage);
const fists = (damage: Damage): Weapon => naturalWeapon('fists', 'Fists', damage);
const tail: Weapon = { ...naturalWeapon('tail', 'Tail', dice(1)), reach: 'tail' };
const sting: Weapon = { ...tail, name: 'Poisoned tail', poisoned: true };
const carrying =
  (...ids: string[]): Creature['arms'] =>
  () =>
    ids.flatMap((id) => WEAPONS.filter((arm) => arm.id === id));

function dragon(size: Size, claws: Damage, breath: Damage, fatigue: number, cost: number): Partial<Creature> {
  const limbs: Weapon[] = [
    { ...naturalWeapon('breath', 'Breath', breath), reach: 'breath', fatigue },
    { ...naturalWeapon('tail', 'Tail', dice(0)), reach: 'lash' },
  ];
  const note = `covers ${size} hexes, and can claw, breathe ${breath.dice}d for ${fatigue} ST and lash its tail in one round`;
  return { traits: { size, natural: claw(claws), limbs, manyLimbed: true }, cost, standIn: true, note };
}

function demon(size: Size, damage: Damage): Partial<Creature> {
  const note = `covers ${size} hexes, and teleports in place of moving`;
  return { traits: { size, natural: claw(damage), teleports: true }, standIn: true, note };
}

export const CREATURES: readonly Creature[] = [
  creature('wolf', 'Wolf', [12, 10, 14, 6, 1], { traits: { ...animal, natural: bite(dice(1, 1)) }, cost: 1 }),
  creature('bear', 'Bear', [8, 30, 11, 6, 2], { traits: { ...animal, natural: claw(dice(2, 2)) }, cost: 2 }),
  creature('gargoyle', 'Gargoyle', [16, 20, 11, 8, 3], { traits: { natural: fists(dice(2)) }, cost: 2 }),
  creature('lion', 'Lion', [12, 24, 14, 6, 1], { traits: { ...animal, natural: bite(dice(2)) }, cost: 2 }),
  creature('myrmidon', 'Myrmidon', [10, 12, 12, 8, 0], {
    traits: { usesGear: true },
    arms: carrying('broadsword'),
    cost: 1.5,
  }),
  creature('giant', 'Giant', [8, 30, 9, 8, 0], {
    traits: { size: 3, usesGear: true, fists: dice(2, -1) },
    arms: () => [weapon('giant-club', 'Giant club', dice(3, 3), { st: 30 })],
    cost: 2,
    standIn: true,
    note: 'covers 3 hexes',
  }),
  creature('4-hex-dragon', '4-hex dragon', [6, 30, 13, 16, 3], dragon(4, dice(2, -2), dice(2), 3, 4)),
  creature('7-hex-dragon', '7-hex dragon', [8, 60, 14, 20, 5], dragon(7, dice(2), dice(3), 5, 10)),
  creature('giant-snake', 'Giant snake', [6, 12, 12, 4, 0], {
    traits: { ...animal, natural: bite(dice(1, 1)), elusive: -3, sidesAreFront: true },
    standIn: true,
    note: '−3 DX to hit it, and its side hexes count as front',
  }),
  creature('troll', 'Troll', [8, 30, 10, 8, 0], {
    traits: { natural: fists(dice(2)), regenerates: 1 },
    cost: 3.5,
    standIn: true,
    note: 'heals 1 hit a round, except burns',
  }),
  creature('octopus', 'Octopus', [8, 20, 15, 10, 2], {
    traits: { usesGear: true, hands: 3, manyLimbed: true },
    arms: carrying('battle-axe', 'spear'),
    cost: 4,
    standIn: true,
    note: 'holds weapons in three arms, and strikes with them all',
  }),
  creature('lesser-demon', 'Lesser demon', [12, 50, 13, 16, 3], demon(2, dice(2))),
  creature('greater-demon', 'Greater demon', [12, 100, 14, 20, 4], { ...demon(3, dice(4)), cost: 16 }),
  creature('reptile-man', 'Reptile man', [10, 14, 10, 8, 0], {
    traits: { usesGear: true, limbs: [tail] },
    arms: carrying('broadsword'),
    standIn: true,
    note: 'tail 1d to the side or rear, and −4 DX on a second attack',
  }),
  creature('wyvern', 'Wyvern', [6, 16, 12, 12, 2], {
    traits: { size: 2, natural: bite(dice(2, -1)), limbs: [sting] },
    standIn: true,
    note: 'covers 2 hexes, poisoned tail 1d to the side or rear, and −4 DX on a second attack',
  }),
  creature('giant-scorpion', 'Giant scorpion', [12, 20, 12, 1, 1], {
    traits: { ...animal, natural: claw(dice(1, -1)), limbs: [claw(dice(1, -1)), sting], manyLimbed: true },
    standIn: true,
    note: 'two claws, and a poisoned tail 1d to the side or rear',
  }),
];
