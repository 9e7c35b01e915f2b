/** An adventure as the Games Master has it written down. It never changes in play. */
import type { Cell, Dungeon } from '../../../dungeon/index.ts';
import type { Sheet } from '../state.ts';

export const DIFFICULTIES = ['gentle', 'by-the-book', 'grim'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Monster {
  readonly sheet: Sheet;
  readonly name?: string;
  readonly vit?: number;
}

export interface Group {
  readonly members: readonly (Monster & { readonly at: Cell })[];
  /** An `ambush` takes the first half without a roll. */
  readonly stance: 'relaxed' | 'alert' | 'ambush';
  /** It stays out of sight until a hero is this near. */
  readonly within?: number;
}

export const TRAP_KINDS = ['pit', 'dart', 'block'] as const;

/** It is sprung by stepping on its square, or by opening the door or chest there. */
export interface Trap {
  readonly at: Cell;
  readonly kind: (typeof TRAP_KINDS)[number];
  /** An observation roll avoids it. A dart of this sort costs 1 VIT instead of attacking. */
  readonly dodge?: boolean;
  readonly poisoned?: boolean;
  /** Whether it stays armed once sprung. A pit always does. */
  readonly permanent?: boolean;
  /** Added to a dart's attack, or to the VIT that another trap costs. */
  readonly bonus?: number;
}

export const RANDOM_MAGIC = 'random-magic-item';

export interface Treasure {
  /** So many d10, times so much; with no dice, just that much. */
  readonly gold?: readonly [dice: number, times: number];
  /** Item ids, or `RANDOM_MAGIC`. */
  readonly items?: readonly string[];
  /** The name of something that a goal may ask for. */
  readonly prize?: string;
}

export const LOCKS = { light: 4, medium: 6, heavy: 8 } as const;

export interface Chest extends Treasure {
  readonly at: Cell;
  /** Its lock's FOR. */
  readonly lock?: number;
}

export interface Person {
  readonly name: string;
  readonly at: Cell;
  readonly says: string;
  /** It takes an observation roll to get a word out of them. */
  readonly wary?: boolean;
  readonly gives?: Treasure;
  /** Once talked to, they fight beside the party as this, until it goes back to town. */
  readonly joins?: Sheet;
}

export interface Area {
  /** Read aloud when the room is laid on the table. */
  readonly text?: string;
  /** What a search turns up, instead of a roll on the treasure table. */
  readonly treasure?: Treasure;
  /** Whoever finds the room is shaken, and it cannot be searched. */
  readonly stench?: boolean;
}

/** Every part that is given must be done, `reach` last. Names are those of a monster, a person and a prize. */
export interface Goal {
  readonly slay?: string;
  readonly rescue?: string;
  readonly recover?: string;
  readonly gold?: number;
  readonly reach?: Cell;
}

/** What the party is told before it sets out. */
export interface Quest {
  readonly title: string;
  readonly hook: string;
  /** The goal, in a sentence. */
  readonly task: string;
  readonly reward: number;
  readonly villain?: string;
  /** "The Red Hand, part 2 of 3". */
  readonly chapter?: string;
}

export interface Crawl {
  readonly quest: Quest;
  readonly map: Dungeon;
  readonly start: Cell;
  readonly goal: Goal;
  /** Read aloud when the goal is met. */
  readonly ending: string;
  /** By room key. */
  readonly areas: Readonly<Record<string, Area>>;
  readonly groups: readonly Group[];
  readonly traps: readonly Trap[];
  readonly chests: readonly Chest[];
  readonly people: readonly Person[];
  readonly wandering: readonly Monster[];
  /** The FOR of its locked doors. */
  readonly locks: number;
}

export interface Campaign {
  readonly difficulty: Difficulty;
  /** Crawls ended, and won. */
  readonly crawls: number;
  readonly wins: number;
  /** Generated crawls won. Every three make a story. */
  readonly chapters: number;
  /** The theme of the first story, if the scenario names one. */
  readonly theme?: string;
}
