/** Table 4.10. Each potion's power has the potion's own id. */
import { toId } from '../../../../core/names.ts';
import { table } from '../table.ts';
import { type Extras, magicItem, type MagicItem } from './record.ts';

function potion(of: string, level: number, summary: string, extras: Extras = {}): MagicItem {
  const name = `Potion of ${of}`;
  return magicItem(name, 'potion', 250 * level, summary, {
    powers: [toId(name)],
    spends: 'itself',
    level: 6,
    ...extras,
  });
}

export const POTIONS = table(1, 100, [
  [
    4,
    potion('Abbreviation', 2, 'Shrinks the drinker to a twelfth: −4 to be hit, quiet and slow, and blows do 1 point.'),
  ],
  [8, potion('Animal Mastery', 3, 'Commands 3-18 small, 2-12 medium or 1-6 large animals.')],
  [12, potion('Curing', 1, 'Restores 2-7 hit points.')],
  [16, potion('Deception', 0, 'Seems to be another potion, and does nothing.', { baneful: true })],
  [19, potion('Dragon Mastery', 6, 'Commands up to three dragons of one color that fail to save.')],
  [23, potion('Exaggeration', 3, 'Swells the drinker fourfold, with a giant’s strength, and +2 to be hit.')],
  [27, potion('Extra Curing', 3, 'Restores 6-21 hit points, or 1-6 for each third.')],
  [31, potion('Flight', 3, 'The drinker flies.')],
  [35, potion('Gaseous Form', 3, 'The drinker is a cloud that can neither strike nor be struck.')],
  [38, potion('Giant Mastery', 5, 'Commands up to four giants of one kind that fail to save.')],
  [42, potion('Giant’s Strength', 4, 'The drinker’s blows do 2-12.')],
  [46, potion('Haste', 3, 'Hastes the drinker for 2-7 turns.')],
  [49, potion('Heroism', 4, 'Lends a fighter or a common man up to four fighter’s levels.')],
  [53, potion('Inviolability', 4, 'Proof against normal weapons, and +2 to saving throws.')],
  [57, potion('Invisibility', 2, 'The drinker is invisible until attacking.')],
  [60, potion('Mastery Over Men', 4, 'Charms 2-12 normal men, 1-6 heroes or a superhero who fail to save.')],
  [63, potion('Plant Mastery', 3, 'Commands plants, or 1-6 oozes, slimes and puddings.')],
  [67, potion('Poison', 0, 'Even a sip kills one who fails to save.', { baneful: true })],
  [71, potion('Polymorph', 4, 'The drinker takes another creature’s shape.')],
  [
    75,
    potion('Resistance to Fire', 2, 'Proof against ordinary fire; +2 to save and −1 a die against the magical sort.'),
  ],
  [79, potion('Sixth Sense', 2, 'Senses creatures within 60 feet.')],
  [82, potion('Treasure Detection', 3, 'Points to any treasure worth 5,000 gp within 360 feet.')],
  [85, potion('Undead Mastery', 4, 'Commands 2-12 normal undead, or 1-6 heroic ones that fail to save.')],
  [89, potion('Water Breathing', 3, 'The drinker breathes water.')],
  [93, potion('Weightlessness', 2, 'The drinker levitates.')],
  [97, potion('X-Ray Vision', 3, 'Shows traps, secret doors and what lies behind the nearest walls.')],
  [100, potion('Youthfulness', 6, 'Takes ten years off the drinker’s age.')],
]);
