/** A whole level: its map, theme, rivals, set piece and key. */
import type { Random } from '../../../core/dice/dice.ts';
import { must, Refusal } from '../../../core/errors.ts';
import {
  areaOf,
  type Cell,
  distance,
  type Door,
  type Dungeon,
  floorOf,
  generateDungeon,
  groundOf,
  middleOf,
  reach,
  regions,
  type Room,
  roomAt,
  xOf,
  yOf,
} from '../../../dungeon/index.ts';
import { tableFor } from '../data/encounters.ts';
import { RIVALS, type Theme, THEMES } from '../data/themes.ts';
import { addHoard } from '../model/item.ts';
import { type Band, rollBand } from '../monsters/bands.ts';
import { lairHoard } from '../monsters/lairs.ts';
import { layOutKey } from './keying.ts';
import type { Keyed, Level, Site } from './level.ts';
import { amend, looseTreasure, rollFeature, rollLair, settle, type Stock, stockRoom } from './stock.ts';
import { undercroft } from './undercroft.ts';

const MOST_ROOMS_MADE = 200;
const FEATURE_CHANCE = 0.16;

/** A door that any party can get through, given time. */
export const yields = ({ kind }: Door): boolean => !['secret', 'locked', 'barred', 'portcullis'].includes(kind);

function drawMap(random: Random, { style }: Theme): Dungeon {
  const map = generateDungeon(random, {
    rooms: random.between(14, 20),
    style,
    roomSize: 6,
    stairsDown: random.between(1, 2),
  });
  const stick = (door: Door): Door => (door.kind === 'door' && random.chance(0.6) ? { ...door, kind: 'stuck' } : door);
  return { ...map, doors: map.doors.map(stick) };
}

/** Gives somebody else's map whatever it lacks of a way in, a way down and rooms to stock. */
export function madePlayable(map: Dungeon): Dungeon {
  const start = map.start ?? map.stairs.find(({ leads }) => leads === 'up')?.at ?? regions(map)[0]?.[0];
  if (start === undefined) throw new Refusal('The map has no floor.');
  const reached = [...reach(groundOf(map), start, { through: yields }).keys()];
  const stairs = map.stairs.filter(({ at, leads }) => at !== start || leads === 'up');
  if (!stairs.some(({ at }) => at === start)) stairs.unshift({ at: start, leads: 'up' });
  const bottom = [map.goal, reached.at(-1)].find((cell) => cell !== undefined && !stairs.some(({ at }) => at === cell));
  if (bottom !== undefined && !stairs.some(({ leads }) => leads === 'down')) stairs.push({ at: bottom, leads: 'down' });
  const spaces = (): Room[] =>
    regions(map, () => false)
      .filter((cells) => cells.length >= 4)
      .slice(0, MOST_ROOMS_MADE)
      .map((cells, index) => ({ key: String(index + 1), area: areaOf(cells) }));
  const rooms = (map.rooms.length > 0 ? map.rooms : spaces()).filter(
    (room) => room.key !== '__proto__' && floorOf(map, room).length > 0,
  );
  return { ...map, start, stairs, rooms };
}

function described(key: string, entry: string, touch = ''): Keyed {
  const [name = '', ...rest] = entry.split(': ');
  return { key, name, description: `${rest.join(': ')} ${touch}`.trim(), clues: [] };
}

function bearingText(from: Cell, to: Cell): string {
  const [east, south] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

/** The signs that might tell, at one place, of a band's den at another. */
function spoorOf(band: Band, at: Cell, den: Cell, danger: number): string[] {
  const way = bearingText(at, den);
  if (band.hitDice > danger + 2) return [`The bones of armed men lie here, facing away from the ${way}.`];
  return [
    `Traces of ${band.name} lead ${way}.`,
    `Somebody has chalked an arrow pointing ${way}, and a warning: ${band.name}.`,
  ];
}

const MOST_TRACES = 2;
const SPOOR = /^(The bones of armed men|Traces of|Somebody has chalked)/;

/** Each group of monsters leaves its traces in the nearest empty room that has none yet. The last such room may take two. */
export function leaveSpoor(stock: Stock): void {
  const { map, rooms, random } = stock;
  const middles = new Map(map.rooms.map((room) => [room.key, must(middleOf(map, room))]));
  const empty = [...middles].filter(([key]) => !rooms[key]?.occupants);
  for (const [key, den] of middles) {
    const band = rooms[key]?.occupants?.band;
    const nearest = band && empty.toSorted(([, a], [, b]) => distance(a, den) - distance(b, den))[0];
    if (!nearest) continue;
    if (empty.length > 1) empty.splice(empty.indexOf(nearest), 1);
    const signs = spoorOf(band, nearest[1], den, stock.danger);
    const clues = signs.length > 1 ? [random.pick(signs)] : signs;
    const traces = must(rooms[nearest[0]]).clues.filter((clue) => SPOOR.test(clue));
    if (traces.length < MOST_TRACES) amend(stock, nearest[0], { clues });
  }
}

function makeSetPiece(stock: Stock, theme: Theme, heart: Room): void {
  const { random, danger } = stock;
  const { name, description } = described(heart.key, theme.setPiece.room);
  amend(stock, heart.key, {
    name: heart.name ?? name,
    description,
    setPiece: true,
    feature: rollFeature(stock, heart, theme.setPiece.marvel),
  });
  const keeper = rollLair(random, danger);
  const hoard = lairHoard(random, keeper);
  addHoard(hoard, looseTreasure(random, danger));
  settle(stock, heart, keeper, hoard);
}

function furnish(stock: Stock, theme: Theme, rivals: readonly string[], filled: ReadonlySet<string>): void {
  const { random, map, danger } = stock;
  const holds = (room: Room, cell?: Cell): boolean =>
    cell !== undefined && floorOf(map, room).some((each) => distance(each, cell) <= 1);
  const inner = map.rooms.filter((room) => !holds(room, map.start) && !filled.has(room.key));
  const heart = inner.find((room) => holds(room, map.goal)) ?? inner.at(-1);
  const others = random.shuffled(inner.filter((room) => room !== heart));
  if (heart) makeSetPiece(stock, theme, heart);
  others.forEach((room, index) => {
    const rival = others.length > 4 ? rivals[index] : undefined;
    if (rival) settle(stock, room, rollBand(random, rival, { depth: danger, lair: true }));
    else stockRoom(stock, room);
    if (random.chance(FEATURE_CHANCE)) amend(stock, room.key, { feature: rollFeature(stock, room) });
  });
}

/** `theme` is given so that a dungeon's levels can differ from each other. */
export function generateLevel(
  random: Random,
  depth: number,
  site: Omit<Site, 'exit'>,
  theme = random.pick(THEMES),
): Level {
  const danger = depth + (site.danger ?? 0);
  const drawn = site.maps?.[depth - 1];
  if (depth === 1 && site.authored && !drawn) return undercroft(random, danger);
  const map = drawn ? madePlayable(drawn) : drawMap(random, theme);
  const entries = random.shuffled(theme.rooms);
  const rooms: Record<string, Keyed> = {};
  map.rooms.forEach(({ key, name }, index) => {
    const touch = theme.touches[Math.floor(index / entries.length + index) % theme.touches.length];
    const room = described(key, must(entries[index % entries.length]), touch);
    rooms[key] = { ...room, name: name ?? room.name };
  });
  const rivals = random.shuffled(must(RIVALS[tableFor(danger, 3) - 1])).slice(0, 2);
  const stock: Stock = { random, map, danger, rooms, traps: [], caches: [] };
  const key = site.key?.filter(({ level }) => level === depth) ?? [];
  const filled = layOutKey(stock, key);
  if (key.length === 0 || site.stock) furnish(stock, theme, rivals, filled);
  for (const { room, text } of key) if (text && room && rooms[room]) amend(stock, room, { description: text });
  leaveSpoor(stock);
  const { traps, caches } = stock;
  return {
    depth,
    danger,
    name: random.pick(theme.names),
    theme: theme.id,
    rivals,
    map,
    rooms,
    traps,
    caches,
    visited: 0,
  };
}

/** The level with one room described and stocked afresh. The traces of its old occupants go with them. */
export function refurnished(random: Random, level: Level, room: Room): Level {
  const { map, danger } = level;
  const theme = must(THEMES.find(({ id }) => id === level.theme));
  const elsewhere = ({ at }: { at: Cell }): boolean => roomAt(map, at) !== room;
  const { occupants, setPiece, clues } = must(level.rooms[room.key]);
  const fresh = described(room.key, random.pick(theme.rooms), random.pick(theme.touches));
  const rooms = { ...level.rooms, [room.key]: { ...fresh, clues: clues.filter((clue) => SPOOR.test(clue)) } };
  const [traps, caches] = [level.traps.filter(elsewhere), level.caches.filter(elsewhere)];
  const stock: Stock = { random, map, danger, rooms, traps, caches };
  if (setPiece) makeSetPiece(stock, theme, room);
  else {
    stockRoom(stock, room);
    if (random.chance(FEATURE_CHANCE)) amend(stock, room.key, { feature: rollFeature(stock, room) });
  }
  for (const other of map.rooms) {
    const keyed = must(rooms[other.key]);
    const gone = occupants
      ? spoorOf(occupants.band, must(middleOf(map, other)), must(middleOf(map, room)), danger)
      : [];
    rooms[other.key] = { ...keyed, clues: keyed.clues.filter((clue) => !gone.includes(clue)) };
  }
  return { ...level, rooms, traps, caches };
}
