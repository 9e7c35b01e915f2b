/** Tables 2.13, 2.14, 2.17 and 2.18. */
import type { Dice } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import type { Alignment } from '../model/creature.ts';

/** The five that Table 2.13 gives. */
export type Country = 'open' | 'wood' | 'mountain' | 'desert' | 'swamp';

const words = (text: string): string[] => text.split(/\s+/);

/** Table 2.13, from a throw of 2. */
const TERRAIN_BESIDE: Readonly<Record<Country | 'unknown', readonly string[]>> = {
  unknown: words('desert desert open open wood mountain wood open open open swamp'),
  open: words('desert open open mountain open open open wood open open swamp'),
  wood: words('open mountain wood wood wood open wood wood wood wood swamp'),
  mountain: words('open open desert mountain mountain open mountain mountain wood mountain mountain'),
  desert: words('open mountain mountain desert desert desert desert desert desert desert open'),
  swamp: words('mountain swamp swamp swamp swamp wood swamp swamp swamp open open'),
};

export function terrainFor(throwOf2d6: number, beside?: Country): Country {
  return must(TERRAIN_BESIDE[beside ?? 'unknown'][throwOf2d6 - 2]) as Country;
}

export type Feature = 'lair' | 'village' | 'town' | 'stronghold' | 'river' | 'ford' | 'trail';
type Throws<Result> = Readonly<Record<number, Result>>;

/** Table 2.14. */
const FEATURES: Readonly<Record<Country, Throws<readonly Feature[]>>> = {
  open: { 2: ['lair'], 3: ['ford', 'river'], 5: ['river'], 6: ['village'], 7: ['village'], 12: ['town'] },
  wood: { 2: ['river'], 3: ['river'], 11: ['trail'], 12: ['stronghold', 'trail'] },
  mountain: { 3: ['lair'], 11: ['trail'], 12: ['stronghold', 'trail'] },
  desert: { 2: ['lair'], 12: ['stronghold'] },
  swamp: { 3: ['lair'], 4: ['river'], 5: ['river'], 6: ['trail'], 12: ['stronghold', 'trail'] },
};

/** Its footnotes, which call for one more die. */
const FOOTNOTES: Readonly<Record<string, Throws<Feature>>> = {
  'open 3': { 1: 'lair', 6: 'town' },
  'wood 2': { 1: 'lair', 2: 'stronghold', 6: 'village' },
};

export function rollFeatures(dice: Dice, terrain: Country): Feature[] {
  const { total } = dice.roll(2, 6);
  const added = FOOTNOTES[`${terrain} ${total}`]?.[dice.roll(1, 6).total];
  return [...(FEATURES[terrain][total] ?? []), ...(added ? [added] : [])];
}

export interface Resident {
  readonly alignment: Alignment;
  readonly calling: 'anti-cleric' | 'cleric' | 'fighter' | 'magic-user';
  readonly entourages: readonly string[];
}

function resident(alignment: Alignment, calling: Resident['calling'], entourages: string): Resident {
  return { alignment, calling, entourages: words(entourages) };
}

/** Table 2.17. */
export const RESIDENTS: readonly Resident[] = [
  resident('chaotic', 'anti-cleric', 'anti-heroes lycanthropes medusae mummies specters vampires'),
  resident('chaotic', 'magic-user', 'basilisks chimeras dragons efreet elemental gargoyles'),
  resident('chaotic', 'fighter', 'anti-heroes dragons giants manticoras ogres trolls'),
  resident('neutral', 'fighter', 'djinn giants griffons heroes lycanthropes wyverns'),
  resident('neutral', 'magic-user', 'centaurs djinn dragons elemental gorgons minotaurs'),
  resident('lawful', 'cleric', 'centaurs elemental heroes hippogriffs rocs treants'),
];

export type EncounterTable = Country | 'jungle' | 'arctic' | 'town' | 'necropolis';

/** Table 2.18, as entries that `rollBand` reads. */
export const WILDERNESS_ENCOUNTERS: Readonly<Record<EncounterTable, readonly string[]>> = {
  open: words(`dinosaurs-any dogs dragons-any dwarfs elves giants-hill gnolls goblins gorgons hobgoblins horses lions
    lycanthropes mastodons men non-player-characters ogres orcs purple-worms titanotheres`),
  wood: words(`bears boars-normal-giant centaurs centipedes-large-giant cockatrices dragons-green dryads elves
    lycanthropes medusae men non-player-characters ogres pixies purple-worms snakes-large-giant spiders-large-giant
    treants unicorns weasels-giant`),
  mountain: words(`cave-bears cavemen chimeras dragons-red dwarfs elemental-earth gargoyles giants-stone goblins
    griffons hippogriffs hobgoblins lions-spotted men minotaurs non-player-characters rocs sabre-toothed-tigers trolls
    wyverns`),
  desert: words(`ants-giant cavemen centipedes-large-giant chimeras cyclops djinn dragons-blue efreet elemental-fire
    giants-fire gnolls living-statues-any manticoras men mummies non-player-characters purple-worms salamanders
    scorpions-giant snakes-large`),
  swamp: words(`basilisks crocodiles crocodiles-giant dinosaurs-any dragon-turtles dragons-black giants-hill hydras
    kobolds leeches-giant lizard-men lizards-large-giant medusae men non-player-characters ooze-slime-any purple-worms
    snakes-large-giant toads-giant trolls`),
  jungle: words(`ants-giant apes basilisks bats-normal-giant beetles-giant centipedes-large-giant dinosaurs-any
    dragons-green hydras kobolds leeches-giant lizard-men lizards-large-giant medusae men non-player-characters
    purple-worms scorpions-giant snakes-large-giant spiders-large-giant`),
  arctic: words(`cave-bears cavemen cyclops dogs dragons-white elemental-air giants-frost gnomes lions-spotted
    living-statues-any mastodons men non-player-characters purple-worms sabre-toothed-tigers thulls wolves wolves-giant
    woolly-mammoths woolly-rhinoceros`),
  town: words(`cavemen doppelgangers dwarfs elves ghouls giants-any gnolls goblins golems-any halflings hobgoblins
    lycanthropes men men non-player-characters ogres orcs rats-giant titan vampires`),
  necropolis: words(`bats-normal-giant centipedes-large-giant gargoyles ghouls goblins-hobgoblins golems-any manticoras
    men mummies non-player-characters rats-giant shadows skeletons specters spiders-large-giant vampires wights
    wolves-giant wraiths zombies`),
};
