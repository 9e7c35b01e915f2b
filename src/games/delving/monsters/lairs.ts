import type { Random } from '../../../core/dice/dice.ts';
import { emptyHoard, type Hoard } from '../model/item.ts';
import { rollHoard } from '../treasure/hoard.ts';
import type { Band } from './bands.ts';

/** The treasure in a band's lair: its type's, with whatever its description adds. */
export function lairHoard(random: Random, band: Band): Hoard {
  return band.treasureType ? rollHoard(random, band.treasureType) : emptyHoard();
}
