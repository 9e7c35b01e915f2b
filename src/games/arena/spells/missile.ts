/** Missile spells: a die of damage, more or less, for each ST put in. */
import { dice } from '../gear.ts';
import { type Spell, spellsOfKind } from '../magic/spell.ts';

export const missileSpell = spellsOfKind('missile', { at: 'figure' });

export const MISSILE_SPELLS: readonly Spell[] = [
  missileSpell({
    name: 'Magic Fist',
    iq: 8,
    summary: 'A blow from afar, of 1d−2 for each ST.',
    variable: true,
    damage: dice(1, -2),
    inPractice: true,
  }),
  missileSpell({
    name: 'Fireball',
    iq: 12,
    summary: 'A ball of flame, of 1d−1 for each ST.',
    variable: true,
    damage: dice(1, -1),
  }),
  missileSpell({
    name: 'Lightning',
    iq: 14,
    summary: 'A bolt of 1d for each ST. Five of its hits break through a created wall, and the rest go on.',
    variable: true,
    damage: dice(1),
    breaksWalls: 5,
  }),
];
