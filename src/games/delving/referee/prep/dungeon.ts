/** A stocked level with its key, wandering monsters and rumours. */
import type { Random } from '../../../../core/dice/dice.ts';
import { seededDice } from '../../../../core/dice/seeded.ts';
import { must } from '../../../../core/errors.ts';
import { type Generator, writtenUp } from '../../../../core/generator.ts';
import type { Part } from '../../../../core/write-up.ts';
import {
  type Cell,
  doorsteps,
  floorOf,
  pointOf,
  type Room,
  roomAt,
  sideTowards,
  toDocument,
  xOf,
  yOf,
} from '../../../../dungeon/index.ts';
import { rollEntry } from '../../data/encounters.ts';
import { THEMES } from '../../data/themes.ts';
import { generateLevel, refurnished } from '../../dungeon/generate.ts';
import { writtenPlace } from '../../dungeon/keying.ts';
import type { Cache, Keyed, Level } from '../../dungeon/level.ts';
import { rollBand } from '../../monsters/bands.ts';
import { rumourOf, truthsAbout } from '../../town/rumours.ts';
import { type Chart, type Charted, drawingOf } from './chart.ts';
import type { Mark } from './dungeon-chart.ts';
import { partDice, type Rumour, rumoursPart, sixOf } from './parts.ts';
import { featureWords, trapText } from './perils.ts';
import { magicLines, muster, musterLines, tableLines, treasureText, type Troop } from './troops.ts';

export const DUNGEON_LEVELS = [1, 20] as const;

interface KeyEntry extends Pick<Keyed, 'key' | 'name' | 'description' | 'clues'> {
  readonly setPiece: boolean;
  readonly monsters: readonly Troop[];
  readonly doing?: string;
  readonly pockets?: string;
  readonly traps: readonly string[];
  readonly treasure: readonly string[];
  /** What each magic item and map among the treasure is. */
  readonly magic: readonly string[];
  readonly feature?: { readonly at: readonly number[]; readonly look: string; readonly effect: string };
}

function cacheText({ hoard, hidden, trap }: Cache): string {
  return `${treasureText(hoard)}${hidden ? `, ${hidden}` : ''}${trap ? `, in a trapped strongbox. ${trapText(trap)}` : ''}`;
}

function entryOf(random: Random, level: Level, room: Room): KeyEntry {
  const { key, name, description, clues, occupants, feature, setPiece = false } = must(level.rooms[room.key]);
  const inside = ({ at }: { at: Cell }): boolean => roomAt(level.map, at) === room;
  const caches = level.caches.filter(inside);
  const { troops = [], pockets } = occupants ? muster(random, occupants.band) : {};
  return {
    ...{ key, name, description, clues, setPiece, monsters: troops, doing: occupants?.doing, pockets },
    traps: level.traps.filter(inside).map(trapText),
    treasure: caches.map(cacheText),
    magic: magicLines(caches.map(({ hoard }) => hoard)),
    feature: feature && { at: pointOf(feature.at), ...featureWords(feature, level.danger) },
  };
}

function sizeText({ map }: Level, room: Room): string {
  const floor = floorOf(map, room);
  const span = (of: (cell: Cell) => number): number =>
    10 * (Math.max(...floor.map(of)) - Math.min(...floor.map(of)) + 1);
  return `${room.shape === 'cave' ? 'About ' : ''}${span(xOf)} by ${span(yOf)} feet.`;
}

/** Only those that a referee must know more about than that they are there. */
function exitLines({ map }: Level, room: Room): string[] {
  const exits = map.doors.flatMap((door) => {
    const step = doorsteps(map, door).find((cell) => roomAt(map, cell) === room);
    const way = step !== undefined && sideTowards(step, door.at);
    return way && !['way', 'arch', 'door'].includes(door.kind) ? `${way} ${door.kind}` : [];
  });
  return exits.length > 0 ? [`Doors: ${exits.join(', ')}`] : [];
}

function roomPart(level: Level, room: Room, entry: KeyEntry): Part {
  const { key, name, description, clues, monsters, doing, pockets, traps, treasure, magic, feature } = entry;
  return {
    id: key,
    key,
    title: name,
    prose: [sizeText(level, room), description, feature?.look, ...clues].filter(Boolean).join(' '),
    lines: [
      ...musterLines({ troops: monsters, pockets }),
      ...(doing ? [`Found: ${doing}`] : []),
      ...traps.map((trap) => `Trap: ${trap}`),
      ...(feature ? [feature.effect] : []),
      ...treasure.map((hoard) => `Treasure: ${hoard}`),
      ...magic,
      ...exitLines(level, room),
    ],
  };
}

function chartOf({ map, rooms, traps, caches }: Level): Chart {
  const features = Object.values(rooms).flatMap(({ feature }) => feature ?? []);
  const marked = (kind: Mark['kind'], things: readonly { at: Cell }[]): Mark[] =>
    things.map(({ at }) => ({ kind, at: pointOf(at) }));
  const marks = [...marked('trap', traps), ...marked('treasure', caches), ...marked('feature', features)];
  return { kind: 'dungeon', map: toDocument(map), marks };
}

function rumoursOf(random: Random, level: Level): Rumour[] {
  const truths = truthsAbout(level);
  const tales = sixOf(() => rumourOf(random, level).replace(/^Level \d+: /, ''), String);
  return tales.map((text) => ({ text, true: truths.includes(text) }));
}

export const dungeon: Generator<Charted> = {
  levels: DUNGEON_LEVELS,
  types: THEMES.map(({ id }) => id),
  generate(random, { level: depth = 1, type, rerolls = {} }) {
    const chosen = THEMES.find(({ id }) => id === type);
    // One seed gives each level a map of its own.
    const dice = seededDice(`${random.below(2 ** 32)} ${depth}`);
    const first = generateLevel(dice, depth, { name: '' }, chosen);
    const diceOf = partDice(dice, rerolls);
    const level = first.map.rooms
      .filter(({ key }) => rerolls[key])
      .reduce((so, room) => refurnished(diceOf(room.key, 'stock'), so, room), first);
    const { name, theme, rivals, map } = level;
    const rooms = map.rooms.map((room) => entryOf(diceOf(room.key), level, room));
    const roaming = diceOf('wandering');
    const wandering = sixOf(
      (face) => rollBand(roaming, rivals[face - 1] ?? rollEntry(roaming, depth), { depth }),
      ({ monster }) => monster,
    ).map((band) => muster(roaming, band));
    const rumours = rumoursOf(diceOf('rumours'), level);
    const chart = chartOf(level);
    const sides = [{ name: 'The party' }, { name: 'The referee' }];
    const scenario = {
      format: 1,
      game: 'delving',
      title: name,
      place: { dungeon: name, ...writtenPlace(level) },
      sides,
    };
    const title = `Level ${depth}: ${name}`;
    const parts = (): Part[] => [
      ...map.rooms.map((room, index) => roomPart(level, room, must(rooms[index]))),
      {
        id: 'wandering',
        title: 'Wandering monsters',
        prose: 'They come on a 6, thrown at the end of each turn. Throw again for which.',
        lines: tableLines(wandering),
      },
      rumoursPart(rumours),
    ];
    return {
      ...writtenUp(
        { level: depth, name, theme, rivals, map: toDocument(map), rooms, wandering, rumours, scenario },
        () => ({ title, prose: must(truthsAbout(level)[0]), lines: [], parts: parts() }),
        () => drawingOf(chart).plan(),
      ),
      chart,
      svg: (reader) => drawingOf(chart).svg(title, reader),
    };
  },
};
