import type { Side } from '../../../core/game.ts';
import type { Actor } from '../../../core/story.ts';
import type { StandingOrders } from '../combat/state.ts';
import type { Casting } from '../spells/state.ts';
import type { Condition, Effect } from './effect.ts';
import type { Item } from './item.ts';

export const PARTY: Side = 0;
/** The referee's side, which runs the monsters. In a set fight it is simply the second side. */
export const REFEREE: Side = 1;

export const ALIGNMENTS = ['lawful', 'neutral', 'chaotic'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const ABILITIES = ['strength', 'intelligence', 'wisdom', 'dexterity', 'constitution', 'charisma'] as const;
export type Ability = (typeof ABILITIES)[number];
export type Abilities = Record<Ability, number>;

/** An anti-cleric is a chaotic cleric. */
export const CLASSES = ['fighter', 'cleric', 'magic-user', 'thief'] as const;
export type ClassId = (typeof CLASSES)[number];

export const RACES = ['human', 'elf', 'dwarf', 'halfling'] as const;
export type Race = (typeof RACES)[number];

export const SAVES = ['poison', 'wands', 'paralysis', 'breath', 'spells'] as const;
export type Save = (typeof SAVES)[number];

export interface Career {
  class: ClassId;
  level: number;
  xp: number;
}

/** 4+1 is `{ dice: 4, plus: 1 }`, and half a die is `{ dice: 0.5, plus: 0 }`. */
export interface HitDice {
  dice: number;
  plus: number;
}

/** A `hero` is a player's character. A `thrall` is charmed, conjured or subdued. The referee's creatures are `monster`s. */
export type Role = 'hero' | 'retainer' | 'mercenary' | 'hireling' | 'animal' | 'thrall' | 'monster';

export interface Service {
  /** Gold pieces a month. */
  wage: number;
  employer?: string;
  /** Table 2.2's score, which the party never sees. */
  loyalty?: number;
}

/** A character or a monster. A view holds the same shape, less what its viewer does not know. */
export interface Creature {
  /** Empty until `enlist` brings it into play. */
  id: string;
  name: string;
  side: Side;
  role: Role;
  /** A `Race`, or a monster's id. */
  kind: string;
  /** What spells and swords ask about: `man-type`, `undead`, `animal`, `enchanted`, `mindless`, `giant`, `dragon`… */
  types: string[];
  alignment: Alignment;
  languages: string[];
  /** Read these through `abilityOf`, which counts effects and gives 10 to those who have none. */
  abilities?: Abilities;
  /** Empty for a monster. The first earns the experience. */
  careers: Career[];
  hitDice: HitDice;
  hp: number;
  maxHp: number;
  /** Without armor. See `armorClassOf`. */
  armorClass: number;
  /** In inches, unladen. See `speedOf`. */
  move: number;
  /** The `gone` have fled, vanished or left no body. Sleep and paralysis are conditions of the living. */
  status: 'alive' | 'dead' | 'stone' | 'gone';
  /** The minute of its death, and what did it. */
  death?: { minute?: number; cause: string; final?: boolean };
  items: Item[];
  /** What it is born with. */
  traits: Effect[];
  conditions: Condition[];
  casting?: Casting;
  orders?: StandingOrders;
  service?: Service;
  heir?: string;
  /** Its own, outside a campaign's party, whose gold is in the common purse. */
  gold?: number;
  /** Years gained or lost by magic. */
  aged?: number;
  /** Its place among its side's figures in the scenario. */
  entry?: number;
  /** Only in a view: its hit points, level and alignment are the party's guesses. */
  guessed?: true;
}

/** Fills in an ordinary unarmored man. */
export function newCreature(given: Partial<Creature> & Pick<Creature, 'name' | 'kind' | 'maxHp'>): Creature {
  return {
    id: '',
    side: REFEREE,
    role: 'monster',
    types: [],
    alignment: 'neutral',
    languages: [],
    careers: [],
    hitDice: { dice: 1, plus: 0 },
    hp: given.maxHp,
    armorClass: 9,
    move: 12,
    status: 'alive',
    items: [],
    traits: [],
    conditions: [],
    ...given,
  };
}

export function actorOf({ name, side, id }: Creature): Actor {
  return { name, side, id };
}

export function isAlive(creature: Creature): boolean {
  return creature.status === 'alive';
}

/** 0 for a class that it does not have. */
export function levelIn(creature: Creature, classId: ClassId): number {
  return creature.careers.find((career) => career.class === classId)?.level ?? 0;
}

/** Its best level, or for a monster its hit dice. */
export function levelOf({ careers, hitDice }: Creature): number {
  return careers.length > 0 ? Math.max(...careers.map(({ level }) => level)) : Math.max(1, Math.floor(hitDice.dice));
}

export type Stature = 'normal' | 'heroic' | 'superheroic';

export function statureOf({ hitDice, types }: Creature): Stature {
  if (hitDice.dice >= 7) return 'superheroic';
  return hitDice.dice >= 3 || types.includes('dragon') ? 'heroic' : 'normal';
}

export const isNormal = (creature: Creature): boolean => statureOf(creature) === 'normal';
export const isManType = ({ types }: Creature): boolean => types.includes('man-type');
