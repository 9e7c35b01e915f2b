/** A scenario's own key to its maps: who lives in each room, and what is left there. */
import { z } from 'zod';
import { unknownName } from '../../../core/names.ts';
import type { ReportFault } from '../../../core/scenario.ts';
import { fields, givenName, oneOf, wholeNumber } from '../../../core/schema.ts';
import { cellSchema, type Dungeon, isFooting, pointOf, roomAt, terrainAt } from '../../../dungeon/index.ts';
import { FEATURE_IDS } from '../data/features.ts';
import { RANDOM_MAGIC } from '../dungeon/keying.ts';
import { TRAP_KINDS } from '../dungeon/level.ts';
import { DEEPEST } from '../explore/travel.ts';
import { MONSTER_IDS, NON_PLAYER_PARTY } from '../monsters/bands.ts';
import { bodyShape } from '../monsters/body.ts';
import { MAGIC_ITEM_IDS } from '../treasure/hoard.ts';

const MOST_ALIKE = 400;

const coins = wholeNumber(0, 10_000_000).optional();
const values = z.array(wholeNumber(1, 10_000_000)).max(1000).optional();
const trapKind = oneOf('trap', TRAP_KINDS);

const troop = fields({
  monster: oneOf('monster', [...MONSTER_IDS, NON_PLAYER_PARTY]),
  name: givenName.optional(),
  count: wholeNumber(1, MOST_ALIKE).optional(),
  hp: wholeNumber(1, 1000).optional(),
  ...bodyShape,
});

const entry = fields({
  level: wholeNumber(1, DEEPEST).default(1),
  room: givenName.optional(),
  text: z.string().trim().max(4000).optional(),
  monsters: z.array(troop).max(20).optional(),
  lair: z.boolean().optional(),
  trap: fields({ at: cellSchema, kind: trapKind }).optional(),
  treasure: fields({
    at: cellSchema,
    copper: coins,
    silver: coins,
    gold: coins,
    gems: values,
    jewelry: values,
    maps: wholeNumber(0, 20).optional(),
    items: z
      .array(oneOf('magic item', [...MAGIC_ITEM_IDS, RANDOM_MAGIC]))
      .max(50)
      .optional(),
    hidden: z.boolean().optional(),
    trap: trapKind.optional(),
  }).optional(),
  feature: fields({ at: cellSchema, kind: oneOf('feature', FEATURE_IDS) }).optional(),
});

export const keySchema = z.array(entry).max(2000);
export type KeyEntry = z.output<typeof entry>;
export type Troop = z.output<typeof troop>;

export function checkKey(key: readonly KeyEntry[], maps: readonly Dungeon[], report: ReportFault): void {
  key.forEach(({ level, room, text, monsters, trap, treasure, feature }, index) => {
    const fault = (path: readonly string[], message: string): void => report(['place', 'key', index, ...path], message);
    const map = maps[level - 1];
    if (!map) return fault(['level'], `A key needs a map, and "maps" has none for level ${level}.`);
    if (room === undefined) {
      if (text || monsters?.length) fault([], 'A "text" or "monsters" needs a "room".');
    } else if (!map.rooms.some((each) => each.key === room)) {
      const keys = map.rooms.map((each) => each.key);
      fault(['room'], unknownName('room', room, keys));
    }
    for (const [name, thing] of Object.entries({ trap, treasure, feature })) {
      if (!thing) continue;
      const square = `The ${name} at [${pointOf(thing.at).join(', ')}]`;
      if (!isFooting(terrainAt(map, thing.at))) fault([name, 'at'], `${square} is not on the floor.`);
      else if (name !== 'trap' && !roomAt(map, thing.at)) fault([name, 'at'], `${square} must be in a room.`);
    }
  });
}
