/** A link's token leads to a seat, which may be at a table or still in its lobby. */
import type { TableSummary } from '../../protocol/api.ts';
import type { Invitation } from '../../protocol/company.ts';
import { companiesWith } from '../storage/companies.ts';
import { readLobbies, saveLobby } from '../storage/lobbies.ts';
import { noSuchTable, readListings } from '../storage/tables.ts';
import type { Hall } from '../tables/hall.ts';
import type { Visitor } from '../visitors.ts';
import type { Company, Regrouping } from './company.ts';
import { deadLink, joined, seatOf, without } from './joining.ts';

export async function readInvitation(hall: Hall, token: string, visitor: Visitor): Promise<Invitation> {
  const id = (await companiesWith(hall.db, token).executeTakeFirst())?.company_id ?? '';
  const [[stored], [listing]] = [await readLobbies(hall.db, id), await readListings(hall.db, id)];
  const about: Pick<TableSummary, 'game' | 'title' | 'sides'> | undefined = stored?.lobby ?? listing?.summary;
  const company = (stored ?? listing)?.company;
  const seat = company?.seats.find((each) => each.token === token);
  if (!about || !company || (!seat && token !== company.watchToken)) throw deadLink();
  const held = seatOf(company, (stored ?? listing)?.owner ?? '', visitor);
  const candidates = seat ? [seat] : company.seats.filter(({ role }) => role === 'spectator');
  return {
    id,
    game: about.game,
    title: about.title,
    role: seat?.role ?? 'spectator',
    sideName: seat?.role === 'player' ? about.sides[seat.sides[0] ?? -1]?.name : undefined,
    name: seat?.keeper ? seat.name : undefined,
    yours: candidates.some(({ browsers }) => browsers.includes(visitor.browser)),
    displaces: held === seat ? undefined : held?.name,
    inLobby: stored !== undefined,
  };
}

async function regroup(hall: Hall, id: string, change: (company: Company) => Regrouping): Promise<void> {
  const inLobby = await hall.db.transaction().execute(async (db) => {
    const [stored] = await readLobbies(db, id);
    if (stored) await saveLobby(db, { ...stored, company: change(stored.company).company });
    return stored !== undefined;
  });
  if (inLobby) return;
  const table = await hall.table(id);
  await table.perform(() => {
    const { company } = table.saved.listing;
    if (!company) throw noSuchTable();
    return change(company);
  });
}

export async function acceptInvitation(
  hall: Hall,
  token: string,
  visitor: Visitor,
  name?: string,
): Promise<Invitation> {
  const { id } = await readInvitation(hall, token, visitor);
  await regroup(hall, id, (company) => joined(company, token, visitor, name));
  return readInvitation(hall, token, visitor);
}

/** A player's seat stays, and its link still opens it. A spectator's goes with its last browser. */
export async function leaveSeat(hall: Hall, id: string, visitor: Visitor): Promise<void> {
  const seated = await companiesWith(hall.db, visitor.browser).where('company_id', '=', id).executeTakeFirst();
  if (!seated) throw noSuchTable();
  await regroup(hall, id, (before) => {
    const company = without(before, visitor);
    const seats = company.seats.filter(
      ({ role, host, browsers }) => role !== 'spectator' || host || browsers.length > 0,
    );
    return { company: { ...company, seats } };
  });
}
