import { Refusal } from '../../core/errors.ts';
import type { GameModule } from '../../core/module.ts';
import { looseKey, unknownName } from '../../core/names.ts';
import type { TableSummary } from '../../protocol/api.ts';
import { Clerk } from '../chores/clerk.ts';
import { humanSides } from '../company/founding.ts';
import { Damaged, report } from '../errors.ts';
import type { Db } from '../storage/schema.ts';
import { deleteTable, type Listing, noSuchTable, readListings, UNREADABLE } from '../storage/tables.ts';
import { botAsked } from '../thinking/plan.ts';
import { Thinker } from '../thinking/thinker.ts';
import type { Visitor } from '../visitors.ts';
import { type Access, accessTo, playersOf, summaryFor } from './access.ts';
import { castOf } from './computer.ts';
import { Queue } from './queue.ts';
import { SavedGame } from './saved-game.ts';
import { Table } from './table.ts';

const IDLE_MS = 30_000;

function awaitsComputer(listing: Listing): boolean {
  const { summary, ask } = listing;
  if (summary.damage || summary.outcome || humanSides(playersOf(listing)).length === 0) return false;
  return !ask || botAsked(castOf(listing), ask) !== undefined;
}

/** Every table on the server. Those in use are in memory, and the rest only in the database. */
export class Hall {
  readonly clerk: Clerk;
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
    dataDir: string,
    private readonly games: readonly GameModule[],
    private readonly idleMs = IDLE_MS,
  ) {
    this.clerk = new Clerk(db, dataDir);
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

  async list(visitor: Visitor): Promise<TableSummary[]> {
    return (await readListings(this.db, visitor)).flatMap((listing) => {
      const access = accessTo(listing, visitor);
      const { id, damage = this.damage.get(id) } = listing.summary;
      return access ? [{ ...summaryFor(listing, access), damage }] : [];
    });
  }

  /** Opens nothing. To a stranger, a table does not exist. */
  async accessTo(id: string, visitor: Visitor): Promise<Access> {
    const [listing] = await readListings(this.db, id);
    const access = listing && accessTo(listing, visitor);
    if (!access) throw noSuchTable();
    return access;
  }

  async tableFor(id: string, visitor: Visitor): Promise<Table> {
    await this.accessTo(id, visitor);
    return this.table(id);
  }

  /** Closes the tables of someone whose identity has changed, so that they are read afresh. */
  async reopenTablesOf(owner: string): Promise<void> {
    for (const { table } of this.open.values()) if (table.saved.listing.owner === owner) await table.close();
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
      await this.db.transaction().execute((db) => deleteTable(db, id));
    });
  }

  /** Finishes the computer's turns that the last shutdown cut short. */
  async resume(): Promise<void> {
    for (const { summary } of (await readListings(this.db)).filter(awaitsComputer)) {
      const table = await this.table(summary.id).catch(() => undefined);
      await table?.wake();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.sweeper);
    await this.door.run(() => Promise.all([...this.open.values()].map(({ table }) => table.close())));
    await Promise.all([this.thinker.close(), this.clerk.close()]);
  }

  private async load(id: string): Promise<Table> {
    const [listing] = await readListings(this.db, id);
    if (!listing) throw noSuchTable();
    const { summary } = listing;
    try {
      if (summary.damage) throw new Refusal(summary.damage);
      const saved = await SavedGame.open(this.db, this.gameNamed(summary.game), listing);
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
