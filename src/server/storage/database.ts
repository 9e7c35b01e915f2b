import { Kysely, Migrator, sql, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../core/errors.ts';
import { report } from '../errors.ts';
import { migrations } from './migrations.ts';
import type { Db, Schema } from './schema.ts';

export const DATABASE_FILE = 'tenfoot.db';

/** Folds the log into the file. On a full disk that fails, and the log serves until the next start. */
function tidyUp(connection: Database.Database): void {
  try {
    connection.exec('pragma wal_checkpoint(truncate)');
  } catch (error) {
    report('Closing the database', error);
  }
}

/** Each statement is prepared once: the driver frees one only when the garbage collector gets to it. */
function connect(file: string, { writes = true } = {}): SqliteDatabase {
  const connection = new Database(file);
  connection.exec('pragma busy_timeout = 5000; pragma journal_mode = wal');
  connection.exec('pragma synchronous = full; pragma foreign_keys = on');
  const prepared = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(query) {
      // A transaction that starts by reading cannot wait for another writer, so each takes the lock at once.
      const text = query === 'begin' && writes ? 'begin immediate' : query;
      // A full disk ends the transaction by itself, and a second rollback would hide that cause behind its own.
      if (query === 'rollback' && !connection.inTransaction) return this.prepare('select 1');
      const statement = prepared.get(query) ?? (connection.prepare(text) as unknown as SqliteStatement);
      prepared.set(query, statement);
      return statement;
    },
    close() {
      prepared.clear();
      if (writes) tidyUp(connection);
      connection.close();
    },
  };
}

/** Kysely runs SQLite's migrations outside a transaction, so a crash could leave one half made. */
async function migrate(db: Db): Promise<void> {
  await sql`begin`.execute(db);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  await sql.raw(error ? 'rollback' : 'commit').execute(db);
  if (error) throw error;
}

/** Opens the data folder's database, making it or bringing it up to date as needed. */
export async function openDatabase(dataDir: string): Promise<Db> {
  const file = join(dataDir, DATABASE_FILE);
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: async () => connect(file) }) });
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy().catch(() => undefined);
    const message = error instanceof Error ? error.message : String(error);
    const cause = /previously executed migration .* is missing/.test(message)
      ? 'it was written by a newer Tenfoot'
      : message;
    throw new Refusal(`Cannot open ${file}: ${cause}.`, { cause: error });
  }
}

/** A second connection, for a thread that reads. Its transactions see one moment and hold up no writer. */
export function openForReading(dataDir: string): Db {
  const database = async (): Promise<SqliteDatabase> => connect(join(dataDir, DATABASE_FILE), { writes: false });
  return new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
}
