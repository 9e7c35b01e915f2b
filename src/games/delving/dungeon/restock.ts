/** "Maintaining Freshness": what happens to a level while the party is away. */
import type { Random } from '../../../core/dice/dice.ts';
import { type DoorState, doorWithId, type Exploration, roomAt } from '../../../dungeon/index.ts';
import { contentsFor } from '../data/encounters.ts';
import type { Creature } from '../model/creature.ts';
import type { Level } from './level.ts';
import { type Stock, stockRoom } from './stock.ts';

/** An empty room is stocked afresh about once in this many days, but no absence refills more than half. */
const DAYS_TO_REFILL = 30;

const mended =
  (days: number) =>
  (creature: Creature): Creature => ({
    ...creature,
    hp: Math.min(creature.maxHp, creature.hp + Math.floor(days / 2)),
    conditions: creature.conditions.filter(({ minutes }) => minutes === undefined),
  });

export function restocked(random: Random, level: Level, today: number): Level {
  const days = level.visited > 0 ? today - level.visited : 0;
  if (days <= 0) return { ...level, visited: today };
  const { map, danger } = level;
  const stock: Stock = {
    random,
    map,
    danger,
    rooms: { ...level.rooms },
    traps: [...level.traps],
    caches: [...level.caches],
  };
  const busy = new Set(
    [...level.traps, ...level.caches, ...map.stairs.filter(({ leads }) => leads === 'up')].map(
      ({ at }) => roomAt(map, at)?.key,
    ),
  );
  for (const room of map.rooms) {
    const keyed = stock.rooms[room.key];
    if (!keyed) continue;
    const { occupants } = keyed;
    if (occupants?.survivors) {
      stock.rooms[room.key] = {
        ...keyed,
        occupants: { ...occupants, survivors: occupants.survivors.map(mended(days)) },
      };
    } else if (
      !occupants &&
      !busy.has(room.key) &&
      room !== map.rooms[0] &&
      random.chance(Math.min(0.5, days / DAYS_TO_REFILL))
    ) {
      stock.rooms[room.key] = { ...keyed, clues: [] };
      stockRoom(stock, room, contentsFor(random.roll(2, 6).total));
    }
  }
  return { ...level, rooms: stock.rooms, traps: stock.traps, caches: stock.caches, visited: today };
}

/** Doors swing shut once the party has left the level. One that was stuck is stuck again on a 5 or 6. */
export function doorsClosed(random: Random, { map }: Level, exploration: Exploration): Exploration {
  const closed = Object.entries(exploration.doors).map(([id, state]): [string, DoorState] => {
    const kind = doorWithId(map, Number(id))?.kind;
    if (state !== 'open' || kind === 'arch' || kind === 'way') return [id, state];
    return [id, kind === 'stuck' && random.between(1, 6) >= 5 ? 'tried' : 'freed'];
  });
  return { seen: exploration.seen, doors: Object.fromEntries(closed) };
}
