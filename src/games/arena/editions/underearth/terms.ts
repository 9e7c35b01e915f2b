import type { CatalogEntry } from '../../../../core/module.ts';
import { toId } from '../../../../core/names.ts';

const EXPLANATIONS: Record<string, string> = {
  ST: 'Strength. Hits and spells come off it: a figure is unconscious at 1 and dead at 0, and either way leaves the map.',
  DX: 'Dexterity: how often a figure’s blows and spells succeed.',
  IQ: 'Intelligence: how many spells or talents a figure knows, and how hard they can be.',
  adjDX:
    'DX after armor, shield, talents, facing, range and magic. A roll of adjDX or less on three dice succeeds, and no roll is automatic.',
  MA: 'Movement allowance, in hexes a round. After half of it a figure can still strike, throw, ready or disengage; after one hex it can shoot or cast.',
  Round:
    'Initiative, movement, options and effects. Options are rolled one by one, but nothing takes effect until the round ends, so a dying figure still strikes.',
  Initiative:
    'Each side rolls a die, +1 for Tactics or +2 for Strategist. The winner moves first or last, and announces its options last.',
  Facing: 'Blows from the side get +2 DX, and from the rear +4. Missiles and thrown weapons get neither.',
  Engaged:
    'Standing in the front hex of an enemy that is on its feet with a weapon ready. A figure stops there, and can then only shift.',
  Shift:
    'The move of an engaged figure: one hex, staying next to every enemy that engages it. A dragon may go farther.',
  Disengage: 'An engaged figure gives up its attack, and steps one hex when the round ends. Its enemies still strike.',
  Charge: 'A pole weapon does double damage to an enemy that was not next to it when the round began.',
  'Sweeping blow':
    'A two-handed weapon other than a spear strikes every enemy in front, at −4 DX. No friend may be there.',
  'Thrown weapon': 'It is −1 DX for each hex to the target, and lands in the target’s hex.',
  'Missile weapon':
    'It is −1 DX for 3 or 4 megahexes, −2 for 5 or 6, and so on. A figure that began the round engaged cannot shoot.',
  'Line of fire':
    'Any figure in the way blocks a shot, a throw or a missile spell, except one friend next to the shooter.',
  Megahex: 'A group of seven hexes, with a heavy border. Missile range is counted in these.',
  Poison: 'If a poisoned weapon’s damage gets past armor, it does 3d more. Any hit wipes it off.',
  'Knocked down':
    'Eight hits in a round fell a figure; 16 from ST 30, and 25 above ST 50. It is +4 to hit, has no shield and loses the next round.',
  Weak: 'A figure with ST 3 or less is at −3 DX.',
  'Forced retreat':
    'A figure that hurt an enemy and took no hits may push it into a vacant hex, and follow. If only a pit or fire is vacant, the enemy rolls adjDX to stay out.',
  Chasm: 'A figure knocked down next to it must roll under its adjDX on four dice, or fall in and be lost.',
  Renewing: 'A continuing spell costs ST in each later round, paid before options. It ends if its caster falls.',
  'Great strength':
    'From ST 18, each DX penalty for armor or a shield is 1 less and armor costs less MA. It helps more from 22, and from 26.',
  Experience:
    'A point for each hit dealt and each ST put into spells, and a felled enemy’s DX. An attribute point costs 125 at first.',
};

export const UNDEREARTH_TERMS: readonly CatalogEntry[] = Object.entries(EXPLANATIONS).map(([name, summary]) => ({
  id: toId(name),
  name,
  summary,
}));
