/** The database's rows. Text that people wrote is always inside JSON. docs/storage.md explains the whole. */
import type { Kysely } from 'kysely';

type Json = string;
/** Binding a boolean aborts the driver. */
type Flag = 0 | 1;

export interface Schema {
  /** What never changes. It is kept apart from `positions` because SQLite rewrites a row whole. */
  tables: { id: string; owner: string; game: string; heading: Json; seed: Json; scenario: Json; document: Json };
  positions: {
    table_id: string;
    /** The position without its state, which is the last segment's snapshot with that segment's patches. */
    head: Json;
    progress: Json;
    commits: number;
    settled: Flag;
    updated_at: string;
  };
  segments: { table_id: string; number: number; version: number; revision: number; snapshot: Json };
  steps: {
    table_id: string;
    number: number;
    segment: number;
    /** How many events each viewer has been told so far: the public, the referee, then each side. */
    seen: Json;
    move: Json;
    faces: Json;
    told: Json;
    patch: Json;
  };
  roster: {
    id: string;
    owner: string;
    game: string;
    figure: Json;
    fallen: Flag;
    at_table: string | null;
    /** The table that it came from, until it is edited or enters another. */
    from_table: string | null;
    created_at: string;
  };
  links: { table_id: string; side: number; entry: number | null; fate: number | null; roster_id: string };
  bouts: { roster_id: string; table_id: string; bout: Json; ended_at: string };
  companies: { id: string; company: Json };
  /** Finds a company by a link's token or by a browser. */
  company_keys: { key: string; company_id: string };
  remarks: { company_id: string; number: number; remark: Json };
  lobbies: { id: string; owner: string; lobby: Json };
  host_keys: { digest: string; kind: 'browser' | 'link' };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Schema>;

export function parsed<Value>(json: Json): Value {
  return JSON.parse(json) as Value;
}
