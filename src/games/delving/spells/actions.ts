import type { SpellList } from './lists.ts';
import type { Use } from './use.ts';

export type MagicAction =
  /** Casts a spell or uses an item outside a battle. */
  | ({ type: 'use'; figure: string } & Use)
  /** Chooses the spells for each morning. A caster who is fresh memorizes them at once. */
  | { type: 'prepare'; figure: string; spells: string[] }
  | { type: 'buy-book'; figure: string; list: Exclude<SpellList, 'anti-cleric'>; level: number }
  /** Pays a sage to say what a thing is, safely and truly. */
  | { type: 'consult-sage'; figure: string; item: string };
