/** Tables 4.17 to 4.22. A number in place of a power means so many more throws. */
import type { Alignment } from '../../model/creature.ts';
import { everyTotal, table } from '../table.ts';

export type Speech = 'empathic' | 'verbal' | 'reads magic' | 'telepathic';

export const SWORD_INTELLIGENCE = table<{ speech: Speech; powers: number; exceptional?: boolean } | undefined>(2, 6, [
  [6, undefined],
  [7, { speech: 'empathic', powers: 1 }],
  [8, { speech: 'empathic', powers: 2 }],
  [10, { speech: 'verbal', powers: 3 }],
  [11, { speech: 'reads magic', powers: 3 }],
  [12, { speech: 'telepathic', powers: 3, exceptional: true }],
]);

// prettier-ignore
export const SWORD_LANGUAGES = table<number | 'twice'>(2, 6, [[8, 1], [9, 2], [10, 3], [11, 4], [12, 'twice']]);

// prettier-ignore
export const SWORD_ALIGNMENT = table<Alignment>(1, 6, [[1, 'chaotic'], [3, 'neutral'], [6, 'lawful']]);

// prettier-ignore
export const SWORD_POWERS = everyTotal<string | number>(2, 6, [
  2, 'detect-gems', 'detect-traps', 'detect-gold', 'detect-evil', 'detect-shifting-stonework', 'detect-silver',
  'detect-secret-doors', 'detect-invisibility', 'detect-magic', 'exceptional',
]);

// prettier-ignore
export const EXCEPTIONAL_POWERS = everyTotal<string | number>(3, 6, [
  3, 2, 'teleport', 'telekinesis', 'regeneration', 'charm-person', 'knock', 'sixth-sense', 'levitate', 'phantasm',
  'x-ray-vision', 'fly', 'giants-strength', 'finger-of-death', 'wish', 'wish',
]);

/** Keys of `QUARRY`. */
// prettier-ignore
export const SWORD_PURPOSES = everyTotal(2, 6, [
  'golems', 'elementals', 'giants', 'magic-users', 'fighters', 'an ignoble house', 'undead', 'lycanthropes', 'clerics',
  'dragons', 'gothrogs',
]);
