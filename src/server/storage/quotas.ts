import { TooMany } from '../errors.ts';
import { HOST } from '../visitors.ts';
import type { Db } from './schema.ts';

const QUOTAS = {
  tables: { most: 100, of: 'games' },
  lobbies: { most: 10, of: 'lobbies' },
  roster: { most: 500, of: 'roster figures' },
};

/** Throws unless a guest has room for one more. The host has no limit. */
export async function checkQuota(db: Db, kind: keyof typeof QUOTAS, owner: string): Promise<void> {
  if (owner === HOST) return;
  const { most, of } = QUOTAS[kind];
  const owned = await db.selectFrom(kind).select('id').where('owner', '=', owner).limit(most).execute();
  if (owned.length >= most) throw new TooMany(`A guest can keep ${most} ${of} on this server. Delete some first.`);
}
