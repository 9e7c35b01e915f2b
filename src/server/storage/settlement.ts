/** What the end of a game does to the roster. It runs in the transaction that stores the last step. */
import type { Outcome } from '../../core/game.ts';
import type { Fate } from '../../core/module.ts';
import { type Bout, HUMAN } from '../../protocol/api.ts';
import { leaderOf, type Seat, seatsOn } from '../company/company.ts';
import { personNow } from '../visitors.ts';
import { insertEntry } from './roster.ts';
import type { Db } from './schema.ts';
import type { Listing } from './tables.ts';

function resultFor({ side }: Fate, { winner }: Outcome): Bout['result'] {
  if (winner === null) return 'drawn';
  return winner === side ? 'won' : 'lost';
}

async function applyFate(db: Db, rosterId: string, fate: Fate, bout: Bout): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('roster')
    .set({ fallen: fate.alive ? 0 : 1, ...(fate.figure && { figure: JSON.stringify(fate.figure) }) })
    .where('id', '=', rosterId)
    .where('at_table', '=', bout.tableId)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  // A game that was carried on ends twice, and is still one bout.
  await db
    .replaceInto('bouts')
    .values({ roster_id: rosterId, table_id: bout.tableId, bout: JSON.stringify(bout), ended_at: bout.endedAt })
    .execute();
}

/** Whose roster a survivor joins, if anyone's. */
function keeperOf({ summary, owner, company }: Listing, { side, entry, name }: Fate): string | undefined {
  if (!company) return summary.sides[side]?.player === HUMAN ? owner : undefined;
  const isIt = (hero: Seat['heroes'][number]): boolean =>
    hero.entry === undefined ? hero.name === name : hero.entry === entry;
  const seat = seatsOn(company, side).find(({ heroes }) => heroes.some(isIt)) ?? leaderOf(company, side);
  if (seat?.role !== 'player') return undefined;
  return seat.host ? owner : seat.keeper;
}

export async function settle(db: Db, listing: Listing, outcome: Outcome, fates: readonly Fate[]): Promise<void> {
  const table = listing.summary;
  const { id } = table;
  const links = await db.selectFrom('links').selectAll().where('table_id', '=', id).execute();
  const { numUpdatedRows: firstEnding } = await db
    .updateTable('positions')
    .set({ settled: 1 })
    .where('table_id', '=', id)
    .where('settled', '=', 0)
    .executeTakeFirst();

  const enrol = async (fate: Fate, index: number): Promise<string | undefined> => {
    const keeper = keeperOf(listing, fate);
    if (!firstEnding || !fate.alive || !fate.figure || !keeper) return undefined;
    const rosterId = await insertEntry(db, await personNow(db, keeper), table.game, fate.figure);
    // One of a group has no entry of its own in the scenario, so it is known by its place among the fates.
    const alone = fates.filter(({ side, entry }) => side === fate.side && entry === fate.entry).length === 1;
    const place = alone && fate.entry !== undefined ? { entry: fate.entry } : { fate: index };
    await db
      .insertInto('links')
      .values({ table_id: id, side: fate.side, ...place, roster_id: rosterId })
      .execute();
    await db.updateTable('roster').set({ at_table: id }).where('id', '=', rosterId).execute();
    return rosterId;
  };

  for (const [index, fate] of fates.entries()) {
    const link = links.find((it) => it.side === fate.side && (it.entry === fate.entry || it.fate === index));
    const rosterId = link?.roster_id ?? (await enrol(fate, index));
    if (rosterId === undefined) continue;
    await applyFate(db, rosterId, fate, {
      tableId: id,
      title: table.title,
      opponents: fates.filter(({ side }) => side !== fate.side).map(({ name }) => name),
      result: resultFor(fate, outcome),
      condition: fate.condition,
      experience: fate.experience,
      endedAt: table.updatedAt,
    });
  }
  await db.updateTable('roster').set({ at_table: null, from_table: id }).where('at_table', '=', id).execute();
}

/** Play carries on past its ending. Figures that have been edited or have played elsewhere since are left as they are. */
export async function recall(db: Db, tableId: string): Promise<void> {
  await db
    .updateTable('roster')
    .set({ at_table: tableId, from_table: null })
    .where('from_table', '=', tableId)
    .execute();
}

/** An ending that is wound back never happened: the fallen rise, and whoever survives the next one joins the roster. */
export async function unsettle(db: Db, tableId: string): Promise<void> {
  await recall(db, tableId);
  await db.updateTable('roster').set({ fallen: 0 }).where('at_table', '=', tableId).execute();
  const recalled = db.selectFrom('roster').select('id').where('at_table', '=', tableId);
  await db.deleteFrom('bouts').where('table_id', '=', tableId).where('roster_id', 'in', recalled).execute();
  await db.updateTable('positions').set({ settled: 0 }).where('table_id', '=', tableId).execute();
}
