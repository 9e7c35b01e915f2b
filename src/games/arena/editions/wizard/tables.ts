/** Wizard's races, monsters and maps. Its weapons and armour are Melee's. */
import { hexAt, hexesOfMegahex } from '../../../../hex/index.ts';
import { DRAGONS } from '../../data/dragons.ts';
import { megahexRow } from '../../data/maps.ts';
import { MONSTERS } from '../../data/nonhumans.ts';
import { STAFF } from '../../data/staffs.ts';
import { ARMOR, SHIELDS, WEAPONS } from '../../data/weapons.ts';
import type { Monster, Race, Tables } from '../../edition.ts';
import { dice, weapon } from '../../gear.ts';
import type { ArenaMap } from '../../state.ts';

export interface WizardRace extends Race {
  readonly leastIq: number;
}

export const WIZARD_RACES: readonly WizardRace[] = [
  { id: 'human', name: 'Human', leastSt: 8, leastDx: 8, leastIq: 8, points: 32 },
  {
    id: 'elf',
    name: 'Elf',
    leastSt: 6,
    leastDx: 10,
    leastIq: 8,
    points: 32,
    ma: { none: 12, cloth: 12, leather: 10 },
    note: 'MA 12 in cloth or no armor, 10 in leather',
  },
  { id: 'dwarf', name: 'Dwarf', leastSt: 10, leastDx: 6, leastIq: 8, points: 32 },
  {
    id: 'hobbit',
    name: 'Hobbit',
    leastSt: 4,
    leastDx: 12,
    leastIq: 8,
    points: 28,
    traits: { throwing: 3, quickThrow: true },
    note: '+3 DX with missile spells, and with missile and thrown weapons',
  },
  { id: 'orc', name: 'Orc', leastSt: 8, leastDx: 8, leastIq: 8, points: 32 },
  { id: 'goblin', name: 'Goblin', leastSt: 4, leastDx: 4, leastIq: 10, points: 28, note: 'IQ at least 10' },
  { id: 'hobgoblin', name: 'Hobgoblin', leastSt: 6, leastDx: 6, leastIq: 6, points: 26, note: 'IQ at least 6' },
];

const ANIMAL_IQ: Readonly<Record<string, number>> = { bear: 6, wolf: 6, 'giant-snake': 4 };

function fromMelee(monster: Monster): Monster {
  const iq = ANIMAL_IQ[monster.id];
  if (iq !== undefined) return { ...monster, iq, traits: { ...monster.traits, nature: 'animal' } };
  if (monster.id === 'gargoyle') return { ...monster, iq: 8, note: 'flies at MA 16' };
  const club = (st: number): number => Math.max(1, Math.floor(st / 10));
  return {
    ...monster,
    iq: 8,
    ma: 8,
    arms: (st) => [weapon('spiked-club', 'Spiked club', dice(club(st), club(st)), { st: club(st) * 10 })],
    note: 'covers 3 hexes, takes two foes to engage, pushes small figures back, and punches for 2d−1',
  };
}

const MYRMIDON: Monster = {
  id: 'myrmidon',
  name: 'Myrmidon',
  st: 12,
  dx: 12,
  iq: 8,
  ma: 10,
  traits: { usesGear: true },
  arms: () => WEAPONS.filter(({ id }) => id === 'broadsword'),
};

const entrances = [
  [hexAt(-5, 4), hexAt(-5, 5), hexAt(-6, 5), hexAt(-6, 6)],
  [hexAt(11, 0), hexAt(11, 1), hexAt(12, -1), hexAt(12, 0)],
];

const floor = [
  ...megahexRow(-1, 1, 2),
  ...megahexRow(0, -1, 2),
  ...megahexRow(1, -2, 2),
  ...megahexRow(2, -2, 2),
  ...megahexRow(3, -2, 1),
  ...megahexRow(4, -2, -1),
  ...entrances.flat(),
];

const ARENA: ArenaMap = { name: 'The arena', hexes: [...new Set(floor)], entrances, east: 0 };

const rock = [hexAt(0, 1), hexAt(1, 1), hexAt(2, 1), hexAt(1, -1), hexAt(2, -1), hexAt(3, -1)].flatMap(hexesOfMegahex);
const TUNNEL: ArenaMap = {
  ...ARENA,
  name: 'The tunnel',
  hexes: ARENA.hexes.filter((hex) => !rock.includes(hex)),
  roofed: true,
};

export const WIZARD_TABLES: Tables = {
  weapons: [STAFF, ...WEAPONS],
  shields: SHIELDS,
  armor: ARMOR,
  races: WIZARD_RACES,
  monsters: [MYRMIDON, ...MONSTERS.map(fromMelee), ...DRAGONS],
  maps: { arena: ARENA, tunnel: TUNNEL },
};
