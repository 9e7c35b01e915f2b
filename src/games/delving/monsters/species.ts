import type { Alignment, HitDice } from '../model/creature.ts';
import type { Effect } from '../model/effect.ts';

/** What a monster's description adds to its row. */
export interface Description {
  readonly traits?: readonly Effect[];
  /** Sorts that differ in their traits. Each individual is one of them. */
  readonly sorts?: readonly (readonly Effect[])[];
  /** Sets of arms from the equipment list. Each individual carries one set. */
  readonly arms?: readonly (readonly string[])[];
  readonly alwaysAttacks?: boolean;
  readonly surprisesOn?: number;
  readonly relentless?: boolean;
  /** The classes as which it saves, and at what level, if not as a fighter of its hit dice. */
  readonly savesAs?: { readonly classes: readonly ('fighter' | 'magic-user')[]; readonly level?: number };
}

/** A kind of monster. Ranges such as "2-12" are kept as the book prints them. */
export interface Species extends Description {
  readonly id: string;
  readonly name: string;
  readonly appearing?: string;
  readonly inLair?: string;
  readonly armorClass: number;
  /** On the ground, then flying, swimming, burrowing or climbing. */
  readonly moves: readonly number[];
  /** The least. */
  readonly hitDice: HitDice;
  /** Where they come in several sizes. */
  readonly mostHitDice?: number;
  readonly lairNearby: number;
  readonly treasureType?: string;
  readonly alignments: readonly Alignment[];
  readonly damage: string;
  readonly types: readonly string[];
  readonly traits: readonly Effect[];
}

/** "4+1", "1−1" (with a true minus), "½", or a range of sizes such as "2-7". */
export function readHitDice(text: string): Pick<Species, 'hitDice' | 'mostHitDice'> {
  if (text === '½') return { hitDice: { dice: 0.5, plus: 0 } };
  const [, dice, sign, other = '0'] = /^(\d+)(?:([-+−])(\d+))?$/.exec(text) ?? [];
  if (sign === '-') return { hitDice: { dice: Number(dice), plus: 0 }, mostHitDice: Number(other) };
  return { hitDice: { dice: Number(dice), plus: sign === '−' ? -Number(other) : Number(other) } };
}

/** An effect that a monster is born with. */
export function trait(id: string, data?: Effect['data']): Effect {
  return data ? { id, data } : { id };
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/man$/, 'men'],
  [/(?<=wol|el)f$/, 'ves'],
  [/(?<=[^aeiou])y$/, 'ies'],
  [/(?<=octop|pegas)us$/, 'i'],
  [/(?<=cyclop)s$/, 'es'],
  [/(?<=djinn|efreet)i$/, ''],
  [/(?<=medusa)$/, 'e'],
  [/(?<=fish|squid|triceratops|deinonychus)$/, ''],
  [/(?<=s|x|sh|ch)$/, 'es'],
];

/** Of a name in lower case. */
export function pluralOf(name: string): string {
  const [ending, plural] = PLURALS.find(([pattern]) => pattern.test(name)) ?? [/$/, 's'];
  return name.replace(ending, plural);
}
