/** A backup is one SQLite file that holds the whole data folder as it was at one moment. */
import { sql } from 'kysely';
import Database from 'libsql';
import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../core/errors.ts';
import { DATABASE_FILE, openDatabase, openForReading } from './database.ts';
import type { Db } from './schema.ts';

export interface Contents {
  readonly games: number;
  readonly figures: number;
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function contentsOf(db: Db): Promise<Contents> {
  const count = async (name: 'tables' | 'roster'): Promise<number> =>
    Number((await db.selectFrom(name).select(db.fn.countAll().as('rows')).executeTakeFirstOrThrow()).rows);
  return { games: await count('tables'), figures: await count('roster') };
}

/** Safe while the server runs. The file appears only once it is whole. */
export async function backUp(dataDir: string, file: string): Promise<Contents> {
  if (!existsSync(join(dataDir, DATABASE_FILE))) throw new Refusal(`There are no games in ${dataDir}.`);
  if (existsSync(file)) throw new Refusal(`${file} exists already. Choose another name.`);
  const partial = `${file}.${process.pid}.partial`;
  const db = openForReading(dataDir);
  try {
    await sql`vacuum into ${partial}`.execute(db);
    chmodSync(partial, 0o600);
    renameSync(partial, file);
    return await contentsOf(db);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Refusal(`Cannot back up to ${file}: ${causeOf(error)}.`);
  } finally {
    await db.destroy();
  }
}

/** Checks a copy of the backup, and brings it up to date. */
async function checkCopy(folder: string): Promise<Contents> {
  const untouched = openForReading(folder);
  try {
    const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check`.execute(untouched);
    if (rows[0]?.integrity_check !== 'ok') throw new Error('it is damaged');
    await sql`select name from kysely_migration`.execute(untouched).catch(() => {
      throw new Error('it is not a Tenfoot backup');
    });
  } finally {
    await untouched.destroy();
  }
  const db = await openDatabase(folder);
  return contentsOf(db).finally(() => db.destroy());
}

/** Only the last connection can leave write-ahead mode, so this also shows that no server is using the file. */
function requireUnused(file: string): void {
  const connection = new Database(file);
  try {
    connection.exec('pragma journal_mode = delete');
  } catch (error) {
    // A database too damaged to open is just what a backup is for.
    if (/locked|busy/i.test(causeOf(error)))
      throw new Refusal('A Tenfoot server is using this data folder. Stop it first.');
  } finally {
    connection.close();
  }
}

/** The database that was there is set aside, never deleted. */
export async function restore(dataDir: string, file: string): Promise<Contents & { setAside?: string }> {
  if (!existsSync(file)) throw new Refusal(`There is no file named ${file}.`);
  const current = join(dataDir, DATABASE_FILE);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(dataDir, 'restoring-'));
  try {
    const contents = await Promise.resolve()
      .then(() => copyFileSync(file, join(folder, DATABASE_FILE)))
      .then(() => checkCopy(folder))
      .catch((error: Error) => {
        const cause = error instanceof Refusal ? error.message.replace(/^.*: |\.$/g, '') : causeOf(error);
        throw new Refusal(`Cannot restore ${file}: ${cause}. Nothing was changed.`);
      });
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    const setAside = existsSync(current) ? join(dataDir, `before-restore-${stamp}.db`) : undefined;
    if (setAside) requireUnused(current);
    for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(current + each))) {
      if (setAside) renameSync(current + suffix, setAside + suffix);
      else rmSync(current + suffix);
    }
    renameSync(join(folder, DATABASE_FILE), current);
    return { ...contents, setAside };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
