/** The monsters, traps, chests and people in the `key` of a Cavern Crawl adventure. */
import { type Cell, cellSchema, type Dungeon, middleOf, pointOf } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import { placeOf, withPlaceKey } from './place.ts';

export type Mapping = Record<string, unknown>;

export const THING_KINDS = ['monster', 'trap', 'chest', 'person'] as const;
export type ThingKind = (typeof THING_KINDS)[number];

export interface Thing {
  readonly kind: ThingKind;
  /** For a monster with no square of its own, the middle of its room. */
  readonly at: Cell | undefined;
  readonly written: Mapping;
  readonly entry: number;
  /** A monster's place in its entry's list. */
  readonly member: number;
}

export const NEW_THINGS: Readonly<Record<ThingKind, Mapping>> = {
  monster: { monster: 'goblin-warrior' },
  trap: { kind: 'pit' },
  chest: { gold: '2d10' },
  person: { name: 'A prisoner', says: 'Get me out of here.' },
};

export const keyOf = (draft: Draft): Mapping[] | undefined => valueAt(placeOf(draft), ['key']) as Mapping[] | undefined;

const monstersOf = (entry: Mapping | undefined): Mapping[] => (valueAt(entry, ['monsters']) ?? []) as Mapping[];
const roomOf = (entry: Mapping): string => String(valueAt(entry, ['room']));

function withEntries(draft: Draft, key: readonly Mapping[]): Draft {
  const saysSomething = (entry: Mapping): boolean =>
    Object.keys(entry).some((name) => !['room', 'stance', 'within'].includes(name));
  return withPlaceKey(withPlaceKey(draft, 'stock', undefined), 'key', key.filter(saysSomething));
}

export function thingsOf(draft: Draft, map: Dungeon): Thing[] {
  return (keyOf(draft) ?? []).flatMap((given, entry) =>
    THING_KINDS.flatMap((kind) => {
      const room = map.rooms.find(({ key }) => key === roomOf(given));
      const all = kind === 'monster' ? monstersOf(given) : ([valueAt(given, [kind]) ?? []].flat() as Mapping[]);
      return all.map((written, member) => {
        const at = cellSchema.safeParse(valueAt(written, ['at'])).data ?? (room && middleOf(map, room));
        return { kind, at, written, entry, member };
      });
    }),
  );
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

/** A monster joins the band that is already in its room, so that they fight together. */
export function withNewThing(draft: Draft, kind: ThingKind, written: Mapping, at: Cell, room?: string): Draft {
  const key = keyOf(draft) ?? [];
  const placed = withKey(written, 'at', pointOf(at));
  if (kind !== 'monster') return withEntries(draft, [...key, { [kind]: placed }]);
  const band = key.findIndex((entry) => room !== undefined && roomOf(entry) === room && monstersOf(entry).length > 0);
  if (band < 0) return withEntries(draft, [...key, { ...(room && { room }), monsters: [placed] }]);
  return withEntries(draft, key.with(band, withKey(key[band], 'monsters', [...monstersOf(key[band]), placed])));
}

export function withStance(draft: Draft, { entry }: Thing, stance: string): Draft {
  const key = keyOf(draft) ?? [];
  return withEntries(draft, key.with(entry, withKey(key[entry], 'stance', stance)));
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
