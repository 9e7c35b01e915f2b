/** Classes, races and the advancement table (p. 11–12). */
import type { Stats, Trait } from './traits.ts';

export const CLASS_IDS = ['barbarian', 'cleric', 'knight', 'mage', 'ranger', 'thief'] as const;
export type ClassId = (typeof CLASS_IDS)[number];
export const RACE_IDS = ['human', 'dwarf', 'elf', 'halfling'] as const;
export type RaceId = (typeof RACE_IDS)[number];

export function profile(spe: number, bra: number, acc: number, mel: number, fortitude: number, vit: number): Stats {
  return { spe, bra, acc, mel, for: fortitude, vit };
}

export interface HeroClass {
  readonly name: string;
  readonly text: string;
  readonly stats: Stats;
  readonly attribute: string;
  readonly gear: readonly string[];
  /** As many as it starts with; these are the ones taken if the player names none. */
  readonly spells: readonly string[];
  /** The results of 1 to 5 on the advancement table. */
  readonly advances: readonly string[];
  readonly adds?: Trait['adds'];
}

const DELVER = { search: 1, treasure: 1, pick: 1, disarm: 1 };

// prettier-ignore
export const CLASSES: Readonly<Record<ClassId, HeroClass>> = {
  barbarian: { name: 'Barbarian', text: 'Hits hardest at a run.', stats: profile(5, 3, 2, 3, 3, 7), attribute: 'ferocious', gear: ['axe', 'shield'], spells: [], advances: ['fearless', 'indomitable', 'champion', 'frenzy', 'brute'] },
  cleric: { name: 'Cleric', text: 'Fights and prays, but takes up no blade.', stats: profile(5, 3, 2, 3, 3, 6), attribute: 'devout', gear: ['mace'], spells: ['laying-of-hands'], advances: ['fearless', 'adept', 'champion', 'study', 'warrior-priest'] },
  knight: { name: 'Knight', text: 'Hard to hurt, and free to wear any armour.', stats: profile(5, 3, 2, 3, 3, 7), attribute: 'swordsman', gear: ['sword', 'shield'], spells: [], advances: ['fearless', 'indomitable', 'champion', 'hunter', 'brute'] },
  mage: { name: 'Mage', text: 'Frail, with two spells.', stats: profile(5, 3, 1, 1, 2, 5), attribute: 'mage', gear: ['staff'], spells: ['wrath-of-taranis', 'touch-of-belenos'], advances: ['fearless', 'adept', 'study', 'study', 'warrior-priest'] },
  ranger: { name: 'Ranger', text: 'Shoots on the move.', stats: profile(5, 3, 3, 2, 3, 6), attribute: 'hunter', gear: ['bow', 'sword'], spells: [], advances: ['fearless', 'sharpshooter', 'tracker', 'marksman', 'swordsman'] },
  thief: { name: 'Thief', text: 'Strikes unseen; +1 to search, listen, pick locks and disarm traps.', stats: profile(5, 3, 2, 2, 3, 6), attribute: 'stealth', gear: ['darts', 'stiletto'], spells: [], advances: ['fearless', 'train', 'hunter', 'acrobat', 'assassin'], adds: { ...DELVER, listen: 1 } },
};

export interface Race {
  readonly name: string;
  readonly text: string;
  readonly stats: Partial<Stats>;
  readonly attribute?: string;
  /** The classes open to it, with the most that each characteristic can reach. */
  readonly maxima: Readonly<Partial<Record<ClassId, Stats>>>;
  readonly adds?: Trait['adds'];
}

// prettier-ignore
export const RACES: Readonly<Record<RaceId, Race>> = {
  human: { name: 'Human', text: 'Any class.', stats: {}, maxima: { barbarian: profile(6, 10, 5, 8, 6, 12), cleric: profile(6, 10, 6, 8, 5, 11), knight: profile(6, 10, 7, 9, 6, 12), mage: profile(6, 10, 5, 6, 5, 10), ranger: profile(6, 10, 8, 7, 5, 11), thief: profile(6, 10, 8, 7, 5, 11) } },
  dwarf: { name: 'Dwarf', text: '−1 SPE, +1 FOR; +1 to search, pick locks and disarm traps.', stats: { spe: -1, for: 1 }, adds: DELVER, maxima: { barbarian: profile(5, 10, 5, 8, 7, 13), knight: profile(5, 10, 6, 9, 7, 13), ranger: profile(5, 10, 8, 7, 6, 12) } },
  elf: { name: 'Elf', text: '+1 SPE; +1 to listen.', stats: { spe: 1 }, adds: { listen: 1 }, maxima: { knight: profile(7, 10, 9, 10, 5, 11), mage: profile(7, 10, 7, 7, 5, 10), ranger: profile(7, 10, 10, 9, 5, 10) } },
  halfling: { name: 'Halfling', text: '−1 FOR, and Small.', stats: { for: -1 }, attribute: 'small', maxima: { knight: profile(5, 9, 6, 7, 5, 10), mage: profile(5, 9, 5, 5, 4, 8), thief: profile(5, 9, 8, 6, 5, 9) } },
};

export const EXPERIENCE = { perVit: 2, spell: 2, maximumSpell: 4, lockOrTrap: 3, adventure: 4 } as const;
export const POINTS_PER_ADVANCE = 25;
export const GOLD_PER_POINT = 10;
export const MOST_STUDY = 5;
export const MOST_TRAINING = 3;
export const MOST_HEROES = 6;
export const SEASONED = { advances: 4, gold: 300 } as const;
