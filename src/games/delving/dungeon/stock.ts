/** Filling a map with monsters, traps and treasure: "Populating a Dungeon". */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { type Cell, type Dungeon, floorOf, middleOf, type Room } from '../../../dungeon/index.ts';
import { type Contents, contentsFor, rollEntry } from '../data/encounters.ts';
import { FEATURES } from '../data/features.ts';
import { DOINGS, HIDING_PLACES } from '../data/themes.ts';
import { TRAPS } from '../data/traps.ts';
import { addHoard, emptyHoard, type Hoard, isEmpty } from '../model/item.ts';
import { type Band, rollBand } from '../monsters/bands.ts';
import { lairHoard } from '../monsters/lairs.ts';
import { rollAnyTreasure } from '../treasure/hoard.ts';
import { type Cache, type Feature, type Keyed, type Trap, TRAP_KINDS, type TrapKind } from './level.ts';

/** A level's contents while they are being laid out. */
export interface Stock {
  readonly random: Random;
  readonly map: Dungeon;
  readonly danger: number;
  readonly rooms: Record<string, Keyed>;
  readonly traps: Trap[];
  readonly caches: Cache[];
}

/** The treasure that lies unguarded or behind a trap. */
export function looseTreasure(random: Random, danger: number): Hoard {
  const coins = (): number => 100 * random.roll(2, 6).total * danger;
  const hoard = { ...emptyHoard(), silver: coins() };
  if (random.chance(0.5)) hoard.gold = coins();
  if (random.chance(0.05 * danger)) hoard[random.pick(['gems', 'jewelry'] as const)].push(coins());
  if (random.chance(0.05 * Math.ceil(danger / 2))) {
    for (let left = random.between(1, 3); left > 0; left--) addHoard(hoard, rollAnyTreasure(random));
  }
  return hoard;
}

export function rollTrap(random: Random, at: Cell, kind: TrapKind = random.pick(TRAP_KINDS)): Trap {
  return { kind, at, form: random.below(TRAPS[kind].forms.length) };
}

/** Monsters without treasure are thrown again. */
export function rollLair(random: Random, danger: number): Band {
  for (;;) {
    const band = rollBand(random, rollEntry(random, danger), { depth: danger, lair: true });
    if (band.treasureType) return band;
  }
}

export function amend({ rooms }: Stock, key: string, change: Partial<Keyed>): void {
  const room = must(rooms[key]);
  rooms[key] = { ...room, ...change, clues: [...room.clues, ...(change.clues ?? [])] };
}

/** A square of a room's floor with nothing on it yet, if there is one. */
export function spotIn({ random, map, traps, caches, rooms }: Stock, room: Room): Cell {
  const taken = [...map.stairs, ...traps, ...caches, rooms[room.key]?.feature].map((thing) => thing?.at);
  const floor = floorOf(map, room);
  const free = floor.filter((cell) => !taken.includes(cell));
  return random.pick(free.length > 0 ? free : floor);
}

export function settle(stock: Stock, room: Room, band: Band, hoard?: Hoard): void {
  const { random } = stock;
  amend(stock, room.key, { occupants: { band, doing: random.pick(DOINGS) } });
  const treasure = hoard ?? (band.lair ? lairHoard(random, band) : emptyHoard());
  if (!isEmpty(treasure)) stock.caches.push({ at: spotIn(stock, room), hoard: treasure });
}

export function layTrap(stock: Stock, room: Room, kind?: TrapKind, form?: number): void {
  const trap = rollTrap(stock.random, must(middleOf(stock.map, room)), kind);
  stock.traps.push({ ...trap, form: form ?? trap.form });
  amend(stock, room.key, { clues: [TRAPS[trap.kind].clue] });
}

export function hideTreasure(stock: Stock, room: Room, hoard = looseTreasure(stock.random, stock.danger)): void {
  const [hidden, clue] = stock.random.pick(HIDING_PLACES);
  stock.caches.push({ at: spotIn(stock, room), hoard, hidden });
  amend(stock, room.key, { clues: [clue] });
}

export function trapTreasure(stock: Stock, room: Room, kind?: TrapKind): void {
  const at = spotIn(stock, room);
  const trap = rollTrap(stock.random, at, kind);
  stock.caches.push({ at, hoard: looseTreasure(stock.random, stock.danger), trap });
  amend(stock, room.key, { clues: [TRAPS[trap.kind].clue] });
}

export function rollFeature(stock: Stock, room: Room, kind = stock.random.pick(Object.keys(FEATURES))): Feature {
  return { at: spotIn(stock, room), kind, outcome: stock.random.below(FEATURES[kind]?.outcomes.length ?? 1) };
}

export function stockRoom(
  stock: Stock,
  room: Room,
  contents: Contents = contentsFor(stock.random.roll(2, 6).total),
): void {
  const { random, danger } = stock;
  if (contents === 'monster') settle(stock, room, rollBand(random, rollEntry(random, danger), { depth: danger }));
  if (contents === 'lair') settle(stock, room, rollLair(random, danger));
  if (contents === 'trap') layTrap(stock, room);
  if (contents === 'treasure') hideTreasure(stock, room);
  if (contents === 'trapped-treasure') trapTreasure(stock, room);
}
