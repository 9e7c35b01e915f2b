/** Anything that can be cast: a spell, or what a potion, wand or sword does. It imports no rule, so any rule may import it. */
import type { Creature } from '../model/creature.ts';
import type { Hooks } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { spellName } from './lists.ts';

/** One casting. */
export interface Cast {
  readonly game: Game;
  readonly power: Power;
  readonly caster: Creature;
  readonly level: number;
  /** Some spells last longer or reach further for a cleric. */
  readonly clerical: boolean;
  /** The caster, unless it is aimed. */
  readonly target: Creature;
  readonly choice: string;
  readonly item?: Item;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What the tactician knows when it weighs a power in battle. Both lists hold only those still fighting. */
export interface Prospect {
  readonly view: DelvingView;
  readonly user: Creature;
  readonly target: Creature;
  readonly level: number;
  readonly friends: readonly Creature[];
  readonly foes: readonly Creature[];
}

export interface Power {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** A `friend` may be the user. The `fallen` are friends who are dead or stone. Foes are aimed at only in battle. */
  readonly aim: 'self' | 'friend' | 'foe' | 'anyone' | 'fallen';
  /** In inches, to a foe. Without it, touch. */
  readonly range?: number;
  readonly clericRange?: number;
  /** A `parley` power also serves face to face, before any fight. */
  readonly when?: 'battle' | 'leisure' | 'parley';
  /** It falls on a place, so no ring can turn it. */
  readonly area?: boolean;
  /** For an item's own power: "drinks". Without it, the power is cast. */
  readonly verb?: string;
  readonly handling?: 'referee';
  /** What the user must pick from. */
  choices?(view: DelvingView, user: Creature, item?: Item): Choice[];
  /** What the user must put in words, with a sample answer. */
  readonly asks?: { readonly prompt: string; readonly sample: string };
  /** Why it cannot be used on this target just now. */
  unfit?(target: Creature, view: DelvingView, user: Creature, item?: Item): string | undefined;
  cast(cast: Cast): void;
  /** Roughly the hit points that it would win in battle. Without this the tactician never uses it there. */
  worth?(prospect: Prospect): number;
}

export type PowerRules = Omit<Power, 'id' | 'name' | 'summary' | 'aim'> & Partial<Pick<Power, 'name' | 'aim'>>;

/** Aimed at the user, unless it says otherwise. */
export function power(id: string, summary: string, rules: PowerRules): Power {
  return { id, name: spellName(id), summary, aim: 'self', ...rules };
}

export function choicesOf(...values: string[]): () => Choice[] {
  return () => values.map((value) => ({ value, label: spellName(value) }));
}

/** Filled by the magic and treasure chapters. */
export const POWERS = new Map<string, Power>();

/** Related powers, and the conditions that they lay, by name. */
export interface Family {
  readonly powers: readonly Power[];
  readonly conditions?: Readonly<Record<string, Hooks>>;
}

export function conditionId(name: string): string {
  return `magic-${name}`;
}

/** Makes the families' powers known, and gives their conditions as a chapter's `effects`. */
export function enrolFamilies(families: readonly Family[]): Record<string, Hooks> {
  for (const each of families.flatMap(({ powers }) => powers)) {
    if (POWERS.has(each.id)) throw new Error(`Two powers are called "${each.id}".`);
    POWERS.set(each.id, each);
  }
  const conditions = families.flatMap((family) => Object.entries(family.conditions ?? {}));
  return Object.fromEntries(conditions.map(([name, hooks]) => [conditionId(name), hooks]));
}

/** A spell that is laid on a foe by hand can only be cast in melee, so melee does not bar it. */
export function isByTouch(id: string): boolean {
  const found = POWERS.get(id);
  return (found?.aim === 'foe' || found?.aim === 'anyone') && (found.range ?? 1) <= 1;
}
