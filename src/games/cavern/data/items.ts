/** Equipment (p. 13–14) and magic items (p. 18). */
import { must } from '../../../core/errors.ts';
import { toId } from '../../../core/names.ts';
import { isUndead } from './attributes.ts';
import { byId, type Moment, type Trait } from './traits.ts';

export interface Item extends Trait {
  readonly kind: 'melee' | 'ranged' | 'body' | 'helm' | 'shield' | 'potion' | 'tool' | 'charm';
  /** The initials of the classes that can use it. */
  readonly classes: string;
  readonly cost: number;
  readonly magic?: boolean;
  /** A weapon's damage rating. Its hooks work only while it is the weapon in use. */
  readonly rating?: number;
  /** The end of short range. Medium and long end at twice and three times this. */
  readonly range?: number;
  /** How much of the defender's armour it ignores. */
  readonly pierce?: number;
  readonly woundsTimes?: number;
  readonly special?: readonly ('two-handed' | 'cumbersome' | 'long-reach' | 'covert' | 'reload' | 'silent')[];
  readonly armour?: number;
  /** What using it up does. A length of null is the rest of the encounter. */
  readonly use?: {
    readonly heals?: number;
    readonly cures?: boolean;
    readonly effect?: string;
    readonly halves?: number | null;
  };
}

const ALL = 'BCKMRT';
const ALL_ARMOUR = 99;

const maker =
  (kind: Item['kind']) =>
  (name: string, classes: string, cost: number, points: number, text: string, rest: Partial<Item> = {}): Item => ({
    ...rest,
    id: toId(name),
    name,
    kind,
    classes,
    cost,
    points,
    text,
  });
const [melee, ranged, body, helm] = [maker('melee'), maker('ranged'), maker('body'), maker('helm')];
const [shield, potion, tool, charm] = [maker('shield'), maker('potion'), maker('tool'), maker('charm')];

const GREAT: Partial<Item> = { rating: 5, special: ['cumbersome', 'two-handed'] };

// prettier-ignore
const MELEE_WEAPONS = [
  melee('Great Weapon', 'BCK', 230, 12, 'Two-handed, and fails on a 1 or 2.', GREAT),
  melee('War Axe', 'BK', 200, 10, '', { rating: 4 }),
  melee('Hammer', 'BCK', 170, 9, 'Ignores 1 point of armour.', { rating: 3, pierce: 1 }),
  melee('Bastard Sword', 'BK', 150, 8, '', { rating: 3 }),
  melee('Halberd', 'BK', 150, 8, 'Two-handed. Cancels a charger’s bonus.', { rating: 3, special: ['two-handed', 'long-reach'] }),
  melee('Spear', 'BKMR', 120, 6, 'Cancels a charger’s bonus.', { rating: 2, special: ['long-reach'] }),
  melee('Sword', 'BKMRT', 100, 5, '', { rating: 2 }),
  melee('Axe', 'BKMRT', 100, 5, '', { rating: 2 }),
  melee('Mace', ALL, 100, 5, '', { rating: 2 }),
];

function crude(weapon: Item): Item {
  const rating = must(weapon.rating) - 1;
  return melee(`Crude ${weapon.name}`, weapon.classes, weapon.cost - 50, weapon.points - 3, weapon.text, {
    ...weapon,
    rating,
  });
}

// prettier-ignore
export const EQUIPMENT: readonly Item[] = [
  ...MELEE_WEAPONS,
  melee('Staff', ALL, 70, 4, 'Cancels a charger’s bonus.', { rating: 1, special: ['long-reach'] }),
  melee('Stiletto', 'T', 105, 5, 'From stealth it ignores armour at damage 2, and a kill leaves its user hidden.', { rating: 1, special: ['covert'] }),
  ...MELEE_WEAPONS.map(crude),
  ranged('Short Bow', 'BKRT', 120, 6, '', { rating: 2, range: 4 }),
  ranged('Bow', 'BKRT', 140, 7, '', { rating: 2, range: 7 }),
  ranged('Long Bow', 'KR', 210, 11, '', { rating: 3, range: 10 }),
  ranged('Crossbow', 'KRT', 240, 12, 'No moving and shooting, except half a move for a Hunter.', { rating: 4, range: 10, special: ['reload'] }),
  ranged('Sling', 'BCRT', 110, 6, '', { rating: 2, range: 3 }),
  ranged('Darts', 'T', 90, 5, 'Thrown from stealth, they leave their user hidden.', { rating: 1, range: 2, special: ['silent'] }),
  helm('Helmet', 'BCK', 50, 3, 'Ignores a shaken result on a 6 or more.', { shrugs: () => 6 }),
  helm('Great Helm', 'K', 100, 5, 'Ignores a shaken result on a 3 or more.', { shrugs: () => 3 }),
  shield('Shield', 'BCKR', 75, 4, '+1 FOR, unless a two-handed weapon is in hand.', { armour: 1 }),
  body('Leather Jerkin', ALL, 75, 4, '+1 FOR.', { armour: 1 }),
  body('Hauberk', 'BCKR', 150, 8, '+2 FOR.', { armour: 2 }),
  body('Brigandine', 'BCK', 225, 12, '+3 FOR.', { armour: 3 }),
  body('Plate Armour', 'K', 285, 15, '+4 FOR, −1 SPE.', { armour: 4, stats: { spe: -1 } }),
  potion('Healing Potion', ALL, 30, 4, 'Restores 2 VIT.', { use: { heals: 2 } }),
  potion('Strong Healing Potion', ALL, 55, 7, 'Restores 4 VIT.', { use: { heals: 4 } }),
  potion('Stout Porter', ALL, 20, 3, 'Fearless for the encounter.', { use: { effect: 'emboldened', halves: null } }),
  potion('Potion of Toughness', ALL, 30, 4, 'Ignores shaken results for the encounter.', { use: { effect: 'toughness', halves: null } }),
  potion('Potion of Swiftness', ALL, 15, 2, 'Doubles movement for this half.', { use: { effect: 'swiftness', halves: 1 } }),
  potion('Potion of Strength', ALL, 25, 4, '+2 MEL for this half.', { use: { effect: 'strength', halves: 1 } }),
  potion('Potion of Arrow Turning', ALL, 25, 4, 'Stops ordinary missiles for the encounter.', { use: { effect: 'arrow-turning', halves: null } }),
  potion('Anti-venom', ALL, 15, 2, 'Ends poisoning.', { use: { cures: true } }),
  potion('Potion of Fortitude', ALL, 30, 4, '+2 FOR for this half and the next.', { use: { effect: 'fortified', halves: 2 } }),
  potion('Potion of Stealth', ALL, 35, 5, 'Stealth for the encounter.', { use: { effect: 'shadowed', halves: null } }),
  tool('Lock Pick Set', 'T', 25, 4, 'Picks locks on the better of two dice, and breaks on a double 1.', { extraDie: { pick: true } }),
  tool('Crowbar', 'BKRT', 15, 2, '+1 when attacking a lock.', { adds: { force: 1 } }),
  tool('Rope', ALL, 20, 3, '+1 to keep from falling into a pit.', { adds: { pit: 1 } }),
  tool('Map', ALL, 50, 7, 'Every hero gets +1 to search for traps and secret doors. It lasts one crawl.'),
  tool('Torch', ALL, 35, 5, '+1 to search for treasure, traps and secret doors.', { adds: { search: 1, treasure: 1 } }),
  tool('Holy Water', ALL, 20, 3, '+3 to melee rolls against the undead, for one melee. Clerics pay half.', { use: { effect: 'anointed', halves: null } }),
];

function isBane({ self, foe }: Moment): number {
  return Number(
    self.sheet.bane === 'undead' ? isUndead(foe) : self.sheet.bane !== undefined && foe?.sheet.family === 'goblinoid',
  );
}

/** In the order of their table, from a roll of 2 to 20. */
// prettier-ignore
export const MAGIC_ITEMS: readonly Item[] = [
  charm('Boots of Swift Moving', 'BKMRT', 60, 3, '+2 SPE.', { stats: { spe: 2 } }),
  charm('Ring of Casting', 'M', 70, 4, '+1 to casting rolls.', { adds: { casting: 1 } }),
  ranged('Bow of Precision', 'BKR', 310, 16, 'A long bow with +1 to accuracy.', { rating: 3, range: 10, adds: { accuracy: 1 } }),
  melee('Sword of Sureness', 'BKR', 200, 10, 'A sword with +1 to melee rolls.', { rating: 2, adds: { melee: 1 } }),
  charm('Gloves of Forewarning', 'BKMRT', 70, 4, '+1 to observation rolls.', { adds: { observation: 1 } }),
  charm('Key of Opening', 'BKMRT', 40, 2, 'Opens any lock.', { opensLocks: true }),
  melee('Blade of Defiance', 'BKR', 250, 13, 'A bastard sword that defends in melee with an extra die.', { rating: 3, extraDie: { fortitude: (moment) => moment.melee === true } }),
  melee('Orc/Undead Bane', 'BKR', 300, 15, 'A sword with +1 against goblinoids or the undead, as its owner chooses.', { rating: 2, adds: { melee: isBane } }),
  charm('Cloak of Shadows', 'BKMRT', 50, 3, 'Shots at its wearer get −1.', { adds: { shotAt: -1 } }),
  charm('Gorget of Vitality', 'BKMRT', 30, 2, '+1 VIT.', { stats: { vit: 1 } }),
  helm('Helm of Wardship', 'BKR', 120, 6, 'Ignores shaken results from melee and ranged attacks.', { shrugs: (shock) => (shock === 'attack' ? 1 : undefined) }),
  body('Armour of Invulnerability', 'K', 300, 15, '+4 FOR.', { armour: 4 }),
  melee('Great Axe of Smiting', 'KRT', 300, 15, 'A great weapon with +1 to a winning margin.', { ...GREAT, adds: { margin: 1 } }),
  charm('Scroll', 'CM', 120, 6, 'Teaches a mage one spell, or a cleric one prayer, and is used up.'),
  charm('Ring of Invisibility', 'BKMRT', 160, 8, 'Gives Stealth.', { grants: 'stealth' }),
  charm('Circlet of Incantation', 'M', 300, 15, 'Casts two spells a turn, one straight after the other.', { castsPerTurn: 2 }),
  melee('Hammer of Doom', 'BK', 220, 11, 'A hammer that ignores all armour.', { rating: 3, pierce: ALL_ARMOUR }),
  melee('Axe of Bloody Ruin', 'BK', 400, 20, 'A great weapon that doubles the VIT lost.', { ...GREAT, woundsTimes: 2 }),
  charm('Bracelet of Conjury', 'BKRT', 150, 8, 'Casts one spell of its owner’s choice.'),
].map((item) => ({ ...item, magic: true }));

export const FISTS = melee('Fists', ALL, 0, 0, '−1 to a winning margin.', { rating: 1, adds: { margin: -1 } });
/** A Beast's attack. Its rating comes from the creature. */
export const CLAWS = melee('Tooth and Claw', ALL, 0, 0, '');

export const ITEMS = byId<Item>([...EQUIPMENT, ...MAGIC_ITEMS]);
const HELD = byId<Item>([...ITEMS.values(), FISTS, CLAWS]);
export const itemOf = (id: string): Item => must(HELD.get(id), `the item ${id}`);

export const ITEM_ALIASES = {
  'throwing knives': 'darts',
  jerkin: 'leather-jerkin',
  'plate armor': 'plate-armour',
  'orc bane': 'orc-undead-bane',
  'undead bane': 'orc-undead-bane',
};

export const LOADS = { arms: 5, magic: 3, sundries: 6 } as const;

/** Which of the three carrying limits an item counts against. */
export function loadOf(item: Item): keyof typeof LOADS {
  if (item.magic) return 'magic';
  return item.kind === 'potion' || item.kind === 'tool' ? 'sundries' : 'arms';
}
