/** Magic's parts of the state and the view. */

/** A spell that a caster has researched. */
export interface Devised {
  /** The id of the book's spell that it copies, or else its name as an id. */
  readonly id: string;
  readonly name: string;
  readonly level: number;
  /** In its maker's words. The referee rules on each casting of such a spell. */
  readonly effect?: string;
}

/** Kept on a creature that casts. A foe's is never in the party's view. */
export interface Casting {
  /** The spells chosen for each morning, and those still in mind, by id. */
  prepared: string[];
  memorized: string[];
  /** It has slept, and neither cast nor travelled since, so a new choice is memorized at once. */
  fresh?: boolean;
  /** What may be done only once a day, or once an adventure, and has been. */
  spent?: string[];
  devised?: Devised[];
}

export type MagicTask = never;
export type MagicQuestion = never;
