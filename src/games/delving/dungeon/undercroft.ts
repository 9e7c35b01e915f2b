/** Our own first level: the cellars of a ruined toll house, which goblins and kobolds both claim. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { type Dungeon, fromDocument, type Room } from '../../../dungeon/index.ts';
import { emptyHoard } from '../model/item.ts';
import { rollBand } from '../monsters/bands.ts';
import { makeMagicItem } from '../treasure/hoard.ts';
import type { Keyed, Level } from './level.ts';
import { amend, hideTreasure, layTrap, rollFeature, settle, type Stock, trapTreasure } from './stock.ts';

/** Each small letter marks a room, in the order of `KEY`. */
const PLAN = `
#######################################
#.....###.......####.....####..~~~~..##
#..d..K.K...e...+..K..f..S..+..~~~~g.##
#.....###.O...O.####.....####...~~...##
###K#####.......######K######........##
###.########K#########.##########K#####
###.########.#########.##########.#####
###+########A#######..A..########+#####
#.....####.....#####.O.O.#####.......##
#..b..+..K..c..A...A..h..K...K...i...##
#.....####.....#####.O.O.#####.......##
###A########K#######.....########L#####
###.########.#########K##########.#####
###A########.#########.##########.#####
##...#######K#########K########..K..###
#<.a.####.......####.....######.O.O.###
##...####...j...K..+..k..P....K..l..>##
###S#####.......####.....######.O.O.###
###.########S#########+########.....###
##...#######.#########.################
##.m.+.......######.......#############
##...##############...n...#############
#######################################`;

const KEY: readonly (readonly [name: string, description: string, clue?: string])[] = [
  [
    'Foot of the stair',
    'Daylight gives out on the last step. A board lists the tolls: a penny a head, twopence a hoof, and for wizards, inquire within.',
    'A draught stirs the cobwebs on the south wall.',
  ],
  [
    'Waiting room',
    'Benches line the walls, polished by generations of the delayed.',
    'Small bare footprints go north, and small clawed ones go east.',
  ],
  [
    'Weighing hall',
    'A wagon scale fills half the floor. A chalk line has been drawn across the room, rubbed out, and drawn again a foot farther over.',
  ],
  ['Goblin picket', 'A barricade of confiscated furniture faces the door.'],
  [
    'Bonded warehouse',
    'Bales and barrels make a village of dens under the pillars. The goblin who wears the tollkeeper’s hat is king here.',
    'Kobold tails are nailed up in a row.',
  ],
  [
    'Counting room',
    'High stools stand at a desk with a groove worn in it by sliding coins.',
    'The east wall is damp in the shape of a door.',
  ],
  [
    'Smugglers’ landing',
    'The river runs under the wall here. A sunken punt still has its cargo lashed down.',
    'Something has been gnawing the mooring post.',
  ],
  [
    'Shrine of the Ways',
    'Four pillars are carved as milestones, giving the distances to Birth, Market, Home and Sleep.',
  ],
  ['Debtors’ lockup', 'Those who could not pay stayed here until they could. Several are still waiting.'],
  [
    'Kobold cistern',
    'Planks and ropes web a drained tank. The kobolds were here first, and have painted a mural to say so.',
    'A goblin’s head is on a pole, wearing a paper hat.',
  ],
  [
    'Guardroom',
    'A rack holds the stumps of halberds. The way east was meant to be held from here.',
    'Scratched by the east gate: THE CLERK STILL KEEPS THE BOOKS.',
  ],
  [
    'The Strongroom',
    'Iron shelves rise out of sight, and stairs go down behind them. The last clerks sit at their ledgers, and have not been told that they are dead.',
  ],
  ['Tollkeeper’s snug', 'An armchair, a slipper, and a spyhole on the stair. Nobody has been here since he left.'],
  ['Lost property', 'Umbrellas, crutches, a stuffed pike and one boot of every size are heaped to the roof.'],
];

function draw(): Dungeon {
  const rows = PLAN.trim().split('\n');
  const rooms = KEY.map((_, index) => {
    const letter = String.fromCharCode(97 + index);
    const y = rows.findIndex((row) => row.includes(letter));
    return { key: String(index + 1), at: [must(rows[y]).indexOf(letter), y] as const };
  });
  const map = fromDocument({ rows: rows.map((row) => row.replace(/[a-n]/g, '.')), rooms });
  return { ...map, start: must(map.stairs.find(({ leads }) => leads === 'up')).at };
}

let drawn: Dungeon | undefined;

export function undercroft(random: Random, danger: number): Level {
  const map = (drawn ??= draw());
  const rooms: Record<string, Keyed> = {};
  KEY.forEach(([name, description, clue], index) => {
    rooms[index + 1] = { key: String(index + 1), name, description, clues: clue ? [clue] : [] };
  });
  const stock: Stock = { random, map, danger, rooms, traps: [], caches: [] };
  const room = (key: number): Room => must(map.rooms[key - 1]);
  const lodge = (key: number, entry: string, count: number, treasure = {}, lair = false): void =>
    settle(
      stock,
      room(key),
      { ...rollBand(random, entry, { depth: danger, lair }), count },
      { ...emptyHoard(), ...treasure },
    );
  const meddle = (key: number, kind: string): void =>
    amend(stock, String(key), { feature: rollFeature(stock, room(key), kind) });
  const magic = (sort: string): object => ({ items: [makeMagicItem(random, sort)].filter(Boolean) });

  layTrap(stock, room(3), 'pit', 0);
  lodge(4, 'goblins', 4, { silver: 180 });
  lodge(5, 'goblins', 9, { gold: 420, silver: 900, gems: [100] }, true);
  hideTreasure(stock, room(6), { ...emptyHoard(), gold: 260, silver: 400 });
  lodge(7, 'rats-giant', 7, { gold: 150, gems: [35, 100, 100], ...magic('potion') });
  meddle(8, 'altar');
  lodge(9, 'skeletons', 6);
  meddle(9, 'corpse');
  lodge(10, 'kobolds', 10, { gold: 240, copper: 2000, jewelry: [400] }, true);
  layTrap(stock, room(11), 'spring-loaded', 0);
  lodge(12, 'zombies', 7, { gold: 1100, silver: 1500, gems: [350], ...magic('sword') });
  meddle(12, 'toll-bell');
  amend(stock, '12', { setPiece: true });
  trapTreasure(stock, room(13), 'poison');
  lodge(14, 'centipedes-large', 5, { gold: 90, ...magic('scroll') });
  meddle(14, 'hole');
  const { traps, caches } = stock;
  return {
    depth: 1,
    danger,
    name: 'The Tollkeeper’s Undercroft',
    theme: 'undercroft',
    rivals: ['goblins', 'kobolds'],
    map,
    rooms,
    traps,
    caches,
    visited: 0,
  };
}
