/** A table's segments and steps, as rows. */
import { CompiledQuery } from 'kysely';
import type { Viewer } from '../../core/game.ts';
import { patched } from '../../core/patch.ts';
import type { Segment } from '../../core/record/history.ts';
import type { Step } from '../../core/record/position.ts';
import { witnessed } from '../../core/record/witness.ts';
import { type Db, parsed, type Schema } from './schema.ts';

/** The end of a history: all that is needed to add to it. */
export interface Tail {
  readonly steps: number;
  readonly seen: readonly number[];
  readonly segment: number;
  readonly snapshotBytes: number;
  readonly patchBytes: number;
}

const LEAST_BYTES_BETWEEN_SNAPSHOTS = 64 * 1024;
/** What reading a row costs, beyond its patch. */
const ROW_BYTES = 100;

const UNSEATED = ['public', 'referee'] as const;

export function seenIndex(viewer: Viewer): number {
  return typeof viewer === 'number' ? UNSEATED.length + viewer : UNSEATED.indexOf(viewer);
}

export function emptyTail(sides: number): Tail {
  const seen = Array.from({ length: UNSEATED.length + sides }, () => 0);
  return { steps: 0, seen, segment: -1, snapshotBytes: 0, patchBytes: 0 };
}

/**
 * A snapshot is due once the patches outweigh the last one. So snapshots at most double what a step costs to store,
 * however large the world, and opening reads about twice the state, however long the history.
 */
export function snapshotIsDue({ patchBytes, snapshotBytes }: Tail): boolean {
  return patchBytes > Math.max(snapshotBytes, LEAST_BYTES_BETWEEN_SNAPSHOTS);
}

/** Steps and segments written out as rows, which any thread can make, and the history's end after them. */
export class HistoryRows {
  readonly segments: Omit<Schema['segments'], 'table_id'>[] = [];
  readonly steps: Omit<Schema['steps'], 'table_id'>[] = [];

  constructor(public tail: Tail) {}

  addStep(step: Step): this {
    const { tail } = this;
    const seen = tail.seen.map(
      (count, index) => count + witnessed(step.told, UNSEATED[index] ?? index - UNSEATED.length).length,
    );
    const patch = JSON.stringify(step.patch);
    this.steps.push({
      number: tail.steps,
      segment: tail.segment,
      seen: JSON.stringify(seen),
      move: JSON.stringify(step.move),
      faces: JSON.stringify(step.faces),
      told: JSON.stringify(step.told),
      patch,
    });
    this.tail = { ...tail, steps: tail.steps + 1, seen, patchBytes: tail.patchBytes + patch.length + ROW_BYTES };
    return this;
  }

  addSegment({ version, revision, snapshot: state, steps }: Segment): this {
    const snapshot = JSON.stringify(state);
    const number = this.tail.segment + 1;
    this.segments.push({ number, version, revision, snapshot });
    this.tail = { ...this.tail, segment: number, snapshotBytes: snapshot.length, patchBytes: 0 };
    for (const step of steps) this.addStep(step);
    return this;
  }
}

export type Rows = Pick<HistoryRows, 'segments' | 'steps'>;

/** Written out, since building it for every step costs as much as running it. */
const INSERT_STEP = `insert into steps (table_id, number, segment, seen, move, faces, told, patch)
  values (?, ?, ?, ?, ?, ?, ?, ?)`;

export async function insertRows(db: Db, table_id: string, { segments, steps }: Rows): Promise<void> {
  for (const row of segments)
    await db
      .insertInto('segments')
      .values({ table_id, ...row })
      .execute();
  for (const { number, segment, seen, move, faces, told, patch } of steps) {
    await db.executeQuery(CompiledQuery.raw(INSERT_STEP, [table_id, number, segment, seen, move, faces, told, patch]));
  }
}

export async function lastStep(db: Db, tableId: string): Promise<Pick<Tail, 'steps' | 'seen'>> {
  const last = await db
    .selectFrom('steps')
    .select(['number', 'seen'])
    .where('table_id', '=', tableId)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  return { steps: last.number + 1, seen: parsed(last.seen) };
}

/** No snapshot is taken while undo is open, so these steps are all in the last segment. */
export async function retractSteps(db: Db, tableId: string, tail: Tail, count: number): Promise<Tail> {
  const kept = tail.steps - count;
  await db.deleteFrom('steps').where('table_id', '=', tableId).where('number', '>=', kept).execute();
  return { ...tail, ...(await lastStep(db, tableId)) };
}

export interface Present extends Pick<Segment, 'version' | 'revision'> {
  readonly state: unknown;
  readonly tail: Tail;
}

/** Reads the last segment alone. */
export async function readPresent(db: Db, tableId: string): Promise<Present> {
  const { number, version, revision, snapshot } = await db
    .selectFrom('segments')
    .selectAll()
    .where('table_id', '=', tableId)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const steps = await db
    .selectFrom('steps')
    .select('patch')
    .where('table_id', '=', tableId)
    .where('segment', '=', number)
    .orderBy('number')
    .execute();
  const state = steps.reduce((before, { patch }) => patched(before, parsed(patch)), parsed<unknown>(snapshot));
  const patchBytes = steps.reduce((sum, { patch }) => sum + patch.length + ROW_BYTES, 0);
  const tail = { ...(await lastStep(db, tableId)), segment: number, snapshotBytes: snapshot.length, patchBytes };
  return { state, version, revision, tail };
}

/** The whole history. Snapshots that were taken only to make opening quick are left out. */
export async function readSegments(db: Db, tableId: string): Promise<Segment[]> {
  const stored = db.selectFrom('segments').where('table_id', '=', tableId);
  const headings = await stored.select(['number', 'version', 'revision']).orderBy('number').execute();
  const segments: (Segment & { steps: Step[] })[] = [];
  for (const { number, version, revision } of headings) {
    let segment = segments.at(-1);
    if (segment?.version !== version || segment.revision !== revision) {
      const { snapshot } = await stored.select('snapshot').where('number', '=', number).executeTakeFirstOrThrow();
      segment = { version, revision, snapshot: parsed(snapshot), steps: [] };
      segments.push(segment);
    }
    const rows = await db
      .selectFrom('steps')
      .select(['move', 'faces', 'told', 'patch'])
      .where('table_id', '=', tableId)
      .where('segment', '=', number)
      .orderBy('number')
      .execute();
    for (const { move, faces, told, patch } of rows) {
      segment.steps.push({ move: parsed(move), faces: parsed(faces), told: parsed(told), patch: parsed(patch) });
    }
  }
  return segments;
}
