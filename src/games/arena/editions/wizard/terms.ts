import type { CatalogEntry } from '../../../../core/module.ts';
import { toId } from '../../../../core/names.ts';
import { MELEE_TERMS } from '../melee/terms.ts';

const EXPLANATIONS: Record<string, string> = {
  ST: 'Strength. Hits and spells both come off it: a figure is unconscious at 1 and dead at 0. Enemies see only the hits.',
  IQ: 'Intelligence. A wizard knows that many spells, none above it. It is also rolled against to disbelieve, and to resist control.',
  Casting:
    'A wizard that has moved one hex at most rolls adjDX or less. A miss costs 1 ST; 17 or 18 costs it all, and 18 knocks the wizard down. A 4 doubles the effect and a 3 triples it.',
  'Missile spell': 'It flies like an arrow, for a die or so of damage for each ST. The ST is spent, hit or miss.',
  'Thrown spell': 'It works on a figure or hex in front of the wizard or next to it, at −1 DX for each hex.',
  Creation:
    "It appears in the wizard's megahex or the next, and acts from the next turn. Enemies are not told whether it is real, an illusion or an image.",
  Renewing:
    'Before movement, a wizard pays for each continuing spell or lets it end. Images and illusions can be dismissed then too.',
  'Secret protection':
    'Enemies see the dice, but not the spell or its subject, until it affects them. A wizard can pretend to cast one, for nothing.',
  Disbelief:
    'A figure that has moved one hex at most has three dice rolled for it in secret. An illusion vanishes on its IQ or less. Anything else stays.',
  Double:
    'An image or illusion of a figure. Both get new names, and enemies cannot tell which is which. A double can only pretend to cast.',
  Control:
    'A controlled figure fights for the wizard while the spell is renewed. It rolls IQ again if told to kill itself, or to attack someone over twice as strong.',
  'Hidden movement':
    'An invisible figure, or one among several hexes of shadow, leaves the map until an enemy is next to it. Attacking, being hurt or falling shows it for a moment. A hex can be attacked as a guess, at −6 DX.',
  Flying:
    'A flier has half its MA as it takes off. It passes over everything and only fliers engage it, except in a tunnel. It cannot walk in the turn that it lands.',
  Pushing: 'A giant or dragon can end its move by shoving weaker figures back a hex. Each rolls adjDX or falls.',
  Disengage:
    'An engaged figure steps one hex instead of attacking. A slower enemy may still strike, less the gap in their adjDX.',
  'Automatic rolls':
    'On three dice, 3 is triple, 4 double and 5 a hit; 16 misses, 17 drops the weapon and 18 breaks it. On four, 4 and 5 hit; 20 misses, 21 and 22 drop, 23 and 24 break.',
  'Forced retreat':
    'A figure that wounded an enemy next to it, and took no hits, may push it to any free hex and follow. With no free hex, the enemy rolls adjDX or falls.',
  Reeling: 'Five hits in one turn cost a figure 2 DX for the next turn.',
  'Knocked down':
    'Eight hits in one turn fell a figure of any size. It loses its action, and next turn can only stand or crawl.',
  Bodies: 'Stepping onto a body takes a DX roll to stay upright, and leaping one costs 3 MA. Standing on one is −2 DX.',
  Experience:
    'Survivors earn 50 points in a fight to the death, 30 for an arena win and 10 in practice. Each 100 buys a point of ST, DX or IQ, without limit.',
};

const OWN = Object.entries(EXPLANATIONS).map(([name, summary]) => ({ id: toId(name), name, summary }));

export const WIZARD_TERMS: readonly CatalogEntry[] = [
  ...OWN,
  ...MELEE_TERMS.filter(({ id }) => id !== 'weak' && !OWN.some((term) => term.id === id)),
];
