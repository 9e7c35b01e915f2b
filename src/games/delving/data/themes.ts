/** What makes a generated level a place. None of this is from the book. */
import type { DungeonStyle } from '../../../dungeon/index.ts';

export interface Theme {
  readonly id: string;
  readonly names: readonly string[];
  readonly style: DungeonStyle;
  /** "Name: description". */
  readonly rooms: readonly string[];
  readonly touches: readonly string[];
  readonly setPiece: { readonly room: string; readonly marvel: string };
}

const lines = (text: string): string[] => text.split('\n').map((line) => line.trim());

export const THEMES: readonly Theme[] = [
  {
    id: 'catacombs',
    names: ['The Patient Galleries', 'The Halls of the Uncounted', 'The Lower Parish'],
    style: 'halls',
    rooms: lines(`Ossuary: Skulls are stacked to the roof, sorted by size.
      Embalmers’ room: Gutters in three stone tables lead to one drain.
      Mourners’ hall: Benches face a wall worn hollow by foreheads.
      Family vault: Nine niches share one surname, and the tenth is swept and ready.
      Lamp room: Hundreds of clay lamps stand in rows, all dry.
      Paupers’ pit: Lime crusts a long trench in the floor.
      Chantry: A painted choir flakes from the walls, mouths open.
      Mason’s yard: Blank headstones lean in ranks, waiting for names.`),
    touches: [
      'The air smells of old myrrh.',
      'Dry petals crunch underfoot.',
      'Every carved face has been turned to the wall.',
      'A cold draught comes and goes like breath.',
    ],
    setPiece: {
      room: 'The Stair of Saints: Tombs climb in tiers into the dark, each grander than the one below.',
      marvel: 'saints-hand',
    },
  },
  {
    id: 'cisterns',
    names: ['The Drowned Works', 'The King’s Cisterns', 'The Weeping Vaults'],
    style: 'mixed',
    rooms: lines(`Settling tank: Tide marks ring the walls, the highest well overhead.
      Pump room: A rotten treadwheel sags on its axle.
      Eel traps: Wicker baskets are staked in a channel, lately mended.
      Overflow: Six lead spouts, cast as frogs, gape from one wall.
      Boat landing: A mooring ring hangs beside a floor of dry silt.
      Filter beds: Trays of sand and charcoal step down across the room.
      Gauge room: A brass float has jammed at a mark labelled RUN.
      Grotto: Lime has dripped over everything, softening it like snow.`),
    touches: [
      'Water ticks from the roof.',
      'White crabs the size of coins scatter from the light.',
      'The floor is slick with green.',
      'Ripples of light move on the ceiling, from no water that can be seen.',
    ],
    setPiece: {
      room: 'The Great Sluice: A black lake leans against a gate of oak and bronze, which groans.',
      marvel: 'sluice',
    },
  },
  {
    id: 'forges',
    names: ['The Cold Foundry', 'The Hammerdeep', 'The Delvings of the Ninth Guild'],
    style: 'mixed',
    rooms: lines(`Ore floor: Barrows stand where they were dropped, still loaded.
      Bellows loft: Leather lungs as big as barns hang slack.
      Pattern shop: Wooden models of keys, hundreds, hang on pegs.
      Quenching room: Troughs of black oil have grown a skin.
      Assay office: Tiny scales sit under a cracked glass dome.
      Shift hall: Rows of helmets hang on hooks, and no hook is empty.
      Slag heap: Glassy clinker slopes up to the roof.
      Worked-out seam: Pit props bow under the weight of the hill.`),
    touches: [
      'Soot lies soft on every ledge.',
      'The walls are faintly warm.',
      'Far off, something strikes metal three times.',
      'Tally marks cover the lintel, and stop in the middle of a five.',
    ],
    setPiece: {
      room: 'The Master Forge: A river of iron has frozen in the act of pouring from a crucible the size of a house.',
      marvel: 'anvil',
    },
  },
  {
    id: 'college',
    names: ['The Sunken College', 'The Faculty of Night', 'The Unfinished Argument'],
    style: 'halls',
    rooms: lines(`Lecture pit: Steep benches look down on a scorch mark.
      Stacks: The shelves hold the mud that books become.
      Specimen room: Jars line the walls. The largest is broken, from inside.
      Scriptorium: Every desk has a copy of the same page, stopped at the same word.
      Refectory: The high table is laid for twelve, on the ceiling.
      Scholar’s cell: A proof runs round all four walls, and ends in an oath.
      Distillery: Glass coils wind from bench to bench, furred with crystals.
      Examination hall: Small desks stand far apart, each with a manacle.`),
    touches: [
      'Chalk dust hangs in the air and does not settle.',
      'Echoes here arrive a little early.',
      'The flame leans toward the north wall.',
      'It smells like the moment before lightning.',
    ],
    setPiece: {
      room: 'The Orrery: Brass worlds hang on long arms beneath a dome pricked with the wrong stars.',
      marvel: 'orrery',
    },
  },
  {
    id: 'fungus',
    names: ['The Pale Orchard', 'The Soft Country', 'The Spore Meadows'],
    style: 'caves',
    rooms: lines(`Toadstool grove: Stalks as thick as pillars hold up caps like tents.
      Puffball field: Round white shapes crowd the floor like sleeping sheep.
      Glow cave: Green light seeps from shelves of fungus, too dim to map by.
      Rot garden: Somebody has laid out beds here, and edged them with jawbones.
      Thread hall: White strands hang from roof to floor, and flinch when touched.
      Snail run: Silver tracks as wide as a cart cross and recross.
      Ink pool: Dissolving caps drip into a pond of perfect black.
      Root cellar: The roots of some huge tree come through the roof and go on down.`),
    touches: [
      'Spores drift through the light like slow snow.',
      'The floor gives like a mattress.',
      'It smells of bread and cellars.',
      'Footprints here fill in as one watches.',
    ],
    setPiece: {
      room: 'The Mother Cap: One mushroom fills the cavern, and all the threads of this level run to its foot.',
      marvel: 'mother-cap',
    },
  },
  {
    id: 'palace',
    names: ['The Winter Court', 'The Exile’s Palace', 'The Apartments of the Last Queen'],
    style: 'halls',
    rooms: lines(`Antechamber: Gilt chairs line the walls, for those who are still waiting.
      Ballroom: A fallen chandelier lies in the middle like a wreck.
      False garden: Tin trees bear glass fruit under a painted sky.
      Wardrobe: Headless dummies wear the ribs of gowns.
      Kitchens: The spit is long enough for something larger than an ox.
      Portrait gallery: The same face grows older from frame to frame, and then younger.
      Bath: A dry pool is tiled with drowning sailors.
      Nursery: A rocking horse has too many legs.`),
    touches: [
      'A ghost of perfume lingers.',
      'The gold leaf has been scraped off as high as a goblin can reach.',
      'Carpet rots quietly underfoot.',
      'Painted windows show a summer afternoon.',
    ],
    setPiece: {
      room: 'The Presence Chamber: A long floor of black glass leads to a throne, and the dust shows that people still come to bow.',
      marvel: 'crown',
    },
  },
  {
    id: 'prison',
    names: ['The Long Sentence', 'The Oubliettes', 'The House of Correction'],
    style: 'halls',
    rooms: lines(`Turnkey’s lodge: A board of numbered hooks has lost all its keys.
      Common cell: One chain runs through forty rings.
      Treadmill: The great wheel drives nothing at all.
      Question room: The furniture has straps.
      Exercise yard: A circle is worn ankle deep into the stone.
      Property store: Pigeonholes hold belts and bootlaces, all labelled.
      Gentleman’s cell: It has a fireplace, a bookshelf and the thickest walls of all.
      Escape tunnel: Years of work with a spoon have come out here, in another cell.`),
    touches: [
      'Names are scratched on every stone in reach.',
      'Rust has bled down the walls.',
      'A chain is swinging slightly.',
      'Somebody has drawn a window, with a bird in it.',
    ],
    setPiece: {
      room: 'The Court of Last Appeal: Cages hang in a ring above a judge’s bench and a pair of man-sized scales.',
      marvel: 'scales',
    },
  },
  {
    id: 'fires',
    names: ['The Throat', 'The Ember Caves', 'The Old Brood’s Nest'],
    style: 'caves',
    rooms: lines(`Vent: Hot air sighs from a crack, yellow at the lips.
      Glass cave: The walls have melted and run, and give back a hundred torches.
      Ash dunes: Gray drifts lie knee deep.
      Mud pots: The floor plops and mutters to itself.
      Shed skin: Something left its old scales here, in one piece.
      Basalt stair: Six-sided columns rise like the pipes of an organ.
      Offering ledge: Charred baskets are set out in a row.
      Steam gallery: Scalding drops fall from the mist overhead.`),
    touches: [
      'The stone is hot through one’s boots.',
      'It stinks of sulfur.',
      'The ground shivers, and is still.',
      'Shadows of men are burned onto one wall.',
    ],
    setPiece: {
      room: 'The Nest: A crater of fused armor, shield lapped over shield, glows dully at the bottom.',
      marvel: 'egg',
    },
  },
];

/** Peoples who might dispute a level, by the encounter table that suits its depth. */
export const RIVALS: readonly (readonly string[])[] = [
  ['goblins', 'kobolds', 'orcs', 'hobgoblins', 'men-zealots', 'dwarfs', 'gnomes'],
  ['gnolls', 'lizard-men', 'cavemen', 'ghouls', 'hobgoblins'],
  ['ogres', 'thulls', 'werewolves', 'wereboars', 'doppelgangers', 'gargoyles'],
  ['trolls', 'minotaurs', 'giants-hill', 'salamanders', 'spectres'],
  ['giants-fire', 'giants-frost', 'giants-stone', 'vampires'],
  ['giants-cloud', 'giants-storm', 'gothrogs', 'cyclops'],
];

export const DOINGS: readonly string[] = [
  'resting',
  'eating',
  'on the watch',
  'squabbling',
  'searching for something',
  'on the point of leaving',
];

export const HIDING_PLACES: readonly (readonly [where: string, clue: string])[] = [
  ['under a loose flagstone', 'One flagstone has no dirt in its joints.'],
  ['behind a false stone', 'A patch of wall has newer mortar than the rest.'],
  ['up a flue', 'A frayed end of cord hangs from a hole overhead.'],
  ['beneath a heap of rubbish', 'The rubbish in one corner looks arranged.'],
  ['inside an illusion of a boulder', 'One boulder casts no shadow.'],
];
