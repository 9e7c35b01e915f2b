/** What generated crawls are made of. */
import type { DungeonStyle } from '../../../dungeon/index.ts';

export interface Theme {
  readonly id: string;
  readonly style: DungeonStyle;
  /** Who is behind it all, and what they have been doing. */
  readonly foes: string;
  readonly troubles: readonly string[];
  readonly places: readonly string[];
  readonly bands: readonly string[];
  readonly names: readonly string[];
  /** Creature ids. Chiefs are listed from the least dangerous. */
  readonly troops: readonly string[];
  readonly chiefs: readonly string[];
  readonly rooms: readonly (readonly [name: string, text: string])[];
}

const ids = (list: string): string[] => list.split(' ');

// prettier-ignore
export const THEMES: readonly Theme[] = [
  {
    id: 'goblinoids', style: 'mixed', foes: 'goblins and orcs',
    troubles: ['have burned three farms since the new moon', 'are driving off the flocks by night', 'have closed the high pass'],
    places: ['Warrens', 'Old Mine', 'Broken Hold', 'Diggings'], bands: ['The Red Hand', 'The Split Skull', 'The Iron Tooth'],
    names: ids('Grashnak Uzgit Morg Skarra Bolg Nazrat'),
    troops: ids('goblin-warrior goblin-veteran goblin-mage orc-warrior orc-veteran orc-mage half-orc-warrior half-orc-veteran wolf hill-troll'),
    chiefs: ids('goblin-chieftain orc-chieftain goblin-archimage half-orc-chieftain orc-archimage orc-warlord half-orc-warlord'),
    rooms: [['Guardroom', 'Dice and gnawed bones lie on an upturned barrel.'], ['Sleeping den', 'Heaps of flea-ridden hides line the walls.'], ['Cookhouse', 'Something grey turns over in a pot.'], ['Forge', 'Stolen ploughshares wait to be beaten into blades.'], ['Kennel', 'Chains hang from rings, and the straw stinks.'], ['Shrine', 'A daubed idol squats among its offerings.']],
  },
  {
    id: 'undead', style: 'halls', foes: 'the restless dead',
    troubles: ['walk the churchyard road after dusk', 'have been scratching at the village doors', 'have emptied every grave in the parish'],
    places: ['Barrow', 'Crypts', 'Ossuary', 'Sunken Chapel'], bands: ['The Pale Court', 'The Long Vigil', 'The Ashen Choir'],
    names: ids('Morcant Ysolde Valdemar Sabeth Orm Hesper'),
    troops: ids('zombie skeleton-warrior skeleton-veteran ghoul spectre vampire-thrall bat-swarm wraith acolyte'),
    chiefs: ids('vampire-thrall skeleton-lord crypt-wight liche liche-master vampire-lord'),
    rooms: [['Burial hall', 'Half the niches are empty, and the dust is scuffed.'], ['Embalming room', 'Stone tables stand over blackened drains.'], ['Chapel', 'The candles are long dead, but the wax is warm.'], ['Bone store', 'Skulls are stacked to the vault, all facing the door.'], ['Tomb', 'A slab has been pushed aside from beneath.'], ['Mourners’ hall', 'Carved figures hide their faces.']],
  },
  {
    id: 'brigands', style: 'halls', foes: 'cut-throats',
    troubles: ['have robbed every wagon on the salt road', 'are bleeding the river villages for tribute', 'have sacked the toll house'],
    places: ['Cellars', 'Ruined Keep', 'Smugglers’ Vaults', 'Hideout'], bands: ['The Black Hoods', 'The Gallows Company', 'The Crooked Star'],
    names: ids('Rook Maddoc Jessamy Crake Osric Vanna'),
    troops: ids('brigand brigand-veteran acolyte wolf half-orc-warrior ogre'),
    chiefs: ids('brigand-veteran brigand-captain mage ogre-captain archimage'),
    rooms: [['Mess hall', 'A meal has been left half eaten.'], ['Store', 'Bales and casks bear a dozen merchants’ marks.'], ['Barracks', 'Hammocks sway, though there is no draught.'], ['Cells', 'Someone has scratched a long tally on the wall.'], ['Counting room', 'Scales and clipped coins litter a desk.'], ['Armoury', 'The racks are nearly bare.']],
  },
  {
    id: 'beasts', style: 'caves', foes: 'things from under the hill',
    troubles: ['have crept up through the wells', 'have taken two shepherds and their dogs', 'have driven the miners from the deep galleries'],
    places: ['Caverns', 'Grottoes', 'Sinkhole', 'Deeps'], bands: ['The Hunger Below', 'The Crawling Dark', 'The Deep Brood'],
    names: ids('Gristle Longshanks Mirk Widowmaker Snag Greymaw'),
    troops: ids('cave-slug giant-slug rat-swarm bat-swarm slime ooze giant-toad giant-serpent giant-spider wolf dire-wolf cave-bear'),
    chiefs: ids('giant-spider dire-wolf cave-bear great-spider hydra manticore cold-drake fire-drake'),
    rooms: [['Dripping cave', 'Water ticks from a thousand stone needles.'], ['Nest', 'The floor crunches with shell and small bones.'], ['Fungus grove', 'Pale caps as tall as a child give off a faint light.'], ['Larder', 'Wrapped shapes hang from the roof.'], ['Crystal cave', 'Your torch comes back from every wall.'], ['Wallow', 'Something broad has been lying in the mud.']],
  },
  {
    id: 'giants', style: 'mixed', foes: 'trolls and their hangers-on',
    troubles: ['have pulled down the bridge', 'are eating their way along the valley', 'have carried off the mill’s whole harvest'],
    places: ['Howe', 'Labyrinth', 'Quarry', 'Under-Halls'], bands: ['The Stone Kin', 'The Bone Grinders', 'The Horned Throne'],
    names: ids('Hrung Gorm Thokk Bruna Skrym Ulfang'),
    troops: ids('goblin-warrior goblin-veteran orc-warrior wolf hill-troll fen-troll ogre mountain-troll giant minotaur'),
    chiefs: ids('ogre hill-troll-chieftain ogre-captain minotaur ogre-warlord mountain-troll-chieftain mountain-giant cyclops minotaur-lord'),
    rooms: [['Feasting hall', 'The table is a barn door, and the bones are not all cattle.'], ['Midden', 'Split helmets lie among the leavings.'], ['Sleeping pit', 'A whole haystack has been trodden into a bed.'], ['Trophy room', 'Shields are nailed up in rows, each with a dent.'], ['Brewhouse', 'A horse trough foams with something sour.'], ['Pen', 'The gate is made of wagon wheels.']],
  },
];

/** For a dungeon with more rooms than its theme has. */
export const PLAIN_ROOMS: Theme['rooms'] = [
  ['Cistern', 'A black pool has sunk to a stain in the floor.'],
  ['Fallen hall', 'Roots hang through a crack in the roof.'],
  ['Old camp', 'Someone lit a fire here, and left in a hurry.'],
  ['Echoing chamber', 'Every footfall comes back twice.'],
  ['Painted chamber', 'Faded hunters chase a faded stag along the wall.'],
  ['Cold chamber', 'Your breath smokes, and the stone is furred with frost.'],
  ['Workings', 'Rusted picks lie where they were dropped.'],
  ['Dusty chamber', 'One line of tracks goes in, and none comes out.'],
];
