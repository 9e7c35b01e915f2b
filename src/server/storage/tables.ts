/** Tables as rows. Whatever writes is called inside a transaction. */
import type { GameRecord } from '../../core/record/history.ts';
import type { Position } from '../../core/record/position.ts';
import type { ScenarioDocument } from '../../core/scenario.ts';
import type { TableSummary } from '../../protocol/api.ts';
import { NotFound } from '../errors.ts';
import { appendSegment, emptyTail, type Present, readPresent, readSegments } from './history.ts';
import { type Db, parsed } from './schema.ts';

export type Heading = Pick<TableSummary, 'title' | 'sides'>;
export type Progress = Pick<TableSummary, 'turn' | 'waitingFor' | 'outcome'>;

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

export interface NewRows {
  readonly id: string;
  readonly record: GameRecord;
  readonly document?: ScenarioDocument;
  readonly heading: Heading;
  readonly progress: Progress;
}

export async function insertTable(db: Db, { id, record, document, heading, progress }: NewRows): Promise<void> {
  const { scenario, seed, position, segments } = record;
  await db
    .insertInto('tables')
    .values({
      id,
      game: scenario.game,
      heading: JSON.stringify(heading),
      seed: JSON.stringify(seed),
      scenario: JSON.stringify(scenario),
      document: JSON.stringify(document ?? null),
    })
    .execute();
  await db
    .insertInto('positions')
    .values({ table_id: id, ...positionColumns(position, progress), commits: 0, settled: progress.outcome ? 1 : 0 })
    .execute();
  let tail = emptyTail(scenario.sideNames.length);
  for (const segment of segments) tail = await appendSegment(db, id, tail, segment);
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
}

export const UNREADABLE = 'This game’s stored data is damaged.';

/** Latest first. A row that cannot be read is listed as damaged. */
export async function readSummaries(db: Db, only?: string): Promise<TableSummary[]> {
  const rows = await db
    .selectFrom('tables')
    .leftJoin('positions', 'table_id', 'id')
    .select(['id', 'game', 'heading', 'progress', 'updated_at'])
    .$if(only !== undefined, (query) => query.where('id', '=', only ?? ''))
    .orderBy('updated_at', 'desc')
    .execute();
  return rows.map(({ id, game, heading, progress, updated_at }) => {
    const blank = {
      id,
      game,
      title: 'Unknown',
      sides: [],
      turn: 0,
      updatedAt: updated_at ?? new Date(0).toISOString(),
    };
    try {
      return { ...blank, ...parsed<Heading>(heading), ...parsed<Progress>(progress ?? '') };
    } catch {
      return { ...blank, damage: UNREADABLE };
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
