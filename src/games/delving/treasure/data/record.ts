import { toId } from '../../../../core/names.ts';
import type { ClassId } from '../../model/creature.ts';

/** A row of Tables 4.7 to 4.14. Its hooks, in treasure/effects, go by the same id. */
export interface MagicItem {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** What it may look like: ids of `FORMS`, each as likely. */
  readonly forms: readonly string[];
  /** What it would cost to make, after Table 2.28. Most are stand-ins. */
  readonly worth: number;
  readonly plus?: number;
  /** The ids of the spells and powers that it gives. */
  readonly powers?: readonly string[];
  /** What a use of one costs: the thing itself, a charge, or one of so many uses a day. */
  readonly spends?: 'itself' | 'charge' | number;
  /** The level at which its powers are cast. */
  readonly level?: number;
  /** Who can call on its powers, if not everyone. */
  readonly users?: readonly ClassId[];
  /** Nobody would want it. */
  readonly baneful?: boolean;
  readonly handling?: 'referee';
}

export type Extras = Partial<Omit<MagicItem, 'id' | 'name' | 'summary' | 'forms' | 'worth'>>;

export function magicItem(name: string, forms: string, worth: number, summary: string, extras: Extras = {}): MagicItem {
  return { id: toId(name), name, summary, forms: forms.split(' '), worth, ...extras };
}
