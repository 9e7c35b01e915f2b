/** Who is asking, with no accounts: a browser is known by a random key that it keeps in a cookie. */
import { createHash } from 'node:crypto';
import { Forbidden } from './errors.ts';
import { randomToken } from './ids.ts';
import type { Db } from './storage/schema.ts';

/** Whoever runs the server. */
export const HOST = 'host';

export interface Visitor {
  /** The digest of its key. */
  readonly browser: string;
  /** The owner of its games and roster: the host, or else the browser itself. */
  readonly person: string;
}

export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex').slice(0, 32);
}

/** A guest's browser may since have become the host's. */
export async function personNow(db: Db, person: string): Promise<string> {
  const key = await db.selectFrom('host_keys').select('kind').where('digest', '=', person).executeTakeFirst();
  return key?.kind === 'browser' ? HOST : person;
}

export async function hostHasBrowser(db: Db): Promise<boolean> {
  return (
    (await db.selectFrom('host_keys').select('kind').where('kind', '=', 'browser').executeTakeFirst()) !== undefined
  );
}

/** The secret of a link that makes one browser the host's. It replaces any unused one. */
export async function newHostToken(db: Db, { forget = false } = {}): Promise<string> {
  const token = randomToken();
  await db.transaction().execute(async (transaction) => {
    await transaction
      .deleteFrom('host_keys')
      .where('kind', 'in', forget ? ['link', 'browser'] : ['link'])
      .execute();
    await transaction
      .insertInto('host_keys')
      .values({ digest: digest(token), kind: 'link' })
      .execute();
  });
  return token;
}

/** Whatever the browser made as a guest becomes the host's too. Call it in a transaction. */
export async function claimHost(db: Db, token: string, { browser }: Visitor): Promise<void> {
  const spent = db.deleteFrom('host_keys').where('kind', '=', 'link').where('digest', '=', digest(token));
  if ((await spent.executeTakeFirst()).numDeletedRows === 0n) {
    throw new Forbidden('This link has been used or replaced. Run "tenfoot host-link" for a new one.');
  }
  await db.replaceInto('host_keys').values({ digest: browser, kind: 'browser' }).execute();
  for (const owned of ['tables', 'lobbies', 'roster'] as const) {
    await db.updateTable(owned).set({ owner: HOST }).where('owner', '=', browser).execute();
  }
}
