/** Tables 4.8 and 4.11. */
import { table } from '../table.ts';
import { type Extras, magicItem, type MagicItem } from './record.ts';

const ring = (of: string, worth: number, summary: string, extras?: Extras): MagicItem =>
  magicItem(`Ring of ${of}`, 'ring', worth, summary, extras);

export const RINGS = table(1, 100, [
  [7, ring('Animal Mastery', 20_000, 'Commands one group of animals at a time.', { powers: ['animal-mastery'] })],
  [14, ring('Darkvision', 10_000, 'Its wearer sees in the dark.')],
  [23, ring('Deception', 0, 'Seems to be another ring, and does nothing.', { baneful: true })],
  [30, ring('Invisibility', 40_000, 'Its wearer is invisible, but for the rest of a fight after attacking.')],
  [37, ring('Mastery over Men', 50_000, 'Charms one group of men at a time.', { powers: ['mastery-over-men'] })],
  [46, ring('Protection', 60_000, '+2 to saving throws, and attacks on its wearer are at −2.')],
  [53, ring('Regeneration', 80_000, 'Restores 1 hit point a turn, even after death, unless by fire or acid.')],
  [
    60,
    ring(
      'Resistance to Fire',
      20_000,
      'Proof against ordinary fire; +2 to save and −1 a die against the magical sort.',
    ),
  ],
  [63, ring('Spell Storing', 80_000, 'Holds 1-6 spells, which anyone can cast and a caster can put back.')],
  [
    66,
    ring('Spell Turning', 80_000, 'Turns a spell back on its caster 80% of the time, less 10% a level above the 4th.'),
  ],
  [69, ring('Telekinesis', 40_000, 'Moves 200 pounds by thought.', { powers: ['telekinesis'], level: 10 })],
  [72, ring('the Djinn', 100_000, 'Calls a djinni to serve its wearer.', { powers: ['call-djinni'], spends: 1 })],
  [81, ring('Water Walking', 10_000, 'Its wearer walks on water.')],
  [88, ring('Weariness', 0, 'Halves strength and slows its wearer, who cannot take it off.', { baneful: true })],
  [97, ring('Wishes', 100_000, 'Grants 3 or 1-6 wishes.', { powers: ['wish'], spends: 'charge', handling: 'referee' })],
  [
    100,
    ring('X-Ray Vision', 30_000, 'Shows traps, secret doors and what lies behind the nearest walls.', {
      powers: ['x-ray-vision'],
    }),
  ],
]);

const FOR_MAGES = { users: ['magic-user'] } as const;

export const MISCELLANY = table(1, 100, [
  [
    4,
    magicItem(
      'Amulet of Proof Against Detection',
      'amulet',
      10_000,
      'No magic detects its wearer, even when invisible.',
    ),
  ],
  [8, magicItem('Bag of Holding', 'bag', 20_000, 'Holds 10,000 coins at a tenth of their weight.')],
  [14, magicItem('Boots of Elvenkind', 'boots', 10_000, 'Their wearer moves silently.')],
  [18, magicItem('Boots of Levitation', 'boots', 15_000, 'Their wearer levitates at will.')],
  [22, magicItem('Boots of Speed', 'boots', 25_000, 'Their wearer moves at 24".')],
  [26, magicItem('Boots of Striding and Springing', 'boots', 20_000, 'Their wearer never tires, and leaps over pits.')],
  [
    30,
    magicItem(
      'Cloak of Displacement',
      'mantle',
      30_000,
      '+2 to save against wands, and attacks on its wearer are at −2.',
    ),
  ],
  [
    36,
    magicItem(
      'Cloak of Elvenkind',
      'mantle',
      15_000,
      'Its wearer is unseen, but for the rest of a fight after attacking.',
    ),
  ],
  [
    42,
    magicItem('Crystal Ball', 'orb', 30_000, 'Shows an unexplored room. A fourth look in a day risks the mind.', {
      ...FOR_MAGES,
      powers: ['scry'],
    }),
  ],
  [
    44,
    magicItem('Drums of Panic', 'drums', 20_000, 'Living foes 20 to 120 feet off flee. Heroic-types may save.', {
      powers: ['panic'],
    }),
  ],
  [
    48,
    magicItem('Efreeti Bottle', 'bottle', 60_000, 'Frees an efreeti, which serves for a year and a day.', {
      powers: ['free-efreeti'],
      spends: 'itself',
    }),
  ],
  [52, magicItem('Flying Broomstick', 'broom', 25_000, 'Flies a magic-user at 24", or two riders at 18".', FOR_MAGES)],
  [54, magicItem('Flying Carpet', 'carpet', 40_000, 'Flies two riders at 24", or three at 12".')],
  [61, magicItem('Gauntlets of Ogre Power', 'gauntlets', 15_000, 'An ogre’s strength, and +2 damage.')],
  [65, magicItem('Girdle of Giant’s Might', 'girdle', 40_000, 'A hill giant’s strength: blows do 2-12.')],
  [
    72,
    magicItem('Helm of Alignment Change', 'helm', 0, 'Turns law to chaos and chaos to law, for good.', {
      baneful: true,
    }),
  ],
  [
    76,
    magicItem(
      'Helm of Comprehending Languages and Magic',
      'helm',
      10_000,
      'Its wearer reads every map, scroll and inscription.',
    ),
  ],
  [
    80,
    magicItem(
      'Helm of Telepathy',
      'helm',
      30_000,
      'Senses creatures, and plants a suggestion on a reaction check at +2.',
      { powers: ['suggestion'] },
    ),
  ],
  [
    82,
    magicItem('Helm of Teleportation', 'helm', 80_000, 'Teleports three times a day, and keeps that spell in mind.', {
      ...FOR_MAGES,
      powers: ['teleport'],
      spends: 3,
    }),
  ],
  [
    84,
    magicItem('Horn of Blasting', 'horn', 40_000, '2-12 damage to the living in a 100-foot cone, and deafens them.', {
      powers: ['horn-blast'],
    }),
  ],
  [
    90,
    magicItem('Medallion of Thoughts', 'amulet', 10_000, 'Sixth sense at will, which fails one time in six.', {
      powers: ['hear-thoughts'],
    }),
  ],
  [
    92,
    magicItem(
      'Mirror of Life Trapping',
      'looking-glass',
      60_000,
      'Traps up to 15-20 man-types or undead who look into it.',
      { powers: ['trap-life', 'free-prisoner'] },
    ),
  ],
  [
    96,
    magicItem(
      'Object of Commanding Elementals',
      'stone brazier censer bowl',
      50_000,
      'Conjures a 12-dice elemental of its own kind.',
      { ...FOR_MAGES, powers: ['command-elemental'], spends: 1 },
    ),
  ],
  [
    100,
    magicItem(
      'Scarab of Protection',
      'amulet',
      25_000,
      'Stops 2-12 curses, death rays, drains or beheadings, then crumbles.',
    ),
  ],
]);
