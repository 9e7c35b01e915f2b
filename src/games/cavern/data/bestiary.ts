/** The bestiary (p. 19–21). The Minotaur Lord's BRA of 7 is a stand-in, and an ACC of 0 is the book's dash. */
import { toId } from '../../../core/names.ts';
import { profile } from './classes.ts';
import { byId, type Stats } from './traits.ts';

export type Family = 'goblinoid' | 'human' | 'troll' | 'ogre' | 'undead' | 'gribbly' | 'legend';

export interface Creature {
  readonly id: string;
  readonly name: string;
  readonly family: Family;
  readonly stats: Stats;
  /** As printed, which is not always what the book's formula gives. */
  readonly points: number;
  readonly attributes: readonly string[];
  /** How many spells it knows. */
  readonly spells: number;
}

type Row = [name: string, stats: Stats, points: number, attributes: string, spells?: number];

function family(kind: Family, rows: Row[]): Creature[] {
  return rows.map(([name, stats, points, attributes, spells = 0]) => ({
    id: toId(name),
    name,
    family: kind,
    stats,
    points,
    attributes: attributes.split(' ').filter(Boolean),
    spells,
  }));
}

// prettier-ignore
export const BESTIARY = byId<Creature>([
  ...family('goblinoid', [
    ['Goblin Warrior', profile(5, 2, 1, 1, 1, 1), 13, 'small'],
    ['Goblin Veteran', profile(5, 3, 2, 2, 2, 2), 18, 'small'],
    ['Goblin Chieftain', profile(5, 6, 3, 3, 3, 3), 29, 'leader-ii small'],
    ['Goblin Mage', profile(5, 3, 2, 2, 2, 2), 24, 'mage small', 1],
    ['Goblin Archimage', profile(5, 5, 2, 3, 3, 3), 38, 'mage small', 2],
    ['Orc Warrior', profile(5, 3, 2, 2, 2, 2), 16, ''],
    ['Orc Veteran', profile(5, 4, 3, 3, 3, 2), 20, ''],
    ['Orc Chieftain', profile(5, 5, 3, 4, 4, 3), 33, 'ferocious leader-ii'],
    ['Orc Warlord', profile(5, 7, 3, 5, 5, 4), 46, 'brute champion leader-i'],
    ['Orc Mage', profile(5, 4, 2, 2, 3, 2), 28, 'mage', 1],
    ['Orc Archimage', profile(5, 5, 2, 3, 4, 3), 43, 'adept fearless mage', 2],
    ['Half Orc Warrior', profile(5, 4, 3, 3, 3, 3), 21, ''],
    ['Half Orc Veteran', profile(5, 5, 4, 4, 3, 3), 24, ''],
    ['Half Orc Chieftain', profile(5, 6, 4, 5, 4, 4), 40, 'ferocious frenzy leader-ii'],
    ['Half Orc Warlord', profile(5, 7, 4, 6, 5, 6), 56, 'brute champion indomitable leader-i'],
  ]),
  ...family('human', [
    ['Brigand', profile(5, 3, 2, 2, 2, 2), 16, ''],
    ['Brigand Veteran', profile(5, 4, 3, 3, 3, 3), 21, ''],
    ['Brigand Captain', profile(5, 5, 4, 4, 4, 4), 36, 'champion leader-ii'],
    ['Acolyte', profile(5, 4, 2, 2, 2, 2), 22, 'mage', 1],
    ['Mage', profile(5, 6, 3, 3, 3, 4), 39, 'leader-ii mage', 2],
    ['Archimage', profile(5, 8, 3, 4, 4, 5), 72, 'adept warrior-priest fearsome leader-i mage', 4],
  ]),
  ...family('troll', [
    ['Hill Troll', profile(6, 4, 3, 4, 5, 4), 26, 'large slow-witted'],
    ['Hill Troll Chieftain', profile(6, 5, 3, 4, 6, 5), 36, 'brute large leader-ii'],
    ['Mountain Troll', profile(7, 4, 3, 4, 5, 5), 37, 'fearsome ferocious large slow-witted'],
    ['Mountain Troll Chieftain', profile(7, 5, 3, 5, 6, 6), 61, 'brute champion fearsome indomitable large leader-ii'],
    ['Fen Troll', profile(6, 4, 3, 4, 5, 4), 29, 'amphibious large slow-witted'],
  ]),
  ...family('ogre', [
    ['Ogre', profile(6, 5, 3, 4, 4, 4), 29, 'large'],
    ['Ogre Captain', profile(6, 6, 3, 5, 5, 5), 42, 'brute large leader-ii'],
    ['Ogre Warlord', profile(6, 7, 3, 6, 6, 6), 55, 'champion indomitable large leader-i'],
  ]),
  ...family('undead', [
    ['Skeleton Warrior', profile(4, 2, 2, 2, 2, 2), 16, 'undead'],
    ['Skeleton Veteran', profile(4, 3, 3, 3, 3, 3), 21, 'undead'],
    ['Skeleton Lord', profile(4, 4, 3, 4, 4, 4), 40, 'champion fearsome leader-ii undead'],
    ['Crypt Wight', profile(5, 6, 2, 4, 3, 5), 41, 'champion fearsome undead'],
    ['Ghoul', profile(6, 3, 2, 3, 3, 2), 19, 'frenzy glutton'],
    ['Zombie', profile(3, 2, 0, 1, 3, 1), 8, 'slow-witted undead'],
    ['Spectre', profile(4, 4, 0, 2, 2, 2), 20, 'ethereal undead'],
    ['Wraith', profile(5, 6, 0, 4, 3, 4), 32, 'fearsome ethereal undead'],
    ['Vampire Thrall', profile(6, 4, 3, 3, 4, 4), 26, 'frenzy glutton undead'],
    ['Vampire Lord', profile(7, 7, 5, 7, 6, 8), 73, 'champion fly fearsome indomitable leader-i undead venom'],
    ['Liche', profile(5, 5, 3, 3, 3, 3), 40, 'leader-ii mage undead', 2],
    ['Liche Master', profile(5, 7, 3, 4, 4, 5), 71, 'adept fearsome leader-i mage undead', 4],
  ]),
  ...family('gribbly', [
    ['Cave Slug', profile(3, 2, 0, 1, 2, 1), 6, 'beast glutton'],
    ['Giant Slug', profile(4, 3, 0, 3, 3, 3), 16, 'beast glutton large'],
    ['Rat Swarm', profile(6, 3, 0, 2, 2, 3), 18, 'beast glutton large venom'],
    ['Bat Swarm', profile(6, 3, 0, 2, 2, 3), 27, 'beast fly large venom'],
    ['Slime', profile(4, 3, 0, 3, 3, 3), 17, 'beast fearless glutton'],
    ['Ooze', profile(4, 4, 0, 4, 4, 5), 25, 'beast fearless glutton large'],
    ['Giant Spider', profile(7, 4, 0, 3, 4, 3), 30, 'beast large venom web'],
    ['Great Spider', profile(8, 6, 0, 5, 5, 5), 44, 'beast fearsome huge venom web'],
    ['Giant Toad', profile(5, 4, 0, 3, 4, 3), 25, 'beast large venom'],
    ['Giant Serpent', profile(6, 5, 0, 3, 3, 3), 26, 'beast large venom'],
    ['Wolf', profile(8, 5, 0, 3, 3, 2), 27, 'beast'],
    ['Dire Wolf', profile(9, 7, 0, 5, 4, 5), 41, 'beast fearless ferocious large'],
    ['Cave Bear', profile(7, 7, 0, 5, 5, 5), 42, 'beast fearless indomitable large'],
  ]),
  ...family('legend', [
    ['Minotaur', profile(6, 5, 0, 5, 6, 5), 34, 'frenzy large'],
    ['Minotaur Lord', profile(6, 7, 0, 6, 8, 6), 58, 'champion fearless indomitable large leader-i'],
    ['Cyclops', profile(6, 6, 0, 5, 9, 5), 38, 'ferocious large'],
    ['Giant', profile(8, 5, 3, 4, 5, 5), 31, 'huge slow-witted'],
    ['Mountain Giant', profile(9, 7, 4, 6, 6, 8), 52, 'fearsome huge indomitable slow-witted'],
    ['Manticore', profile(8, 7, 0, 7, 6, 6), 43, 'beast champion fly large venom'],
    ['Hydra', profile(5, 7, 0, 6, 7, 7), 41, 'beast indomitable large'],
    ['Cold Drake', profile(12, 7, 0, 8, 14, 12), 68, 'beast champion fearsome fly huge'],
    ['Fire Drake', profile(12, 7, 0, 8, 14, 12), 75, 'beast champion fearsome fire-breath fly huge'],
  ]),
]);

export const CREATURE_ALIASES = {
  'cave leech': 'cave-slug',
  'giant leech': 'giant-slug',
  'giant frog': 'giant-toad',
  necromancer: 'mage',
};

/** A caster that names no spells takes these, from the top. */
export const MONSTER_SPELLS = ['icy-breath', 'wrath-of-taranis', 'rain-of-svarog', 'touch-of-belenos'];
