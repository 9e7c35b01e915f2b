import type { FigureDocument } from '../../core/module.ts';
import type { Bout, RosterEntry, RosterLink } from '../../protocol/api.ts';
import { Conflict, NotFound, report } from '../errors.ts';
import { randomId } from '../ids.ts';
import { type Db, parsed, type Schema } from './schema.ts';

async function entryOf(db: Db, row: Schema['roster']): Promise<RosterEntry> {
  const bouts = await db
    .selectFrom('bouts')
    .leftJoin('tables', 'tables.id', 'table_id')
    .select(['bout', 'tables.id'])
    .where('roster_id', '=', row.id)
    .orderBy('ended_at')
    .execute();
  return {
    id: row.id,
    game: row.game,
    figure: parsed(row.figure),
    fallen: row.fallen === 1,
    bouts: bouts.map(({ bout, id }) => ({ ...parsed<Bout>(bout), ...(id === null && { deleted: true }) })),
    atTable: row.at_table ?? undefined,
  };
}

/** Oldest first. An entry that cannot be read is reported and left out. */
export async function readRoster(db: Db, owner: string, game?: string): Promise<RosterEntry[]> {
  const all = db.selectFrom('roster').selectAll().where('owner', '=', owner).orderBy('created_at');
  const entries: RosterEntry[] = [];
  for (const row of await (game === undefined ? all : all.where('game', '=', game)).execute()) {
    try {
      entries.push(await entryOf(db, row));
    } catch (error) {
      report(`Reading roster entry ${row.id}`, error);
    }
  }
  return entries;
}

/** To anyone else, an entry does not exist. */
export async function requireOwner(db: Db, id: string, owner: string): Promise<void> {
  const row = await db.selectFrom('roster').select('owner').where('id', '=', id).executeTakeFirst();
  if (row?.owner !== owner) throw new NotFound('That figure is not on the roster.');
}

export async function readEntry(db: Db, id: string): Promise<RosterEntry> {
  const row = await db.selectFrom('roster').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new NotFound('That figure is not on the roster.');
  return entryOf(db, row);
}

export function nameOf({ figure }: RosterEntry): string {
  return typeof figure.name === 'string' ? figure.name : 'That figure';
}

function requireAtHome(entry: RosterEntry): void {
  if (entry.atTable) throw new Conflict(`${nameOf(entry)} is in an unfinished game. Finish or delete it first.`);
}

/** An entry that is alive and in no game. */
export async function readFreeEntry(db: Db, id: string): Promise<RosterEntry> {
  const entry = await readEntry(db, id);
  if (entry.fallen) throw new Conflict(`${nameOf(entry)} has fallen.`);
  requireAtHome(entry);
  return entry;
}

export async function insertEntry(db: Db, owner: string, game: string, figure: FigureDocument): Promise<string> {
  const id = randomId();
  await db
    .insertInto('roster')
    .values({ id, owner, game, figure: JSON.stringify(figure), fallen: 0, created_at: new Date().toISOString() })
    .execute();
  return id;
}

export async function updateEntry(db: Db, id: string, figure: FigureDocument): Promise<void> {
  await db
    .updateTable('roster')
    .set({ figure: JSON.stringify(figure), from_table: null })
    .where('id', '=', id)
    .execute();
}

export async function deleteEntry(db: Db, id: string): Promise<void> {
  requireAtHome(await readEntry(db, id));
  await db.deleteFrom('roster').where('id', '=', id).execute();
}

export async function insertLink(db: Db, tableId: string, { side, entry, rosterId }: RosterLink): Promise<void> {
  await db.insertInto('links').values({ table_id: tableId, side, entry, roster_id: rosterId }).execute();
  await db.updateTable('roster').set({ at_table: tableId, from_table: null }).where('id', '=', rosterId).execute();
}

/** The scenario's figures that are on the roster and alive, including those that joined it from this table. */
export async function readLivingLinks(db: Db, tableId: string): Promise<RosterLink[]> {
  const rows = await db
    .selectFrom('links')
    .innerJoin('roster', 'id', 'roster_id')
    .select(['side', 'entry', 'roster_id'])
    .where('table_id', '=', tableId)
    .where('fallen', '=', 0)
    .execute();
  return rows.flatMap(({ side, entry, roster_id }) => (entry === null ? [] : [{ side, entry, rosterId: roster_id }]));
}
