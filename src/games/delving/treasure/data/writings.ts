/** Tables 4.12, 4.13 and 4.16. */
import { toId } from '../../../../core/names.ts';
import { counted } from '../../../../core/words.ts';
import { everyTotal, table } from '../table.ts';
import { type Extras, magicItem, type MagicItem } from './record.ts';

const scroll = (spells: number): MagicItem =>
  magicItem(
    `Scroll, ${counted(spells, 'spell')}`,
    'scroll',
    300 * spells,
    'Each spell on it can be cast once, at the least level that could memorize it.',
  );
const book = (levels: string, worth: number): MagicItem =>
  magicItem(`Spell book, ${levels} level`, 'book', worth, 'Its spells can be memorized.');
const ward = (against: string, summary: string): MagicItem =>
  magicItem(`Ward against ${against}`, 'scroll', 1000, summary, {
    powers: [toId(`Ward against ${against}`)],
    spends: 'itself',
  });

export const WRITINGS = table(1, 100, [
  [
    8,
    magicItem('Scroll, cursed', 'scroll', 0, 'Curses its reader and those nearby, by Table 4.16.', { baneful: true }),
  ],
  [19, scroll(1)],
  [29, scroll(2)],
  [38, scroll(3)],
  [46, book('1st-2nd', 6000)],
  [53, book('1st-4th', 30_000)],
  [60, book('1st-6th', 126_000)],
  [68, ward('Elementals', 'For an hour, one elemental cannot touch the party.')],
  [76, ward('Lycanthropes', 'For an hour, 2-12 lycanthropes cannot touch the party.')],
  [84, ward('Golems', 'For an hour, one golem or living statue cannot touch the party.')],
  [92, ward('Undead', 'For an hour, 4-24 normal, 2-12 heroic or 1-6 superheroic undead cannot touch the party.')],
  [100, ward('Magic', 'For an hour, no magic passes to or from the party.')],
]);

export const CURSES = everyTotal(2, 6, [
  'stone',
  'feeblemind',
  'stalker',
  'ruin',
  'lead',
  'ill-luck',
  'hatred',
  'blindness',
  'plague',
  'frog',
  'sleep',
] as const);

const staff = (name: string, worth: number, summary: string, extras: Extras): MagicItem =>
  magicItem(name, 'staff', worth, summary, { level: 8, spends: 'charge', users: ['cleric', 'magic-user'], ...extras });
const wand = (of: string, worth: number, summary: string, ...powers: string[]): MagicItem =>
  magicItem(`Wand of ${of}`, 'wand', worth, summary, { level: 6, spends: 'charge', users: ['magic-user'], powers });

const POWER = [
  'lightning-bolt',
  'fireball',
  'cone-of-cold',
  'continuous-light',
  'wall-of-fire',
  'telekinesis',
  'final-strike',
];
const SORCERY = [
  ...POWER,
  'whirlwind',
  'invisibility',
  'invoke-elemental',
  'paralysis',
  'passwall',
  'wall-of-ice',
  'web',
];

export const RODS = table(1, 100, [
  [
    5,
    staff('Serpent Staff', 15_000, '+1 to hit and damage. For a charge, a hit binds a man-sized foe for 1-4 turns.', {
      users: ['cleric'],
      plus: 1,
    }),
  ],
  [
    10,
    staff('Staff of Healing', 20_000, 'Cures 2-7 hit points, once a day for each person.', {
      users: ['cleric'],
      powers: ['healing-touch'],
    }),
  ],
  [
    15,
    staff('Staff of Mastery', 50_000, 'Commands plants, animals or men.', {
      powers: ['plant-mastery', 'animal-mastery', 'mastery-over-men'],
    }),
  ],
  [
    20,
    staff(
      'Staff of Power',
      70_000,
      'Eight dice of fire, lightning or cold, lesser spells, 2-12 in melee, and a final strike.',
      { users: ['magic-user'], powers: POWER },
    ),
  ],
  [25, staff('Staff of Smiting', 10_000, 'Does 2-12 damage.', { spends: undefined })],
  [
    30,
    staff('Staff of Sorcery', 100_000, 'A staff of power with seven more spells.', {
      users: ['magic-user'],
      powers: SORCERY,
    }),
  ],
  [35, staff('Staff of Wasting', 20_000, 'For a charge, a hit ages its victim ten years.', {})],
  [40, wand('Cancellation', 30_000, 'Dispels magic.', 'dispel-magic')],
  [45, wand('Detecting Enemies', 10_000, 'Shows foes within 60 feet.', 'detect-enemies')],
  [
    50,
    wand(
      'Detecting Magic',
      10_000,
      'Shows what is enchanted, and for a further charge what one thing is.',
      'detect-magic',
      'identify',
    ),
  ],
  [55, wand('Detecting Metal', 8000, 'Points to 2,000 coins or more within 20 feet.', 'detect-metal')],
  [60, wand('Detecting Secrets', 10_000, 'Shows secret doors.', 'detect-secret-doors')],
  [65, wand('Detecting Traps', 10_000, 'Shows traps.', 'detect-traps')],
  [70, wand('Fear', 30_000, 'Casts fear.', 'fear')],
  [75, wand('Fireball', 40_000, 'Casts a fireball of six dice.', 'fireball')],
  [80, wand('Ice', 40_000, 'A cone of cold of six dice.', 'cone-of-cold')],
  [85, wand('Lightning Bolt', 40_000, 'Casts a lightning bolt of six dice.', 'lightning-bolt')],
  [90, wand('Paralysis', 30_000, 'Paralyzes a man-type who fails to save for 2-12 turns.', 'paralysis')],
  [95, wand('Phantasm', 20_000, 'Casts phantasm.', 'phantasm')],
  [100, wand('Polymorph', 50_000, 'Changes its wielder’s shape, or another’s.', 'polymorph', 'baleful-polymorph')],
]);
