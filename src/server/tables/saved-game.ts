import type { Viewer } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { awaiting } from '../../core/record/advance.ts';
import { segmentFrom, upgraded } from '../../core/record/history.ts';
import type { Change, Position } from '../../core/record/position.ts';
import type { LogPage, TableSummary } from '../../protocol/api.ts';
import { appendSegment, appendStep, retractSteps, snapshotIsDue, type Tail } from '../storage/history.ts';
import { readLogPage } from '../storage/log.ts';
import type { Db } from '../storage/schema.ts';
import { recall, settle } from '../storage/settlement.ts';
import { type Progress, readPosition, updatePosition } from '../storage/tables.ts';

export function progressOf(game: GameModule, position: Position): Progress {
  const next = awaiting(game.rules, position);
  return {
    turn: position.clock.turns,
    waitingFor: 'side' in next ? next.side : undefined,
    outcome: next.kind === 'outcome' ? { winner: next.winner, reason: next.reason } : undefined,
  };
}

/** Throws if the rules cannot make sense of a position. */
function probe(game: GameModule, position: Position, sides: number): void {
  progressOf(game, position);
  for (let side = 0; side < sides; side++) game.rules.view(position.state, side);
}

interface Saved {
  readonly summary: TableSummary;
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

  static async open(db: Db, game: GameModule, summary: TableSummary): Promise<SavedGame> {
    const stored = await db.transaction().execute((transaction) => readPosition(transaction, summary.id));
    const newer = upgraded(game, stored.position, stored);
    probe(game, newer ?? stored.position, summary.sides.length);
    const opened = new SavedGame(db, game, { ...stored, summary });
    if (newer) await opened.commit([{ position: newer }], { snapshot: true });
    return opened;
  }

  get position(): Position {
    return this.saved.position;
  }

  get summary(): TableSummary {
    return this.saved.summary;
  }

  logPage(viewer: Viewer, before?: number): Promise<LogPage> {
    return readLogPage(this.db, this.game, this.summary.id, viewer, before);
  }

  /** Stores all of the changes, with what they do to the roster, or none. */
  async commit(changes: readonly Change[], { snapshot = false } = {}): Promise<void> {
    const position = changes.at(-1)?.position;
    if (!position) return;
    const { game, saved } = this;
    const { id } = saved.summary;
    const next = awaiting(game.rules, position);
    const progress = progressOf(game, position);
    const carriedOn = changes.some(({ step }) => step?.move.kind === 'carry-on');

    this.saved = await this.db.transaction().execute(async (db) => {
      const updatedAt = await updatePosition(db, id, saved.commits, position, progress);
      const summary = { ...saved.summary, ...progress, updatedAt };
      let { tail } = saved;
      for (const { step, retracted } of changes) {
        if (retracted) tail = await retractSteps(db, id, tail, retracted);
        if (step) tail = await appendStep(db, id, tail, step);
      }
      if (snapshot || (!position.undo && snapshotIsDue(tail))) {
        tail = await appendSegment(db, id, tail, segmentFrom(game, position.state));
      }
      if (carriedOn) await recall(db, id);
      if (next.kind === 'outcome' && (carriedOn || !saved.summary.outcome)) {
        await settle(db, summary, next, game.fates(position.state));
      }
      return { summary, position, tail, commits: saved.commits + 1 };
    });
  }
}
