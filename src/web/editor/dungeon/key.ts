/** The monsters, traps, treasure and people in a dungeon's `key`. Both games write it alike. */
import { type Cell, cellSchema, distance, type Dungeon, floorOf, middleOf, pointOf } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import { type Draft, gameOf } from '../../pages/setup/draft.ts';
import type { Mapping } from '../controls.tsx';
import { placeOf, withPlaceKey } from './place.ts';

export interface Thing {
  readonly kind: string;
  /** For a monster with no square of its own, one near the middle of its room. */
  readonly at: Cell | undefined;
  readonly written: Mapping;
  readonly entry: number;
  /** A monster's place in its entry's list. */
  readonly member: number;
}

/** These mean nothing once the rest of their entry has gone. */
const QUALIFIERS = ['room', 'stance', 'within', 'lair'];

export const keyOf = (draft: Draft): Mapping[] | undefined => valueAt(placeOf(draft), ['key']) as Mapping[] | undefined;

const monstersOf = (entry: Mapping | undefined): Mapping[] => (valueAt(entry, ['monsters']) ?? []) as Mapping[];
const roomOf = (entry: Mapping): string => String(valueAt(entry, ['room']));
const squareOf = (written: Mapping): Cell | undefined => cellSchema.safeParse(valueAt(written, ['at'])).data;

function withEntries(draft: Draft, key: readonly Mapping[]): Draft {
  const saysSomething = (entry: Mapping): boolean => Object.keys(entry).some((name) => !QUALIFIERS.includes(name));
  const keyed = gameOf(draft) === 'cavern' ? withPlaceKey(draft, 'stock', undefined) : draft;
  return withPlaceKey(keyed, 'key', key.filter(saysSomething));
}

export function thingsOf(draft: Draft, map: Dungeon, kinds: readonly string[]): Thing[] {
  const key = keyOf(draft) ?? [];
  const things = key.flatMap((given, entry) =>
    kinds.flatMap((kind) => {
      const all = kind === 'monster' ? monstersOf(given) : ([valueAt(given, [kind]) ?? []].flat() as Mapping[]);
      return all.map((written, member) => ({ kind, at: squareOf(written), written, entry, member }));
    }),
  );
  const taken = new Set(things.map(({ at }) => at));
  return things.map((thing) => {
    const room = thing.at === undefined && map.rooms.find((each) => each.key === roomOf(key[thing.entry] ?? {}));
    const middle = room ? middleOf(map, room) : undefined;
    if (!room || middle === undefined) return thing;
    // The room's number is written in its middle.
    const free = floorOf(map, room).filter((cell) => !taken.has(cell) && cell !== middle);
    const at = free.sort((one, other) => distance(one, middle) - distance(other, middle))[0] ?? middle;
    taken.add(at);
    return { ...thing, at };
  });
}

/** Replaces some things, or removes those for which `change` gives undefined. */
export function withThings(draft: Draft, things: readonly Thing[], change: (written: Mapping) => unknown): Draft {
  const key = [...(keyOf(draft) ?? [])];
  for (const { kind, written, entry, member } of things.toReversed()) {
    const changed = change(written);
    const monsters = monstersOf(key[entry]).toSpliced(member, 1, ...(changed ? [changed as Mapping] : []));
    key[entry] =
      kind === 'monster'
        ? withKey(key[entry], 'monsters', monsters.length > 0 ? monsters : undefined)
        : withKey(key[entry], kind, changed);
  }
  return withEntries(draft, key);
}

/** A monster joins the band that is already in its room. In Delving Deeper it has no square of its own. */
export function withNewThing(draft: Draft, kind: string, written: Mapping, at: Cell, room?: string): Draft {
  const key = keyOf(draft) ?? [];
  const placed = kind === 'monster' && gameOf(draft) !== 'cavern' ? written : withKey(written, 'at', pointOf(at));
  if (kind !== 'monster') return withEntries(draft, [...key, { [kind]: placed }]);
  const band = key.findIndex((entry) => room !== undefined && roomOf(entry) === room && monstersOf(entry).length > 0);
  if (band < 0) return withEntries(draft, [...key, { ...(room && { room }), monsters: [placed] }]);
  return withEntries(draft, key.with(band, withKey(key[band], 'monsters', [...monstersOf(key[band]), placed])));
}

export function withEntry(draft: Draft, entry: number, written: Mapping): Draft {
  return withEntries(draft, (keyOf(draft) ?? []).with(entry, written));
}

export function readAloudOf(draft: Draft, room: string): unknown {
  return valueAt(
    keyOf(draft)?.findLast((entry) => roomOf(entry) === room && valueAt(entry, ['text'])),
    ['text'],
  );
}

export function withReadAloud(draft: Draft, room: string, text: string | undefined): Draft {
  const key = (keyOf(draft) ?? []).map((entry) => (roomOf(entry) === room ? withKey(entry, 'text', undefined) : entry));
  return withEntries(draft, text ? [...key, { room, text }] : key);
}

/** Drops what the key says of rooms that are gone. */
export function withRoomsOf(draft: Draft, map: Dungeon): Draft {
  const stays = (entry: Mapping): boolean =>
    valueAt(entry, ['room']) === undefined || map.rooms.some(({ key }) => key === roomOf(entry));
  const key = keyOf(draft);
  return !key || key.every(stays) ? draft : withEntries(draft, key.filter(stays));
}
