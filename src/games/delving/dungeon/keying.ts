/** Laying out what a scenario's key says, and writing a stocked level down as such a key. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { type Cell, pointOf, roomAt, toDocument } from '../../../dungeon/index.ts';
import { HIDING_PLACES } from '../data/themes.ts';
import { TRAPS } from '../data/traps.ts';
import type { Creature } from '../model/creature.ts';
import { type Band, musterBand, numbered, rollBand } from '../monsters/bands.ts';
import { withBody } from '../monsters/body.ts';
import { pluralOf } from '../monsters/species.ts';
import type { KeyEntry, Troop } from '../setup/key.ts';
import { MAGIC_ITEM_IDS, makeMagicItem } from '../treasure/hoard.ts';
import { makeMap } from '../treasure/make.ts';
import type { Cache, Level, Occupants } from './level.ts';
import { amend, rollFeature, rollTrap, type Stock } from './stock.ts';

export const RANDOM_MAGIC = 'random-magic-item';

function bandOf({ random, danger }: Stock, { monster, name, count = 1 }: Troop, lair: boolean): Band {
  const band = rollBand(random, monster, { depth: danger, lair, count });
  return name ? { ...band, name: count > 1 ? pluralOf(name.toLowerCase()) : name } : band;
}

function mustered(random: Random, band: Band, troop: Troop): Creature[] {
  return musterBand(random, band).map((creature, index) => {
    const name = creature.name.replace(/ \d+$/, '');
    const isLeader = index >= band.count;
    return isLeader ? { ...creature, name } : { ...withBody(random, creature, troop), name: troop.name ?? name };
  });
}

/** One kind of monster, straight from the book, is mustered when it is met, like any other. */
function occupantsOf(stock: Stock, troops: readonly Troop[], lair: boolean): Occupants {
  const bands = troops.map((troop, index) => bandOf(stock, troop, lair && index === 0));
  const band = must(bands[0]);
  const isPlain = (troop: Troop): boolean => Object.keys(troop).every((key) => key === 'monster' || key === 'count');
  if (troops.length === 1 && troops.every(isPlain)) return { band };
  const survivors = numbered(troops.flatMap((troop, index) => mustered(stock.random, must(bands[index]), troop)));
  if (troops.length === 1) return { band, survivors };
  return { band: { ...band, name: 'monsters', count: survivors.length }, survivors };
}

function leaveClue(stock: Stock, at: Cell, clue: string): void {
  const room = roomAt(stock.map, at);
  if (room && !stock.rooms[room.key]?.clues.includes(clue)) amend(stock, room.key, { clues: [clue] });
}

function cacheOf(stock: Stock, written: NonNullable<KeyEntry['treasure']>): Cache {
  const { random } = stock;
  const { at, copper = 0, silver = 0, gold = 0, gems = [], jewelry = [] } = written;
  const maps = Array.from({ length: written.maps ?? 0 }, () => makeMap(random));
  const items = (written.items ?? []).flatMap((id) => makeMagicItem(random, id === RANDOM_MAGIC ? 'any' : id) ?? []);
  const [hidden, clue] = written.hidden ? random.pick(HIDING_PLACES) : [];
  const trap = written.trap && rollTrap(random, at, written.trap);
  if (clue) leaveClue(stock, at, clue);
  if (trap) leaveClue(stock, at, TRAPS[trap.kind].clue);
  const hoard = { copper, silver, gold, gems: [...gems], jewelry: [...jewelry], maps, items };
  return { at, hoard, ...(hidden && { hidden }), ...(trap && { trap }) };
}

/** Places all but the rooms' text. Returns the keys of the rooms that it has put something in. */
export function layOutKey(stock: Stock, key: readonly KeyEntry[]): Set<string> {
  const { random, map, rooms } = stock;
  const filled = new Set<string>();
  const dens = new Map<string, { troops: Troop[]; lair: boolean }>();
  for (const { room, monsters = [], lair = false, trap, treasure, feature } of key) {
    if (room !== undefined && rooms[room]) {
      const den = dens.get(room);
      if (monsters.length > 0)
        dens.set(room, { troops: [...(den?.troops ?? []), ...monsters], lair: den?.lair || lair });
    }
    if (trap) {
      stock.traps.push(rollTrap(random, trap.at, trap.kind));
      leaveClue(stock, trap.at, TRAPS[trap.kind].clue);
    }
    if (treasure) stock.caches.push(cacheOf(stock, treasure));
    const around = feature && roomAt(map, feature.at);
    if (around) amend(stock, around.key, { feature: { ...rollFeature(stock, around, feature.kind), at: feature.at } });
    for (const thing of [trap, treasure, feature]) filled.add((thing && roomAt(map, thing.at)?.key) ?? '');
  }
  for (const [room, { troops, lair }] of dens) {
    amend(stock, room, { occupants: occupantsOf(stock, troops, lair) });
    filled.add(room);
  }
  return filled;
}

function writtenCache({ at, hoard, hidden, trap }: Cache): object {
  const items = hoard.items.map(({ nature }) => MAGIC_ITEM_IDS.find((id) => id === nature?.id) ?? RANDOM_MAGIC);
  const parts = { ...hoard, maps: hoard.maps.length, items, hidden: hidden !== undefined, trap: trap?.kind };
  const given = Object.entries(parts).filter(([, part]) => (Array.isArray(part) ? part.length > 0 : part));
  return { at: pointOf(at), ...Object.fromEntries(given) };
}

/** Details that a key cannot give, such as a sword's mind or a trap's form, are thrown again in play. */
function writtenKey({ rooms, traps, caches, theme }: Level): object[] {
  // Laying out a key leaves the usual clues again, so only those that were written for the Undercroft need keeping.
  const usual = [...Object.values(TRAPS).map(({ clue }) => clue), ...HIDING_PLACES.map(([, clue]) => clue)];
  const isOwn = (clue: string): boolean => theme === 'undercroft' && !usual.includes(clue);
  return [
    ...Object.values(rooms).map(({ key, description, clues, occupants, feature }) => ({
      room: key,
      text: [description, ...clues.filter(isOwn)].join(' '),
      ...(occupants && { monsters: [{ monster: occupants.band.monster, count: occupants.band.count }] }),
      ...(occupants?.band.lair && { lair: true }),
      ...(feature && { feature: { at: pointOf(feature.at), kind: feature.kind } }),
    })),
    ...traps.map(({ at, kind }) => ({ trap: { at: pointOf(at), kind } })),
    ...caches.map((cache) => ({ treasure: writtenCache(cache) })),
  ];
}

/** The keys of a scenario's `place` that make this its first level. */
export function writtenPlace(level: Level): { maps: object[]; key: object[]; danger?: number } {
  const rooms = level.map.rooms.map((room) => ({ ...room, name: level.rooms[room.key]?.name }));
  const danger = level.danger - 1;
  return { maps: [toDocument({ ...level.map, rooms })], key: writtenKey(level), ...(danger > 0 && { danger }) };
}
