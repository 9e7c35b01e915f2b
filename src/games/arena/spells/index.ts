import { type Spell, spellbook } from '../magic/spell.ts';
import { BANE_SPELLS } from './banes.ts';
import { BARRIER_SPELLS } from './barriers.ts';
import { BOON_SPELLS } from './boons.ts';
import { CONTROL_SPELLS } from './control.ts';
import { ILLUSION_SPELLS } from './illusions.ts';
import { MISSILE_SPELLS } from './missile.ts';
import { PROTECTION_SPELLS } from './protections.ts';
import { ROPE_SPELLS } from './ropes.ts';
import { SPECIAL_SPELLS } from './special.ts';
import { SUMMONING_SPELLS } from './summoning.ts';
import { UNMAKING_SPELLS } from './unmaking.ts';

/** With Wizard's numbers. Another edition spreads the records that it shares, and changes what differs. */
export const SPELLS: ReadonlyMap<string, Spell> = spellbook([
  ...MISSILE_SPELLS,
  ...BOON_SPELLS,
  ...BANE_SPELLS,
  ...PROTECTION_SPELLS,
  ...UNMAKING_SPELLS,
  ...CONTROL_SPELLS,
  ...SUMMONING_SPELLS,
  ...ILLUSION_SPELLS,
  ...BARRIER_SPELLS,
  ...ROPE_SPELLS,
  ...SPECIAL_SPELLS,
]);
