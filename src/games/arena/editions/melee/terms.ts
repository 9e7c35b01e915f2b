import type { CatalogEntry } from '../../../../core/module.ts';
import { toId } from '../../../../core/names.ts';

const EXPLANATIONS: Record<string, string> = {
  ST: 'Strength. Hits come off it: a figure is unconscious at 0 and dead below that. Its starting value decides which weapons it can use.',
  DX: 'Dexterity. It decides who acts first and how often they hit.',
  adjDX: 'DX after armor, wounds, facing and range. An attack hits on adjDX or less, on three dice.',
  MA: 'Movement allowance, in hexes a turn. A figure can move half of it and still strike, two hexes and change weapons, or one and shoot.',
  Initiative:
    'Each side rolls a die every turn. The winner chooses to move first or last; then all figures act in order of adjDX.',
  Facing:
    'A figure has three front hexes, two sides and a rear. Blows from the side get +2 DX and from the rear +4. Missiles get neither.',
  Engaged: "Standing in an enemy's front hex. A figure stops there, and afterwards can only shift until it disengages.",
  Shift: 'The move of an engaged figure: one hex, staying next to every enemy that engages it.',
  Disengage:
    'An engaged figure steps one hex in any direction instead of attacking. Quicker enemies strike before it goes.',
  Defend:
    'An engaged figure with a hand weapon gives up its action, and blows against it are rolled on four dice. It must have moved no more than one hex.',
  Dodge:
    'A figure that is not engaged gives up its action, and missiles and thrown weapons against it are rolled on four dice.',
  'Automatic rolls':
    'On three dice, 3 does triple damage, 4 double and 5 always hits; 16 always misses, 17 drops the weapon and 18 breaks it. On four, 4 is triple and 5 double; 20 misses, 21 and 22 drop, 23 and 24 break.',
  Charge:
    'Closing with an enemy from a distance. A pole weapon in or against a charge strikes first, for an extra die if it meets the charge or ran three hexes straight. Standing still to meet one gives +2 DX.',
  Jab: 'A spear, halberd or pike axe reaches two hexes: straight ahead over an empty hex, or between two front hexes whoever is in them.',
  'Shield rush':
    'An attack that does no damage. If it hits, the enemy must roll its adjDX or fall: on three dice, or two if it is the stronger.',
  'Thrown weapon': 'It is −1 DX for each hex to the target, and lands where it hits, or up to ten hexes beyond.',
  'Missile weapon':
    'It can be shot after a move of one hex, at −1 DX for 3 or 4 megahexes, −2 for 5 or 6, and so on. A figure that has just been engaged gets one last shot.',
  Megahex: 'A group of seven hexes, with a heavy border. Missile range is counted in these.',
  'Roll to miss':
    'A missile must get past each standing figure in its way, on a roll of adjDX or less. A 14 always hits, 15 for double damage and 16 for triple.',
  'Hand to hand':
    'Wrestling on the ground in one hex, with bare hands or daggers, at +4 DX. It can be forced on an enemy that is slower, down, backed against a wall or taken from behind.',
  'Forced retreat':
    'A figure that wounded an enemy at close quarters, and took no hits itself, may push it back one hex at the end of the turn, and follow.',
  Reeling: 'Five hits in one turn cost a figure 2 DX for its next attack, until the end of the next turn at most.',
  'Knocked down':
    'Eight hits in one turn put a figure on the ground. It loses its action, and is +4 to hit until it rises at the end of the next turn.',
  Weak: 'A figure with ST 3 or less is at −3 DX for the rest of the fight.',
  Prone:
    'A figure that lies or kneels has no front, and can only crawl two hexes. A bow can be shot kneeling, and a crossbow prone at +1 DX. Just behind a body, it is −4 to hit with missiles.',
  Bodies:
    'It costs 3 MA to step onto a body or leap it, or 1 MA and a DX roll to stay upright. Standing on one is −2 DX.',
  Stakes:
    'A fight is to the death; or arena combat, where the beaten live and may escape by their door; or practice, with half damage and dropping out at ST 3.',
  Experience:
    'Survivors earn 50 points in a fight to the death, 30 for an arena win and 10 in practice. Each 100 buys a point of ST or DX, up to eight.',
};

export const MELEE_TERMS: readonly CatalogEntry[] = Object.entries(EXPLANATIONS).map(([name, summary]) => ({
  id: toId(name),
  name,
  summary,
}));
