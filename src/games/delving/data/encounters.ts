/** Tables 2.4, 2.6 and 2.7. Entries are the book's rows as ids, which `rollBand` reads. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';

export type Contents = 'trapped-treasure' | 'trap' | 'lair' | 'monster' | 'empty' | 'treasure';

/** Table 2.4, from a throw of 2. */
const LOCATIONS: readonly Contents[] = [
  'trapped-treasure',
  'trap',
  'lair',
  'monster',
  'empty',
  'empty',
  'empty',
  'monster',
  'lair',
  'treasure',
  'treasure',
];

export const contentsFor = (throwOf2d6: number): Contents => must(LOCATIONS[throwOf2d6 - 2]);

/** Table 2.6: by dungeon level from 0, the table that each face of a die calls for. */
const TABLE_BY_LEVEL =
  '111112 111122 112223 122233 223334 233344 334445 344455 445556 455566 556666 566666 666666'.split(' ');

export function tableFor(dungeonLevel: number, face: number): number {
  return Number(must(TABLE_BY_LEVEL[Math.min(dungeonLevel, 12)])[face - 1]);
}

export const DUNGEON_ENCOUNTERS: readonly (readonly string[])[] = [
  `centipedes-large dogs dragons-hatchling dwarfs elves gnomes goblins halflings hobgoblins kobolds men men-zealots
   non-player-characters orcs pixies rats-giant skeletons snakes-large spiders-large zombies`,
  `ants-giant boars cavemen centipedes-giant crabs-giant crocodiles dragons-young gelatinous-cube ghouls gnolls gray-ooze
   green-slime leeches-giant lizard-men men non-player-characters shadows toads-giant wolves wolves-giant`,
  `apes beetles-giant centaurs doppelgangers dragons-adult elemental-8-hd gargoyles medusae mummies non-player-characters
   ochre-jelly ogres spiders-giant thulls weasels-giant wereboars weretigers werewolves wight-apes wraiths`,
  `basilisks cave-bears crocodiles-giant djinni dragons-mature elemental-12-hd elementals-1-6-8-hd giants-hill griffons
   hydra-5-7-headed manticoras minotaurs non-player-characters salamanders scorpions-giant snakes-giant spectres trolls
   werebears wyverns`,
  `black-pudding chimeras dragons-old efreeti elemental-16-hd elementals-1-6-12-hd giants-fire giants-frost giants-stone
   golems-clay golems-flesh gorgons hydra-8-10-headed living-statue-iron living-statue-stone mastodons men-zealots-100
   non-player-characters vampires woolly-rhinoceroses`,
  `cyclops dinosaurs-brontosaurs dinosaurs-triceratops dinosaurs-tyrannosaurs dragon-turtles dragons-ancient
   dragons-ancient-5 elementals-1-6-16-hd giants-cloud giants-storm gothrogs hydra-11-12-headed juggernaut
   living-statues-iron-1-4 living-statues-stone-2-8 non-player-characters men-zealots-300 purple-worms titan woolly-mammoths`,
].map((table) => table.split(/\s+/));

/** Riders and sailors keep to the surface. */
const MEN_UNDERGROUND = ['bandit', 'berserker', 'brigand', 'dervish', 'mercenary'];

export function rollEntry(random: Random, dungeonLevel: number): string {
  const entry = random.pick(must(DUNGEON_ENCOUNTERS[tableFor(dungeonLevel, random.between(1, 6)) - 1]));
  return entry === 'men' ? random.pick(MEN_UNDERGROUND) : entry;
}
