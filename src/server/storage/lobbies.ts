import type { Company } from '../company/company.ts';
import { report } from '../errors.ts';
import type { Lobby } from '../lobbies/lobby.ts';
import type { Visitor } from '../visitors.ts';
import { companiesWith, readableCompany, saveCompany } from './companies.ts';
import { type Db, parsed } from './schema.ts';

export interface StoredLobby {
  readonly id: string;
  readonly owner: string;
  readonly lobby: Lobby;
  readonly company: Company;
}

/** One lobby, or those in which a visitor may have a part. One that cannot be read is reported and left out. */
export async function readLobbies(db: Db, only: string | Visitor): Promise<StoredLobby[]> {
  const rows = await db
    .selectFrom('lobbies')
    .innerJoin('companies', 'companies.id', 'lobbies.id')
    .select(['lobbies.id', 'owner', 'lobby', 'company'])
    .where((is) =>
      typeof only === 'string'
        ? is('lobbies.id', '=', only)
        : is.or([is('owner', '=', only.person), is('lobbies.id', 'in', companiesWith(db, only.browser))]),
    )
    .execute();
  return rows.flatMap(({ id, owner, lobby, company }) => {
    try {
      return [{ id, owner, lobby: parsed<Lobby>(lobby), company: readableCompany(company) }];
    } catch (error) {
      report(`Reading lobby ${id}`, error);
      return [];
    }
  });
}

export async function saveLobby(db: Db, { id, owner, lobby, company }: StoredLobby): Promise<void> {
  await saveCompany(db, id, company);
  await db
    .replaceInto('lobbies')
    .values({ id, owner, lobby: JSON.stringify(lobby) })
    .execute();
}

/** Its company stays, for the table. */
export async function closeLobby(db: Db, id: string): Promise<void> {
  await db.deleteFrom('lobbies').where('id', '=', id).execute();
}
