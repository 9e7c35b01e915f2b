/** What the end of a game does to the roster. It runs in the transaction that stores the last step. */
import type { Outcome } from '../../core/game.ts';
import type { Fate } from '../../core/module.ts';
import { type Bout, HUMAN, type TableSummary } from '../../protocol/api.ts';
import { insertEntry } from './roster.ts';
import type { Db } from './schema.ts';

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

export async function settle(db: Db, table: TableSummary, outcome: Outcome, fates: readonly Fate[]): Promise<void> {
  const { id } = table;
  const links = await db.selectFrom('links').selectAll().where('table_id', '=', id).execute();
  const { numUpdatedRows: firstEnding } = await db
    .updateTable('positions')
    .set({ settled: 1 })
    .where('table_id', '=', id)
    .where('settled', '=', 0)
    .executeTakeFirst();

  const enrol = async (fate: Fate, index: number): Promise<string | undefined> => {
    if (!firstEnding || !fate.alive || !fate.figure || table.sides[fate.side]?.player !== HUMAN) return undefined;
    const rosterId = await insertEntry(db, table.game, fate.figure);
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
