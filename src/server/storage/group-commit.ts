/** Waiting for the disk is most of a step's cost, so writes that arrive together share one transaction. */
import type { Db } from './schema.ts';

interface Waiting {
  work(db: Db): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const groups = new WeakMap<Db, Waiting[]>();

async function commit(db: Db, group: readonly Waiting[]): Promise<void> {
  try {
    const results = await db.transaction().execute(async (transaction) => {
      const made: unknown[] = [];
      for (const { work } of group) made.push(await work(transaction));
      return made;
    });
    group.forEach(({ resolve }, index) => resolve(results[index]));
  } catch (error) {
    if (group.length === 1) return group[0]?.reject(error);
    // One table's fault must not fail the others.
    for (const one of group) await commit(db, [one]);
  }
}

/** Resolves once all of `work` is on the disk, or rejects with none of it there. It may be run twice, so it must change only the database. */
export function commitInGroup<Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const group = groups.get(db) ?? [];
    if (group.push({ work, resolve, reject }) > 1) return;
    groups.set(db, group);
    setImmediate(() => {
      groups.delete(db);
      void commit(db, group);
    });
  });
}
