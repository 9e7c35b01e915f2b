/** Tables as rows. Whatever writes is called inside a transaction, unless it says otherwise. */
import { setImmediate } from 'node:timers/promises';
import type { GameRecord } from '../../core/record/history.ts';
import type { Position } from '../../core/record/position.ts';
import type { ScenarioDocument } from '../../core/scenario.ts';
import type { TableSummary } from '../../protocol/api.ts';
import type { Ask } from '../company/asking.ts';
import type { Company } from '../company/company.ts';
import { NotFound } from '../errors.ts';
import type { Visitor } from '../visitors.ts';
import { companiesWith, deleteCompany, readableCompany } from './companies.ts';
import { emptyTail, HistoryRows, insertRows, type Present, readPresent, readSegments, type Rows } from './history.ts';
import { type Db, parsed, type Schema } from './schema.ts';

export type Heading = Pick<TableSummary, 'title' | 'sides'>;
export interface Progress extends Pick<TableSummary, 'turn' | 'waitingFor' | 'outcome' | 'edited'> {
  /** These two stay on the server. */
  readonly ask?: Ask;
  readonly steps: number;
}

export function noSuchTable(): NotFound {
  return new NotFound('There is no such game. It may have been deleted.');
}

function positionColumns(position: Position, progress: Progress): Record<'head' | 'progress' | 'updated_at', string> {
  return {
    head: JSON.stringify({ ...position, state: undefined }),
    progress: JSON.stringify(progress),
    updated_at: new Date().toISOString(),
  };
}

/** A whole game, written out. */
export interface NewRows {
  readonly origin: Pick<Schema['tables'], 'game' | 'heading' | 'seed' | 'scenario' | 'document'>;
  readonly position: Omit<Schema['positions'], 'table_id'>;
  readonly history: Rows;
}

export function rowsOf(
  record: GameRecord,
  document: ScenarioDocument | undefined,
  heading: Heading,
  progress: Progress,
): NewRows {
  const { scenario, seed, position, segments } = record;
  const history = new HistoryRows(emptyTail(scenario.sideNames.length));
  for (const segment of segments) history.addSegment(segment);
  return {
    origin: {
      game: scenario.game,
      heading: JSON.stringify(heading),
      seed: JSON.stringify(seed),
      scenario: JSON.stringify(scenario),
      document: JSON.stringify(document ?? null),
    },
    position: { ...positionColumns(position, progress), commits: 0, settled: progress.outcome ? 1 : 0 },
    history: { segments: history.segments, steps: history.steps },
  };
}

export async function insertTable(
  db: Db,
  id: string,
  owner: string,
  { origin, position, history }: NewRows,
): Promise<void> {
  await db
    .insertInto('tables')
    .values({ id, owner, ...origin })
    .execute();
  await db
    .insertInto('positions')
    .values({ table_id: id, ...position })
    .execute();
  await insertRows(db, id, history);
}

/** Owns an import until the last of its steps is in. */
const NOBODY = '';
const STEPS_PER_TRANSACTION = 200;

/** Stores a long history a little at a time, so that other tables are served meanwhile. It appears whole or not at all. */
export async function insertTableSlowly(db: Db, id: string, owner: string, rows: NewRows): Promise<void> {
  const { segments, steps } = rows.history;
  await db
    .transaction()
    .execute((part) => insertTable(part, id, NOBODY, { ...rows, history: { segments, steps: [] } }));
  for (let first = 0; first < steps.length; first += STEPS_PER_TRANSACTION) {
    const some = steps.slice(first, first + STEPS_PER_TRANSACTION);
    await db.transaction().execute((part) => insertRows(part, id, { segments: [], steps: some }));
    await setImmediate();
  }
  await db.updateTable('tables').set({ owner }).where('id', '=', id).executeTakeFirstOrThrow();
}

export async function deleteUnfinishedImports(db: Db): Promise<void> {
  await db.deleteFrom('tables').where('owner', '=', NOBODY).execute();
}

/** `commits` is the count that the caller read. If it has moved on, a second server shares the folder. */
export async function updatePosition(
  db: Db,
  id: string,
  commits: number,
  position: Position,
  progress: Progress,
): Promise<string> {
  const columns = positionColumns(position, progress);
  const { numUpdatedRows } = await db
    .updateTable('positions')
    .set({ ...columns, commits: commits + 1 })
    .where('table_id', '=', id)
    .where('commits', '=', commits)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Overtaken();
  return columns.updated_at;
}

export class Overtaken extends Error {
  constructor() {
    super('Another Tenfoot has changed this game.');
  }
}

export async function deleteTable(db: Db, id: string): Promise<void> {
  const { numDeletedRows } = await db.deleteFrom('tables').where('id', '=', id).executeTakeFirst();
  if (numDeletedRows === 0n) throw noSuchTable();
  await deleteCompany(db, id);
}

export const UNREADABLE = 'This game’s stored data is damaged.';

/** All that is known of a table without opening it. */
export interface Listing extends Pick<Progress, 'ask' | 'steps'> {
  readonly summary: TableSummary;
  readonly owner: string;
  readonly company?: Company;
}

/** Latest first: one table, those in which a visitor may have a part, or all. An unreadable row is listed as damaged. */
export async function readListings(db: Db, only?: string | Visitor): Promise<Listing[]> {
  let query = db
    .selectFrom('tables')
    .leftJoin('positions', 'table_id', 'tables.id')
    .leftJoin('companies', 'companies.id', 'tables.id')
    .select(['tables.id', 'owner', 'game', 'heading', 'progress', 'updated_at', 'company'])
    .orderBy('updated_at', 'desc');
  if (typeof only === 'string') query = query.where('tables.id', '=', only);
  else if (only) {
    const seated = companiesWith(db, only.browser);
    query = query.where((is) => is.or([is('owner', '=', only.person), is('tables.id', 'in', seated)]));
  }
  return (await query.execute()).map(({ id, owner, game, heading, progress, updated_at, company }) => {
    const updatedAt = updated_at ?? new Date(0).toISOString();
    const blank = { id, game, title: 'Unknown', sides: [], turn: 0, updatedAt };
    try {
      const { ask, steps, ...shown } = parsed<Progress>(progress ?? '');
      const summary = { ...blank, ...parsed<Heading>(heading), ...shown };
      return { summary, owner, ask, steps, company: company === null ? undefined : readableCompany(company) };
    } catch {
      return { summary: { ...blank, damage: UNREADABLE }, owner, steps: 0 };
    }
  });
}

export interface StoredPosition extends Omit<Present, 'state'> {
  readonly position: Position;
  readonly commits: number;
}

export async function readPosition(db: Db, id: string): Promise<StoredPosition> {
  const { head, commits } = await db
    .selectFrom('positions')
    .select(['head', 'commits'])
    .where('table_id', '=', id)
    .executeTakeFirstOrThrow();
  const { state, ...present } = await readPresent(db, id);
  return { ...present, position: { ...parsed<Position>(head), state }, commits };
}

export interface Origin extends Pick<GameRecord, 'scenario' | 'seed'> {
  readonly document?: ScenarioDocument;
}

export async function readOrigin(db: Db, id: string): Promise<Origin> {
  const row = await db.selectFrom('tables').selectAll().where('id', '=', id).executeTakeFirstOrThrow(noSuchTable);
  return { scenario: parsed(row.scenario), seed: parsed(row.seed), document: parsed(row.document) ?? undefined };
}

export async function readRecord(db: Db, id: string): Promise<{ record: GameRecord; document?: ScenarioDocument }> {
  const { document, ...origin } = await readOrigin(db, id);
  const { position } = await readPosition(db, id);
  return { record: { ...origin, position, segments: await readSegments(db, id) }, document };
}
