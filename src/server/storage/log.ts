import type { Viewer } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { migratedTold } from '../../core/record/history.ts';
import { witnessed } from '../../core/record/witness.ts';
import type { LogPage } from '../../protocol/api.ts';
import { lastStep, seenIndex } from './history.ts';
import { type Db, parsed } from './schema.ts';

const EVENTS_PER_PAGE = 200;

/** The events that a viewer was told before the one numbered `before`, or else the latest. */
export async function readLogPage(
  db: Db,
  game: GameModule,
  tableId: string,
  viewer: Viewer,
  before = Infinity,
): Promise<LogPage> {
  const last = await lastStep(db, tableId);
  const countIn = (seen: readonly number[]): number => seen[seenIndex(viewer)] ?? 0;
  const end = Math.min(before, countIn(last.seen));
  const first = Math.max(0, end - EVENTS_PER_PAGE);
  if (end === 0) return { first, events: [] };

  const steps = db.selectFrom('steps').where('steps.table_id', '=', tableId);
  // The counts only rise, so halving finds an event's step in a history of any length.
  const stepThatTold = async (event: number): Promise<number> => {
    let [low, high] = [0, last.steps - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const { seen } = await steps.select('seen').where('number', '=', middle).executeTakeFirstOrThrow();
      if (countIn(parsed(seen)) > event) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const rows = await steps
    .innerJoin('segments', (join) =>
      join.onRef('segments.table_id', '=', 'steps.table_id').onRef('segments.number', '=', 'steps.segment'),
    )
    .select(['told', 'seen', 'version'])
    .where('steps.number', '>=', await stepThatTold(first))
    .where('steps.number', '<=', await stepThatTold(end - 1))
    .orderBy('steps.number')
    .execute();
  const events = rows.flatMap(({ told, seen, version }) => {
    const all = witnessed(migratedTold(game, parsed(told), version), viewer);
    const start = countIn(parsed(seen)) - all.length;
    return all.filter((_, index) => start + index >= first && start + index < end);
  });
  return { first, events };
}
