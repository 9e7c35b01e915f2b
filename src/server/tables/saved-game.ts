import type { Viewer } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { awaiting } from '../../core/record/advance.ts';
import { segmentFrom, upgraded } from '../../core/record/history.ts';
import type { Change, Move, Position } from '../../core/record/position.ts';
import type { LogPage, TableSummary } from '../../protocol/api.ts';
import type { Remark } from '../../protocol/company.ts';
import { askOf } from '../company/asking.ts';
import type { Regrouping } from '../company/company.ts';
import { appendRemark, readRemarks, saveCompany } from '../storage/companies.ts';
import { commitInGroup } from '../storage/group-commit.ts';
import { HistoryRows, insertRows, retractSteps, snapshotIsDue, type Tail } from '../storage/history.ts';
import { readLogPage } from '../storage/log.ts';
import type { Db } from '../storage/schema.ts';
import { recall, settle, unsettle } from '../storage/settlement.ts';
import { type Listing, type Progress, readPosition, updatePosition } from '../storage/tables.ts';

export function progressOf(game: GameModule, position: Position): Progress {
  const next = awaiting(game.rules, position);
  return {
    turn: position.clock.turns,
    waitingFor: 'side' in next ? next.side : undefined,
    outcome: next.kind === 'outcome' ? { winner: next.winner, reason: next.reason } : undefined,
    edited: position.edited,
    ask: askOf(game.rules, position),
    steps: position.clock.steps,
  };
}

/** Throws if the rules cannot make sense of a position. */
function probe(game: GameModule, position: Position, sides: number): void {
  progressOf(game, position);
  for (let side = 0; side < sides; side++) game.rules.view(position.state, side);
}

interface Extras extends Partial<Regrouping> {
  readonly snapshot?: boolean;
}

interface Saved {
  readonly listing: Listing;
  readonly position: Position;
  readonly tail: Tail;
  readonly commits: number;
}

/** A game in memory that is never ahead of the database. */
export class SavedGame {
  private constructor(
    private readonly db: Db,
    readonly game: GameModule,
    private saved: Saved,
  ) {}

  static async open(db: Db, game: GameModule, listing: Listing): Promise<SavedGame> {
    const { summary } = listing;
    const stored = await db.transaction().execute((transaction) => readPosition(transaction, summary.id));
    const newer = upgraded(game, stored.position, stored);
    probe(game, newer ?? stored.position, summary.sides.length);
    const opened = new SavedGame(db, game, {
      ...stored,
      listing: { ...listing, ask: askOf(game.rules, newer ?? stored.position) },
    });
    if (newer) await opened.commit([{ position: newer }], { snapshot: true });
    return opened;
  }

  get position(): Position {
    return this.saved.position;
  }

  get summary(): TableSummary {
    return this.saved.listing.summary;
  }

  get listing(): Listing {
    return this.saved.listing;
  }

  logPage(viewer: Viewer, before?: number): Promise<LogPage> {
    return readLogPage(this.db, this.game, this.summary.id, viewer, before);
  }

  remarks(): Promise<Remark[]> {
    return readRemarks(this.db, this.summary.id);
  }

  say(remark: Remark): Promise<void> {
    return this.db.transaction().execute((db) => appendRemark(db, this.summary.id, remark));
  }

  /** Stores all of the changes, with what they do to the roster and the company, or none. */
  async commit(changes: readonly Change[], { snapshot, company, notice }: Extras = {}): Promise<void> {
    if (changes.length === 0 && !company) return;
    const { game, saved } = this;
    const position = changes.at(-1)?.position ?? saved.position;
    const { id, outcome: hadEnded } = this.summary;
    const next = awaiting(game.rules, position);
    const progress = progressOf(game, position);
    const made = (kind: Move['kind']): boolean => changes.some(({ step }) => step?.move.kind === kind);

    this.saved = await commitInGroup(this.db, async (db) => {
      const updatedAt = await updatePosition(db, id, saved.commits, position, progress);
      const { ask, steps, ...shown } = progress;
      const summary = { ...this.summary, ...shown, updatedAt };
      const listing = { ...saved.listing, summary, ask, steps, company: company ?? saved.listing.company };
      let rows = new HistoryRows(saved.tail);
      for (const { step, retracted } of changes) {
        if (retracted) {
          await insertRows(db, id, rows);
          rows = new HistoryRows(await retractSteps(db, id, rows.tail, retracted));
        }
        if (step) rows.addStep(step);
      }
      if (snapshot || (!position.undo && snapshotIsDue(rows.tail))) rows.addSegment(segmentFrom(game, position.state));
      await insertRows(db, id, rows);
      if (company) await saveCompany(db, id, company);
      if (notice) await appendRemark(db, id, { text: notice });
      if (made('carry-on')) await recall(db, id);
      if (made('rewind') && hadEnded) await unsettle(db, id);
      if (next.kind === 'outcome' && (!hadEnded || made('carry-on') || made('rewind'))) {
        await settle(db, listing, next, game.fates(position.state));
      }
      return { listing, position, tail: rows.tail, commits: saved.commits + 1 };
    });
  }
}
