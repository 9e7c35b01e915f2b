import { type Kysely, type Migration, sql } from 'kysely';

function statements(...all: string[]): Migration {
  return {
    async up(db: Kysely<unknown>) {
      for (const statement of all) await sql.raw(statement).execute(db);
    },
  };
}

/** Run in the order of their names. One that has been released is never edited: add another. */
export const migrations: Record<string, Migration> = {
  '001-tables-and-roster': statements(
    `create table tables (
      id text primary key, owner text not null, game text not null, heading text not null, seed text not null,
      scenario text not null, document text not null)`,
    `create index tables_by_owner on tables (owner)`,
    `create table positions (
      table_id text primary key references tables on delete cascade, head text not null, progress text not null,
      commits integer not null, settled integer not null, updated_at text not null)`,
    `create table segments (
      table_id text not null references tables on delete cascade, number integer not null,
      version integer not null, revision integer not null, snapshot text not null, primary key (table_id, number))`,
    `create table steps (
      table_id text not null references tables on delete cascade, number integer not null, segment integer not null,
      seen text not null, move text not null, faces text not null, told text not null, patch text not null,
      primary key (table_id, number))`,
    `create index steps_by_segment on steps (table_id, segment, number)`,
    `create table roster (
      id text primary key, owner text not null, game text not null, figure text not null, fallen integer not null,
      at_table text references tables on delete set null, from_table text references tables on delete set null,
      created_at text not null)`,
    `create index roster_by_owner on roster (owner)`,
    `create table links (
      table_id text not null references tables on delete cascade, side integer not null, entry integer, fate integer,
      roster_id text not null references roster on delete cascade, primary key (table_id, roster_id))`,
    `create table bouts (
      roster_id text not null references roster on delete cascade, table_id text not null, bout text not null,
      ended_at text not null, primary key (roster_id, table_id))`,
    `create table companies (id text primary key, company text not null)`,
    `create table company_keys (
      key text not null, company_id text not null references companies on delete cascade,
      primary key (key, company_id))`,
    `create index keys_by_company on company_keys (company_id)`,
    `create table remarks (
      company_id text not null references companies on delete cascade, number integer not null, remark text not null,
      primary key (company_id, number))`,
    `create table lobbies (
      id text primary key references companies on delete cascade, owner text not null, lobby text not null)`,
    `create table host_keys (digest text primary key, kind text not null)`,
  ),
};
