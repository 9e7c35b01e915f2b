import { Refusal } from '../../core/errors.ts';
import type { GameModule } from '../../core/module.ts';
import { looseKey, unknownName } from '../../core/names.ts';
import { HUMAN, type TableSummary } from '../../protocol/api.ts';
import { Damaged, report } from '../errors.ts';
import type { Db } from '../storage/schema.ts';
import { deleteTable, noSuchTable, readSummaries, UNREADABLE } from '../storage/tables.ts';
import { Thinker } from '../thinking/thinker.ts';
import { humanSides } from './access.ts';
import { Queue } from './queue.ts';
import { SavedGame } from './saved-game.ts';
import { Table } from './table.ts';

const IDLE_MS = 30_000;

function awaitsComputer(table: TableSummary): boolean {
  if (table.damage || table.outcome || humanSides(table).length === 0) return false;
  return table.sides[table.waitingFor ?? -1]?.player !== HUMAN;
}

/** Every table on the server. Those in use are in memory, and the rest only in the database. */
export class Hall {
  private readonly open = new Map<string, { table: Table; usedAt: number }>();
  /** Not stored, since the next version or the next attempt may do better. */
  private readonly damage = new Map<string, string>();
  private readonly thinker = new Thinker();
  /** Opening and deleting pass through here, so that a table is never in memory twice. */
  private readonly door = new Queue();
  private readonly sweeper: NodeJS.Timeout;
  private closed = false;

  constructor(
    readonly db: Db,
    private readonly games: readonly GameModule[],
    private readonly idleMs = IDLE_MS,
  ) {
    this.sweeper = setInterval(() => this.sweep(), idleMs).unref();
  }

  get tablesInMemory(): number {
    return this.open.size;
  }

  gameNamed(name: string): GameModule {
    const game = this.games.find(({ id }) => id === looseKey(name));
    if (game) return game;
    const ids = this.games.map(({ id }) => id);
    throw new Refusal(unknownName('game', name, ids));
  }

  async list(): Promise<TableSummary[]> {
    const summaries = await readSummaries(this.db);
    return summaries.map((summary) => ({ ...summary, damage: summary.damage ?? this.damage.get(summary.id) }));
  }

  /** Throws `NotFound` or `Damaged`. */
  table(id: string): Promise<Table> {
    return this.door.run(async () => {
      if (this.closed) throw new Refusal('The server is shutting down.');
      const known = this.open.get(id)?.table;
      const table = known && !known.closed ? known : await this.load(id);
      this.open.set(id, { table, usedAt: performance.now() });
      return table;
    });
  }

  delete(id: string): Promise<void> {
    return this.door.run(async () => {
      await this.open.get(id)?.table.close('This game has been deleted.');
      this.open.delete(id);
      this.damage.delete(id);
      await deleteTable(this.db, id);
    });
  }

  /** Finishes the computer's turns that the last shutdown cut short. */
  async resume(): Promise<void> {
    for (const { id } of (await this.list()).filter(awaitsComputer)) {
      const table = await this.table(id).catch(() => undefined);
      await table?.wake();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.sweeper);
    await this.door.run(() => Promise.all([...this.open.values()].map(({ table }) => table.close())));
    await this.thinker.close();
  }

  private async load(id: string): Promise<Table> {
    const [summary] = await readSummaries(this.db, id);
    if (!summary) throw noSuchTable();
    try {
      if (summary.damage) throw new Refusal(summary.damage);
      const saved = await SavedGame.open(this.db, this.gameNamed(summary.game), summary);
      this.damage.delete(id);
      return new Table(saved, this.thinker);
    } catch (error) {
      if (!(error instanceof Refusal)) report(`Opening table ${id}`, error);
      const damage = error instanceof Refusal ? error.message : UNREADABLE;
      this.damage.set(id, damage);
      throw new Damaged(damage);
    }
  }

  private sweep(): void {
    const now = performance.now();
    for (const [id, entry] of this.open) {
      if (!entry.table.idle) entry.usedAt = now;
      else if (now - entry.usedAt >= this.idleMs) this.open.delete(id);
    }
  }
}
